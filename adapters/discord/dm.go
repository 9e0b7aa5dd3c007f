package discord

import (
	"context"
	"errors"
	"hash/maphash"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// contentHash stands for what a DM said, so that the words need not be kept.
type contentHash uint64

var contentSeed = maphash.MakeSeed()

// typedInput reports false for anything but a person's own message in a DM, or a change to its words.
func (a *Adapter) typedInput(event *typedMessage, updated bool, self chat.UserID) (chat.Input, bool) {
	id, ok := parseSnowflake(event.ID)
	author := event.Author.toChat(self)
	written := event.Type == discordgo.MessageTypeDefault || event.Type == discordgo.MessageTypeReply
	if !ok || !written || event.GuildID != "" || author.Bot || author.ID == "" {
		return chat.Input{}, false
	}
	input := chat.Input{
		Platform: name, ID: event.ID, Time: id.time(), Channel: directChannel(event.ChannelID), Reach: chat.InBotDM, User: author,
	}
	content := contentHash(maphash.String(contentSeed, event.Content))
	if updated {
		// Discord also updates a message to unfurl a link or to pin it.
		if before, known := a.typed.Get(id); event.Edited.IsZero() || known && before == content {
			return chat.Input{}, false
		}
		input.ID, input.Time = event.ID+"-"+strconv.FormatInt(event.Edited.UnixMicro(), 10), event.Edited
	}
	a.typed.Add(id, content)
	a.dmChannels.Add(author.ID, input.Channel)

	mentioned := resolved{Users: map[chat.UserID]user{}}
	for _, user := range event.Mentions {
		mentioned.Users[user.ID] = user
	}
	input.Action = chat.Typed{Text: mentioned.text(event.Content, self)}
	key := strconv.FormatUint(uint64(id), 36) + strconv.FormatInt(input.Time.UnixMicro()%(1<<40), 36) // at most 21 characters
	input.Reply = &dmResponder{adapter: a, channel: input.Channel, key: key}
	return input, true
}

// dmResponder answers a message that was typed in a DM.
type dmResponder struct {
	adapter *Adapter
	channel chat.ChannelID
	key     string // differs between inputs, and leaves room in a post's key for the count of answers
	answers int
}

func (r *dmResponder) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	// Only a board says whether it names a pick. Any other answer may quote the one that was typed.
	card.HoldsPick = card.HoldsPick || card.Spoken == ""
	posted, err := r.post(ctx, card)
	if isRejected(err) {
		_, apologyErr := r.post(ctx, apology(card.Locale))
		err = errors.Join(err, apologyErr)
	}
	return posted, err
}

func (r *dmResponder) post(ctx context.Context, card chat.Card) (posted chat.Message, err error) {
	r.answers++
	key := r.key + strconv.FormatInt(int64(r.answers), 36)
	err = retry(ctx, time.Now().Add(retryWindow), func() (err error) {
		posted, err = r.adapter.Post(ctx, r.channel, key, card)
		return err
	})
	return posted, err
}

func (r *dmResponder) Replace(ctx context.Context, card chat.Card) error {
	_, err := r.Private(ctx, card)
	return err
}

func (r *dmResponder) Acknowledge(context.Context) error             { return nil }
func (r *dmResponder) Remove(context.Context) error                  { return errors.ErrUnsupported }
func (r *dmResponder) Suggest(context.Context, []chat.Choice) error  { return errors.ErrUnsupported }
func (r *dmResponder) Ask(context.Context, chat.Form) error          { return errors.ErrUnsupported }
func (r *dmResponder) Correct(context.Context, string, string) error { return errors.ErrUnsupported }
func (r *dmResponder) IsAdmin(context.Context) (bool, error)         { return false, nil }
func (r *dmResponder) EditToken() chat.EditToken                     { return nil }
func (r *dmResponder) PrivateToken() chat.EditToken                  { return nil }

func (r *dmResponder) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}
