package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

var errWrongAnswer = errors.New("slack has no such answer to this input")

// responder is what the answers to every kind of input share.
type responder struct {
	w        *workspace
	pending  *pendingAck
	userID   string
	username string
	trigger  string // opens one modal; empty once used
	inputID  string
	locale   chat.Locale
}

// slowLookupTimeout bounds the lookups that decide what an input does: where it was made, and whom it names.
// It outlasts the ack, since a late answer is better than a match that its opponent cannot see.
const slowLookupTimeout = 5 * time.Second

type lookup func(context.Context)

// newInput fills in what every input has. It looks up the sender while it makes the other lookups, so that their times do not add up.
func (r *responder) newInput(ctx context.Context, id string, lookups ...lookup) chat.Input {
	quick, cancel := context.WithDeadline(ctx, r.pending.arrived.Add(lookupTimeout))
	defer cancel()
	slow, cancel := context.WithDeadline(context.WithoutCancel(ctx), r.pending.arrived.Add(slowLookupTimeout))
	defer cancel()
	var others sync.WaitGroup
	for _, look := range lookups {
		others.Go(func() { look(slow) })
	}
	p := r.w.profile(quick, r.userID, r.userID)
	others.Wait()

	r.inputID, r.locale = scoped[string](r.w.server, id), p.locale
	return chat.Input{ID: r.inputID, Time: r.pending.happened, Server: r.w.server, User: r.w.user(namedUser{r.userID, r.username}, p), SeemsAdmin: p.admin}
}

func (r *responder) Acknowledge(context.Context) error {
	r.pending.ack()
	return nil
}

// Announce is unsupported. Slack does not say where a public answer stands, so a post is better.
func (r *responder) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}

func (r *responder) EditToken() chat.EditToken { return nil }

func (r *responder) PrivateToken() chat.EditToken { return nil }

func (r *responder) Remove(context.Context) error { return errWrongAnswer }

func (r *responder) Suggest(context.Context, []chat.Choice) error { return errWrongAnswer }

func (r *responder) Ask(context.Context, chat.Form) error { return errWrongAnswer }

func (r *responder) Correct(context.Context, string, string) error { return errWrongAnswer }

func (r *responder) IsAdmin(ctx context.Context) (bool, error) {
	return r.w.isAdmin(ctx, r.userID, r.pending.arrived)
}

// sendFile puts a card's file, if any, in the user's DM, and returns a card that says so.
func (r *responder) sendFile(ctx context.Context, card chat.Card) (chat.Card, error) {
	file := card.File
	if file == nil {
		return card, nil
	}
	dm, err := r.w.dmWith(ctx, r.userID)
	if err == nil {
		err = r.w.spend(apiCall{method: uploadFile, user: r.userID}, func() error {
			_, err := r.w.api.UploadFileContext(ctx, slackgo.UploadFileParameters{
				Channel: dm, Filename: file.Name, Title: file.Name, FileSize: len(file.Data), Reader: bytes.NewReader(file.Data),
			})
			return redact(uploadFile, err)
		})
	}
	note := cmp.Or(card.Locale, r.locale).Line("platform.file_in_dm", chat.Args{"File": file.Name, "App": appName})
	card.Sections = append(slices.Clip(card.Sections), chat.Section{Lines: []chat.Line{note}})
	return card, writeError(r.userID, err)
}

// typedReply answers a message in the DM.
type typedReply struct {
	responder
	channel string
}

func (r *typedReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.pending.ack()
	card, err := r.sendFile(ctx, card)
	if err != nil {
		return chat.Message{}, err
	}
	return r.byDM(ctx, r.channel, card)
}

func (r *typedReply) Replace(context.Context, chat.Card) error { return errWrongAnswer }
