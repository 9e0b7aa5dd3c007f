package slack

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

var (
	// errRemoved means that Slack said that the app was uninstalled.
	errRemoved  = &chat.PermanentError{Reason: chat.ChannelClosed}
	errRejected = &chat.PermanentError{Reason: chat.Rejected}
	// errUnknownWorkspace is no PermanentError: a wrong token in the config must not end another workspace's matches.
	errUnknownWorkspace = errors.New("this bot has no token for that workspace")
	errUnreadable       = errors.New("the answer could not be read")
)

// refusal is an error code of Slack's.
type refusal struct {
	code   string
	needed string // the scopes, after missing_scope
	// faults points to the parts of the request that were at fault.
	faults []string
}

func (r *refusal) Error() string {
	return strings.Join(append([]string{"Slack answered " + r.code}, r.faults...), " ")
}

func refusedWith(err error, codes ...string) bool {
	refused, ok := errors.AsType[*refusal](err)
	return ok && slices.Contains(codes, refused.code)
}

func isRateLimited(err error) bool {
	_, busy := errors.AsType[*chat.RateLimitError](err)
	return busy
}

// httpStatus is an answer other than 200 that bears no code.
type httpStatus int

func (s httpStatus) Error() string { return fmt.Sprintf("Slack answered with HTTP status %d", int(s)) }

var (
	errorCode = regexp.MustCompile(`^[a-z][a-z0-9_]{1,63}$`)
	// A pointer is kept without the words beside it, which can quote the request.
	jsonPointer = regexp.MustCompile(`\[json-pointer:[a-z0-9_/]*\]`)
)

// defaultRetryAfter serves for a 429 that names no time.
const defaultRetryAfter = 10 * time.Second

// redact restates an error from slack-go or the network. The original can
// quote a secret URL or what was sent, so only known parts are kept.
func redact(what method, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("slack %s: %w", what, safePart(err))
}

func safePart(err error) error {
	if limited, ok := errors.AsType[*slackgo.RateLimitedError](err); ok {
		return &chat.RateLimitError{RetryAfter: max(limited.RetryAfter, time.Second)}
	}
	if status, ok := errors.AsType[slackgo.StatusCodeError](err); ok {
		if status.Code == http.StatusTooManyRequests {
			return &chat.RateLimitError{RetryAfter: defaultRetryAfter}
		}
		return httpStatus(status.Code)
	}
	if answer, ok := errors.AsType[slackgo.SlackErrorResponse](err); ok && errorCode.MatchString(answer.Err) {
		if answer.Err == "ratelimited" || answer.Err == "rate_limited" {
			return &chat.RateLimitError{RetryAfter: defaultRetryAfter}
		}
		return &refusal{code: answer.Err, needed: answer.Needed, faults: jsonPointer.FindAllString(strings.Join(answer.ResponseMetadata.Messages, ""), 5)}
	}
	if failed, ok := errors.AsType[*url.Error](err); ok && failed.Op != "parse" {
		return failed.Err
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed
	}
	for _, known := range []error{context.Canceled, context.DeadlineExceeded, errNotLoopback, errForeignHost, websocket.ErrBadHandshake} {
		if errors.Is(err, known) {
			return known
		}
	}
	return errUnreadable
}

// uninstalled reports whether Slack says that the token's installation is gone.
// invalid_auth does not say so: a mistyped token and a barred address get it too.
func uninstalled(err error) bool { return refusedWith(err, "account_inactive", "token_revoked") }

func tokenRefused(err error) bool {
	return uninstalled(err) || refusedWith(err, "invalid_auth", "not_authed", "token_expired", "not_allowed_token_type", "missing_scope")
}

func botTokenFault(err error) error {
	if !tokenRefused(err) {
		return nil
	}
	return fmt.Errorf("slack.bot_token was refused (%w): install the app, then %s", err, whereBotToken)
}

func appTokenFault(err error) error {
	if !tokenRefused(err) {
		return nil
	}
	return fmt.Errorf("slack.app_token was refused (%w): %s", err, whereAppToken)
}

func addressFault(err error) error {
	if !errors.Is(err, httpStatus(http.StatusNotFound)) {
		return nil
	}
	return fmt.Errorf("slack.api_url does not lead to Slack's API (%w): correct it or remove it", err)
}

// transientRefusals are the refusals that pass, or that close only one way of answering.
// Slack adds codes, so any that is unknown is a rejection, rather than tried for ever in silence.
var transientRefusals = append([]string{
	"message_limit_exceeded", "accesslimited", "org_login_required", "team_added_to_org", "external_channel_migrating",
	"expired_url", "used_url", "user_not_in_channel",
	"expired_trigger_id", "exchanged_trigger_id", "invalid_trigger_id", "not_found", "hash_conflict",
}, slackFailures...)

// slackFailures leave it unknown whether a write took place.
var slackFailures = []string{"fatal_error", "internal_error", "service_unavailable", "request_timeout", "update_failed"}

// writeError says what a refusal to write to a channel, or to a user, means for the bot.
func writeError(target string, err error) error {
	refused, ok := errors.AsType[*refusal](err)
	if !ok {
		return err
	}
	if uninstalled(err) {
		return errRemoved
	}
	switch refused.code {
	case "message_not_found", "cant_update_message", "cant_delete_message", "edit_window_closed":
		return chat.ErrMessageGone
	case "channel_not_found", "not_in_channel", "method_not_supported_for_channel_type":
		return &chat.PermanentError{Reason: absence(target)}
	case "is_archived", "channel_is_archived", "is_inactive", "restricted_action_thread_locked", "team_access_not_granted", "no_service":
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	case "cannot_dm_bot", "user_disabled", "user_not_found", "user_not_visible", "messages_tab_disabled":
		return &chat.PermanentError{Reason: chat.DMsClosed}
	case "missing_scope":
		return &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: strings.FieldsFunc(refused.needed, isComma)}
	case "restricted_action", "restricted_action_read_only_channel", "restricted_action_thread_only_channel",
		"restricted_action_non_threadable_channel", "cannot_reply_to_message",
		"no_permission", "ekm_access_denied", "access_denied", "posting_to_channel_denied":
		return &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: []string{"Posting permissions"}}
	}
	if tokenRefused(err) || slices.Contains(transientRefusals, refused.code) {
		return err
	}
	return fmt.Errorf("%w: %w", errRejected, err)
}

// absence tells from an id why the bot cannot see that conversation.
func absence(target string) chat.PermanentReason {
	if isUser(target) || isDM(target) {
		return chat.DMsClosed
	}
	return chat.NeedsInvite
}

func isComma(r rune) bool { return r == ',' || r == ' ' }
