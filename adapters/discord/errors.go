package discord

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// Error codes that discordgo has no name for, or a very long one.
const (
	codeExplicitContent  = 20009
	codeDMsTooFast       = 40003
	codeTooLarge         = 40005
	codeAlreadyAnswered  = 40060
	codeNoMoreFollowUps  = 40094
	codeNotOurMessage    = 50005
	codeEmptyMessage     = 50006
	codeNotATextChannel  = 50008
	codeWrongChannelType = 50024
	codeBadWebhookToken  = 50027
	codeInvalidForm      = 50035
	codeFileTooLarge     = 50045
	codeInvalidFile      = 50046
	codeThreadArchived   = 50083
	codeInvalidJSON      = 50109
	codeKeepEntryPoint   = 50240
	codeNoSharedServer   = 50278
	codeAutoModMessage   = 200000
	codeAutoModTitle     = 200001
	codeHarmfulLink      = 240000
	codeUploadsLimited   = 400001
)

const (
	// A board too old to edit for longer than this is better posted afresh.
	longestOldMessageWait = 10 * time.Second
	dmOpeningPause        = 10 * time.Second
	// longestRetryPause leaves a callback several tries in the last of its three seconds.
	longestRetryPause = 400 * time.Millisecond
)

// rejectsCard reports whether Discord refused a message for what is in it.
func rejectsCard(err error) bool {
	refused := rest.AsAPIError(err)
	switch refused.Code {
	case codeExplicitContent, codeTooLarge, codeEmptyMessage, codeInvalidForm, codeFileTooLarge, codeInvalidFile,
		codeInvalidJSON, codeAutoModMessage, codeAutoModTitle, codeHarmfulLink, codeUploadsLimited:
		return true
	}
	return refused.Status == http.StatusRequestEntityTooLarge
}

// writeError turns a failed write's error into one of chat's. Only a code that is known
// to last makes a PermanentError, since one can end a match.
func writeError(err error, inEdit bool) error {
	if pause, ok := errors.AsType[*rest.PauseError](err); ok {
		return &chat.RateLimitError{RetryAfter: time.Until(pause.Until)}
	}
	refused := rest.AsAPIError(err)
	switch refused.Code {
	case discordgo.ErrCodeUnknownMessage, codeNotOurMessage: // Discord does not promise that the bot's token can edit an answer
		return chat.ErrMessageGone
	case rest.CodeOldMessageEdits:
		if refused.RetryAfter > 0 && refused.RetryAfter <= longestOldMessageWait {
			return &chat.RateLimitError{RetryAfter: refused.RetryAfter}
		}
		return chat.ErrMessageGone
	case codeThreadArchived:
		if inEdit {
			return chat.ErrMessageGone // a new post wakes the thread
		}
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeThreadIsLocked,
		codeNotATextChannel, codeWrongChannelType:
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	case discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoSharedServer,
		discordgo.ErrCodeUnknownUser, discordgo.ErrCodeInvalidRecipients:
		return &chat.PermanentError{Reason: chat.DMsClosed}
	case codeDMsTooFast:
		return &chat.RateLimitError{RetryAfter: max(refused.RetryAfter, dmOpeningPause) + rand.N(dmOpeningPause)}
	case discordgo.ErrCodeMissingAccess, codeNoMoreFollowUps: // only a guest runs out of those
		return &chat.PermanentError{Reason: chat.NeedsAccess}
	case discordgo.ErrCodeMissingPermissions:
		return missing(sendMessages | sendInThreads) // Discord does not say which
	}
	if refused.Status == http.StatusTooManyRequests {
		return &chat.RateLimitError{RetryAfter: cmp.Or(refused.RetryAfter, time.Second)}
	}
	return err
}

// retryable reports whether the same call might work later, and the least time to wait.
func retryable(err error) (time.Duration, bool) {
	err = writeError(err, false)
	if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
		return limit.RetryAfter, true
	}
	if _, permanent := errors.AsType[*chat.PermanentError](err); permanent || rejectsCard(err) ||
		errors.Is(err, chat.ErrMessageGone) || errors.Is(err, rest.ErrNotDiscord) {
		return 0, false
	}
	refused := rest.AsAPIError(err)
	return refused.RetryAfter, refused.Status == 0 || refused.Status == http.StatusForbidden || refused.Status >= http.StatusInternalServerError
}

// retry repeats an attempt whose error is retryable, as long as the next can start by the deadline.
func retry(ctx context.Context, deadline time.Time, attempt func() error) error {
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, longestRetryPause) {
		err := attempt()
		if err == nil {
			return nil
		}
		wait, again := retryable(err)
		wait = max(wait, pause)
		if !again || time.Until(deadline) < wait || timing.Sleep(ctx, wait) != nil {
			return err
		}
	}
}

// errorOf drops the result of a call whose success is all that matters.
func errorOf[T any](_ T, err error) error { return err }
