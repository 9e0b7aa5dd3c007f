package chat

import (
	"context"
	"errors"
	"time"
)

// Platform is what the bot can do on a platform without being asked. An adapter
// embeds BasePlatform, and adds whichever optional parts its platform has.
//
// A write makes one attempt and ends with its context. It fails with a *PermanentError,
// a *RateLimitError or ErrMessageGone when the platform did not apply it; after any
// other error the outcome is unknown. The bot does the retrying.
type Platform interface {
	Name() PlatformName

	// Post sends a new message. The key, at most 25 ASCII characters, is the
	// same for each attempt at one post, for platforms that can drop a repeat.
	Post(ctx context.Context, channel ChannelID, key string, card Card) (Message, error)
	// Edit replaces a message, and pings nobody. It always reaches the
	// platform, even with an unchanged card: that is how a deleted board is found.
	Edit(ctx context.Context, message Message, card Card) error
	Liveness

	// The rest is optional.

	Capabilities() Capabilities
	// PostDirect sends a new DM.
	PostDirect(ctx context.Context, user UserID, key string, card Card) (Message, error)
	// PostUnder is Post into the thread of a message, which it starts if need be. It fails with a *PermanentError where there can be none.
	PostUnder(ctx context.Context, parent Message, key string, card Card) (Message, error)
	// Delete removes one of the bot's messages.
	Delete(ctx context.Context, message Message) error
	Directory
}

// Liveness tells the bot whether inputs are arriving, so that no clock runs out on a player whom it could not hear.
type Liveness interface {
	// ConnectedSince tells since when this process has been receiving the
	// server's inputs without a gap, or false if it is not. It does no I/O.
	ConnectedSince(server ServerID) (time.Time, bool)
	// Now is the time by the platform's own clock, as in Input.Time. It is never ahead of it, and does no I/O.
	Now() time.Time
	// CatchUp proves that the server's inputs, and DMs, are arriving. It makes a
	// round trip that begins after the call, on each connection of this process
	// that carries them, and returns once all that came before the reply has been submitted.
	CatchUp(ctx context.Context, server ServerID) error
}

// Directory knows a platform's servers and channels.
type Directory interface {
	// Installed reports whether the bot is on the server. It answers false only
	// when the platform says so, and returns an error when it cannot tell.
	Installed(ctx context.Context, server ServerID) (bool, error)
	// HasChannel answers false only when the platform says that the channel is
	// gone, and returns an error when it cannot tell.
	HasChannel(ctx context.Context, channel ChannelID) (bool, error)
}

// EditToken edits one message at no cost to the platform's shared rate limit. It holds a
// secret, so it lives only in memory and is in no error. It is small, and safe for concurrent use.
type EditToken interface {
	// Edit is Platform.Edit. It fails with ErrTokenSpent if the token will never work again.
	Edit(ctx context.Context, card Card) error
	// Left is how many more edits it should allow: none once it has expired, and Unlimited if only time ends it.
	Left() int
}

// Unlimited is the Left of a token that only time ends.
const Unlimited = 1000

// ErrTokenSpent means that a token has expired, run out or been refused, and that the edit was not applied.
var ErrTokenSpent = errors.New("the token is spent")

// Capabilities holds the ways in which platforms differ.
type Capabilities struct {
	// FileBytes is the size of the largest File.
	FileBytes int
	// ShowsPNG is set where a Picture is shown as its PNG, and not as its taller Text.
	ShowsPNG bool
	// InstallURL is where the bot can be added to a server, on a platform where anyone may ask for that.
	InstallURL string
	// Roles is nil on a platform that has none.
	Roles RoleManager
	// GatesAdmin is set where a server chooses who may send the Admin root. Whoever can is a moderator.
	GatesAdmin bool
	// Unthrottled lifts the limit on how fast one person may send.
	Unthrottled bool
}

