package rest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	codeQuarantined = 20026
	// CodeOldMessageEdits is a 429 for one old message, which holds up nothing else.
	CodeOldMessageEdits = 30046
)

// APIError is a response other than success. It keeps none of the response's
// words, which can quote the request.
type APIError struct {
	Status     int
	Code       int
	RetryAfter time.Duration

	route   Route
	global  bool
	invalid bool // it counts towards a ban
	pause   PauseReason
	// badFields names the fields of the request that were at fault.
	badFields []string
}

func newAPIError(route Route, response *http.Response, body []byte) *APIError {
	var detail struct {
		Code       int             `json:"code"`
		RetryAfter *float64        `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	_ = json.Unmarshal(body, &detail) // a firewall's or a proxy's response has no detail
	header := response.Header
	refused := &APIError{
		Status:     response.StatusCode,
		Code:       detail.Code,
		RetryAfter: headerSeconds(header, "Retry-After"),
		route:      route,
		global:     detail.Global || header.Get("X-Ratelimit-Global") != "",
		badFields:  badFieldsIn(detail.Errors, ""),
	}
	if detail.RetryAfter != nil {
		refused.RetryAfter = cmp.Or(seconds(*detail.RetryAfter), refused.RetryAfter)
	}
	switch refused.Status {
	case http.StatusUnauthorized, http.StatusForbidden:
		refused.invalid = true
	case http.StatusTooManyRequests:
		refused.invalid = header.Get("X-Ratelimit-Scope") != "shared"
		// Discord's own limits say which they are. Its firewall does not.
		if detail.Code == 0 && detail.RetryAfter == nil && header.Get("X-Ratelimit-Bucket") == "" {
			refused.pause = Banned
		}
	}
	if detail.Code == codeQuarantined {
		refused.pause = Quarantined
	}
	return refused
}

// badFieldsIn lists the leaves of Discord's tree of errors, such as "embeds.0.title BASE_TYPE_MAX_LENGTH".
func badFieldsIn(tree json.RawMessage, path string) (badFields []string) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // anything else has no branches
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		var leaves []struct {
			Code string `json:"code"`
		}
		if json.Unmarshal(branches[key], &leaves) != nil {
			badFields = append(badFields, badFieldsIn(branches[key], strings.TrimPrefix(path+"."+key, "."))...)
		}
		for _, leaf := range leaves {
			badFields = append(badFields, path+" "+leaf.Code)
		}
	}
	return badFields
}

func (r *APIError) Error() string {
	summary := fmt.Sprintf("%s: Discord answered %d %s (code %d)", r.route, r.Status, http.StatusText(r.Status), r.Code)
	return strings.Join(append([]string{summary}, r.badFields...), "; ")
}

// Blames reports whether the word, in lower case, is in the name or the code of a field at fault.
func (r APIError) Blames(word string) bool {
	return slices.ContainsFunc(r.badFields, func(fault string) bool { return strings.Contains(strings.ToLower(fault), word) })
}

// AsAPIError returns the APIError in an error, or the zero one.
func AsAPIError(err error) APIError {
	if refused, ok := errors.AsType[*APIError](err); ok {
		return *refused
	}
	return APIError{}
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }

func headerSeconds(header http.Header, key string) time.Duration {
	count, _ := strconv.ParseFloat(header.Get(key), 64)
	return seconds(count)
}
