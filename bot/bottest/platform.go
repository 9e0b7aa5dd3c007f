package bottest

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"handplay/bot/chat"
)

// Platform is a chat.Platform that answers as the test sets it.
type Platform struct {
	house *Harness
	// Since is when it last connected.
	Since   time.Time
	Removed bool
	Deleted []chat.ChannelID
	// Outage fails every question, and Silence only the proof that inputs are arriving.
	Outage, Silence error
	// Refuse may fail a write.
	Refuse func(Write) error

	mu     sync.Mutex
	writes []Write
}

// Write is an attempt at a post, which has a Key, or at an edit, which has a Message.
type Write struct {
	Channel chat.ChannelID
	Key     string
	Message chat.MessageID
	Card    chat.Card
}

// Writes returns the attempts that were made in a channel since the last call.
func (p *Platform) Writes(in chat.ChannelID) []Write {
	p.mu.Lock()
	defer p.mu.Unlock()
	writes := slices.DeleteFunc(p.writes, func(w Write) bool { return w.Channel != in })
	p.writes = nil
	return writes
}

func (p *Platform) write(w Write) (chat.Message, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.writes = append(p.writes, w); p.Refuse != nil {
		if err := p.Refuse(w); err != nil {
			return chat.Message{}, err
		}
	}
	return chat.Message{Channel: w.Channel, ID: chat.MessageID(w.Key)}, nil
}

func (p *Platform) Post(_ context.Context, to chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return p.write(Write{Channel: to, Key: key, Card: card})
}

func (p *Platform) PostDirect(ctx context.Context, to chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return p.Post(ctx, chat.ChannelID(to), key, card)
}

func (p *Platform) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	return p.Post(ctx, chat.ChannelID(parent.ID), key, card)
}

func (p *Platform) Edit(_ context.Context, at chat.Message, card chat.Card) error {
	_, err := p.write(Write{Channel: at.Channel, Message: at.ID, Card: card})
	return err
}

func (p *Platform) Delete(context.Context, chat.Message) error { return nil }

func (p *Platform) Name() chat.PlatformName         { return chat.PlatformName(Club.Platform) }
func (p *Platform) Capabilities() chat.Capabilities { return chat.Capabilities{} }

func (p *Platform) ConnectedSince(chat.ServerID) (time.Time, bool) { return p.Since, p.Outage == nil }
func (p *Platform) Now() time.Time                                 { return p.house.Now() }
func (p *Platform) CatchUp(context.Context, chat.ServerID) error   { return cmp.Or(p.Outage, p.Silence) }

func (p *Platform) Installed(context.Context, chat.ServerID) (bool, error) {
	return p.Outage == nil && !p.Removed, p.Outage
}

func (p *Platform) HasChannel(_ context.Context, channel chat.ChannelID) (bool, error) {
	return p.Outage == nil && !slices.Contains(p.Deleted, channel), p.Outage
}