// Responder answers one input. An adapter embeds BaseResponder, and adds whichever optional parts its platform has.
//
// The bot calls it from one goroutine, at least once, and only after any change is on disk.
// If the bot is slow, the adapter meets the platform's deadline by itself in a way that
// shows and promises nothing, and these calls still work afterwards. Errors are as for Platform.
type Responder interface {
	// Private shows a new card to the user alone. It may be called again, and
	// after Replace. In answer to Typed it posts in the DM and returns that message.
	Private(ctx context.Context, card Card) (Message, error)
	// Replace puts the card in place of the one that was pressed, at no cost to
	// the rate limit for edits. After HomeOpened it sets the home page. After a
	// Submission it replaces the Private card or Home page from which the form was opened.
	Replace(ctx context.Context, card Card) error
	// IsAdmin reports whether the user may manage the server. It may ask the platform.
	IsAdmin(ctx context.Context) (bool, error)

	// The rest is optional.

	// Acknowledge ends the input with nothing more to show.
	Acknowledge(ctx context.Context) error
	// Remove deletes the Posted message that was pressed. Private may follow it.
	Remove(ctx context.Context) error
	// Suggest answers a Completion with at most 25 choices.
	Suggest(ctx context.Context, choices []Choice) error
	// Ask opens a form, as the only answer to any Press. Discord and Slack allow
	// that for three seconds, after which it fails with ErrTooLate and Private still works.
	Ask(ctx context.Context, form Form) error
	// Correct answers a Submission by keeping the form open, as it was filled in, with a reason beside one field.
	// Where a submitted form is gone, as on Discord, it does nothing and fails with errors.ErrUnsupported.
	// The bot then offers a button that opens the form again with what was entered.
	Correct(ctx context.Context, field, reason string) error
	// Announce gives, as the input's first answer, a lasting message that the whole channel sees.
	// Where it cannot, it does nothing and fails with errors.ErrUnsupported. As a guest there is no other way.
	Announce(ctx context.Context, card Card) (Message, error)
	// EditToken is called after the last answer. It returns a way to go on editing the
	// message that was pressed, posted or private, or else the one that was announced, or nil.
	EditToken() EditToken
	// PrivateToken is EditToken for the card that Private last showed. Where that cannot be edited, each edit is a new private card.
	PrivateToken() EditToken
}

// ErrTooLate means that the time in which a form could be opened has passed.
var ErrTooLate = errors.New("too late to open a form")

// ErrMessageGone means that the message is deleted or can no longer be edited,
// while a new one might still be posted.
var ErrMessageGone = errors.New("the message is gone")

// RateLimitError means that a rate limit stopped a write, which can be tried again later.
type RateLimitError struct{ RetryAfter time.Duration }

func (b *RateLimitError) Error() string { return "rate limited for " + b.RetryAfter.String() }

// PermanentError is a lasting reason why the bot cannot write somewhere.
type PermanentError struct {
	Reason PermanentReason
	// Permissions names what is missing, as the platform's own settings call it.
	Permissions []string
}

func (b *PermanentError) Error() string { return "cannot write there: " + string(b.Reason) }

// PermanentReason says what would remove a PermanentError.
type PermanentReason string

// The reasons.
const (
	NeedsPermission PermanentReason = "permission missing"
	NeedsInvite     PermanentReason = "not invited"    // someone must /invite the bot
	NeedsAccess     PermanentReason = "no access"      // a private thread, or a channel that the bot cannot view
	ChannelClosed   PermanentReason = "channel closed" // deleted, archived or locked, or the bot was removed
	DMsClosed       PermanentReason = "DMs closed"
	ForcedPrivate   PermanentReason = "answers are private" // the user may not use their own apps in public there
	Rejected        PermanentReason = "card rejected"       // even in its plainest form
)

// KeyValueStore keeps an adapter's own small records, durably and in sight of every process.
type KeyValueStore interface {
	// Get returns nil for a key that has no value.
	Get(ctx context.Context, key string) ([]byte, error)
	// Put deletes the key when the value is nil.
	Put(ctx context.Context, key string, value []byte) error
}
