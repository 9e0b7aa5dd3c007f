package outbox

import (
	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// Contest is a record that has messages. Every contest that an update saves must be one.
type Contest interface {
	txn.Contest
	// NamedPlayers lists everyone whom its messages name.
	NamedPlayers() []store.PlayerNo
	// PlanWrite says how a message that is behind should be written now.
	PlanWrite(store.Slot) Plan
	// Report takes in how a write went. What it returns matters only after a failure.
	Report(*txn.Update, Receipt) (Retry, error)
	// AfterWrite does whatever was waiting on a write.
	AfterWrite(*txn.Update) error
}

// Key names one message of one contest.
type Key struct {
	ID   store.ID
	Slot store.Slot
}

// Plan is how a message should be written.
type Plan struct {
	Need    Need
	Routes  Routes
	Urgency chat.Urgency
	// ChargedTo is whose share of the urgent edits this counts against, if anyone's.
	ChargedTo store.PlayerNo
	// SpareEdits is how many edits to leave in the message's tokens for something more urgent.
	SpareEdits int
	// GiveUpAt is when a message that only a token can write stops waiting for one.
	GiveUpAt store.Time
	// To is where it is posted, if it has not been yet.
	To Address
	// Private is the board that shows it, if it is a private board.
	Private PrivateBoard
	// WriteOnce is set for a message that is never edited: each version is a new post.
	WriteOnce bool
	// StartsClock is set when the contest must hear at once that the message was shown.
	StartsClock bool
}

// Need says whether a message that is behind should be written.
type Need int

// The needs.
const (
	WriteNow Need = iota
	// WriteLater leaves it behind until the contest changes again.
	WriteLater
	// Unneeded drops it unwritten.
	Unneeded
)

// Routes is a set of ways to write a message, besides answering a press on it.
type Routes uint8

// The routes, in the order in which they are tried.
const (
	// ByToken edits it with a token that a press brought, at no cost to the rate limit.
	ByToken Routes = 1 << iota
	// ByAPI edits or posts it with the bot's own calls.
	ByAPI
)

// Address is where a new message goes.
type Address struct {
	// Channel is empty for a DM that has yet to be opened with User.
	Channel store.ChannelID
	User    store.UserID
	// Thread is the message in Channel that it goes under, if any.
	Thread store.MessageID
	// OrChannel lets it go in Channel where there can be no thread. It then takes the place of Replaces.
	OrChannel bool
	Replaces  store.MessageID
}

// Retry is what to do about a write that failed.
type Retry int

// The ways to retry.
const (
	// RetryNow suits a message that has been given somewhere else to go.
	RetryNow Retry = iota
	// RetrySoon backs off for up to a minute.
	RetrySoon
	// RetryRarely backs off for up to an hour, since Discord bans an address for too many refusals.
	RetryRarely
	GiveUp
)

func messageIn(contest txn.Contest, wanted store.Slot) *store.TrackedMessage {
	for slot, tracked := range contest.Messages() {
		if slot == wanted {
			return tracked
		}
	}
	return nil
}

func locationOf(tracked *store.TrackedMessage) chat.Message {
	return chat.Message{Channel: chat.ChannelID(tracked.Channel), ID: chat.MessageID(tracked.Message)}
}
