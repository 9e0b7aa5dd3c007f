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

// Refusal is an answer other than success. It keeps none of the answer's
// words, which can quote the request.
type Refusal struct {
	Status     int
	Code       int
	RetryAfter time.Duration

	route   Route
	global  bool
	invalid bool // it counts towards a ban
	trouble Trouble
	// faults names the fields of the request that were at fault.
	faults []string
}

func newRefusal(route Route, response *http.Response, answer []byte) *Refusal {
	var detail struct {
		Code       int             `json:"code"`
		RetryAfter *float64        `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	_ = json.Unmarshal(answer, &detail) // a firewall's or a proxy's answer has no detail
	header := response.Header
	refused := &Refusal{
		Status:     response.StatusCode,
		Code:       detail.Code,
		RetryAfter: headerSeconds(header, "Retry-After"),
		route:      route,
		global:     detail.Global || header.Get("X-Ratelimit-Global") != "",
		faults:     faultsIn(detail.Errors, ""),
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
			refused.trouble = Banned
		}
	}
	if detail.Code == codeQuarantined {
		refused.trouble = Quarantined
	}
	return refused
}

// faultsIn lists the leaves of Discord's tree of errors, such as "embeds.0.title BASE_TYPE_MAX_LENGTH".
func faultsIn(tree json.RawMessage, path string) (faults []string) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // anything else has no branches
	for _, key := range slices.Sorted(maps.Keys(branches)) {
		var leaves []struct {
			Code string `json:"code"`
		}
		if json.Unmarshal(branches[key], &leaves) != nil {
			faults = append(faults, faultsIn(branches[key], strings.TrimPrefix(path+"."+key, "."))...)
		}
		for _, leaf := range leaves {
			faults = append(faults, path+" "+leaf.Code)
		}
	}
	return faults
}

func (r *Refusal) Error() string {
	summary := fmt.Sprintf("%s: Discord answered %d %s (code %d)", r.route, r.Status, http.StatusText(r.Status), r.Code)
	return strings.Join(append([]string{summary}, r.faults...), "; ")
}

// Blames reports whether the word, in lower case, is in the name or the code of a field at fault.
func (r Refusal) Blames(word string) bool {
	return slices.ContainsFunc(r.faults, func(fault string) bool { return strings.Contains(strings.ToLower(fault), word) })
}

// RefusalIn returns the refusal in an error, or the zero one.
func RefusalIn(err error) Refusal {
	if refused, ok := errors.AsType[*Refusal](err); ok {
		return *refused
	}
	return Refusal{}
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }

func headerSeconds(header http.Header, key string) time.Duration {
	count, _ := strconv.ParseFloat(header.Get(key), 64)
	return seconds(count)
}
