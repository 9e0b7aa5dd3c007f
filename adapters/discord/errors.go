package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// Error codes that discordgo has no name for, or a very long one.
const (
	codeOldMessageEdits = 30046
	codeDMsTooFast      = 40003
	codeAlreadyAnswered = 40060
	codeThreadArchived  = 50083
	codeNoSharedServer  = 50278
	codeUploadsLimited  = 400001
)

const (
	// A board too old to edit for longer than this is better posted afresh.
	longestOldMessageWait = 10 * time.Second
	dmOpeningPause        = 10 * time.Second
)

var (
	errBadToken = errors.New("the token in discord.token is not valid: " +
		"open your application at " + portalURL + ", choose Bot, then Reset Token, and use the new one")
	errNoUploads  = errors.New("uploads are limited on this server")
	errNotDiscord = errors.New("the answer is not one of Discord's: check discord.api_url")
)

// refusal is an answer other than success. It keeps none of the answer's
// words, which can quote the request.
type refusal struct {
	route      route
	status     int
	code       int
	retryAfter time.Duration
	global     bool
	// faults names the fields of the request that were at fault.
	faults []string
}

func newRefusal(route route, response *http.Response, answer []byte) *refusal {
	var detail struct {
		Code       int             `json:"code"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	// An answer that is not JSON comes from Discord's firewall, whose bans cover every route.
	fromFirewall := json.Unmarshal(answer, &detail) != nil
	return &refusal{
		route:      route,
		status:     response.StatusCode,
		code:       detail.Code,
		retryAfter: cmp.Or(seconds(detail.RetryAfter), headerSeconds(response.Header, "Retry-After")),
		global:     detail.Global || fromFirewall || response.Header.Get("X-Ratelimit-Global") != "",
		faults:     faultsIn(detail.Errors, ""),
	}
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

func (r *refusal) Error() string {
	summary := fmt.Sprintf("%s: Discord answered %d %s (code %d)", r.route, r.status, http.StatusText(r.status), r.code)
	return strings.Join(append([]string{summary}, r.faults...), "; ")
}

// refusalIn returns the refusal in an error, or the zero one.
func refusalIn(err error) refusal {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return *refused
	}
	return refusal{}
}

func seconds(count float64) time.Duration { return time.Duration(count * float64(time.Second)) }

func headerSeconds(header http.Header, key string) time.Duration {
	count, _ := strconv.ParseFloat(header.Get(key), 64)
	return seconds(count)
}

// writeError puts a failed write in the bot's terms.
func writeError(err error, editing bool) error {
	refused := refusalIn(err)
	switch refused.code {
	case discordgo.ErrCodeUnknownMessage:
		return chat.ErrMessageGone
	case codeOldMessageEdits:
		if refused.retryAfter > 0 && refused.retryAfter <= longestOldMessageWait {
			return &chat.Busy{RetryAfter: refused.retryAfter}
		}
		return chat.ErrMessageGone
	case codeThreadArchived:
		if editing {
			return chat.ErrMessageGone // a new post wakes the thread
		}
		return &chat.Barrier{Kind: chat.ChannelClosed}
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeThreadIsLocked:
		return &chat.Barrier{Kind: chat.ChannelClosed}
	case discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoSharedServer,
		discordgo.ErrCodeUnknownUser, discordgo.ErrCodeInvalidRecipients:
		return &chat.Barrier{Kind: chat.DMsClosed}
	case codeDMsTooFast:
		return &chat.Busy{RetryAfter: max(refused.retryAfter, dmOpeningPause) + rand.N(dmOpeningPause)}
	case discordgo.ErrCodeMissingAccess:
		return &chat.Barrier{Kind: chat.NeedsAccess}
	case codeUploadsLimited:
		return errNoUploads
	}
	switch {
	case refused.status == http.StatusTooManyRequests:
		return &chat.Busy{RetryAfter: cmp.Or(refused.retryAfter, time.Second)}
	// With no code, a 403 is from a firewall or a proxy, and says nothing lasting about the channel.
	case refused.status == http.StatusForbidden && refused.code != 0:
		return missing(sendMessages | sendInThreads | embedLinks) // Discord does not say which
	}
	return err
}

// passing reports whether the same call might work later, and the least time to wait.
func passing(err error) (time.Duration, bool) {
	if busy, ok := errors.AsType[*chat.Busy](err); ok {
		return busy.RetryAfter, true
	}
	if _, ok := errors.AsType[*chat.Barrier](err); ok || errors.Is(err, chat.ErrMessageGone) || errors.Is(err, errNoUploads) || errors.Is(err, errNotDiscord) {
		return 0, false
	}
	refused := refusalIn(err)
	return refused.retryAfter, refused.status == 0 || refused.status == http.StatusTooManyRequests ||
		refused.status >= http.StatusInternalServerError
}

// persist repeats an attempt that fails in passing, as long as the next can start by the deadline.
func persist(ctx context.Context, deadline time.Time, attempt func() error) error {
	for pause := 50 * time.Millisecond; ; pause *= 2 {
		err := attempt()
		if err == nil {
			return nil
		}
		wait, again := passing(err)
		wait = max(wait, pause)
		if !again || time.Until(deadline) < wait || timing.Sleep(ctx, wait) != nil {
			return err
		}
	}
}
