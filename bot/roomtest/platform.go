package roomtest

import (
	"context"
	"slices"
	"time"

	"handplay/bot/chat"
)

// Platform is a chat.Witness and a chat.Directory that answers as the test sets it.
type Platform struct {
	house *House
	// Since is when it last connected.
	Since   time.Time
	Removed bool
	Deleted []chat.ChannelID
	// Outage fails every question.
	Outage error
}

func (p *Platform) ConnectedSince(chat.ServerID) (time.Time, bool) { return p.Since, p.Outage == nil }
func (p *Platform) Now() time.Time                                 { return p.house.Now() }
func (p *Platform) CatchUp(context.Context, chat.ServerID) error   { return p.Outage }

func (p *Platform) Installed(context.Context, chat.ServerID) (bool, error) {
	return p.Outage == nil && !p.Removed, p.Outage
}

func (p *Platform) HasChannel(_ context.Context, channel chat.ChannelID) (bool, error) {
	return p.Outage == nil && !slices.Contains(p.Deleted, channel), p.Outage
}
