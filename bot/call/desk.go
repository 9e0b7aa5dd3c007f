package call

import (
	"context"
	"log/slog"
	"sync"

	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/events"
	"handplay/bot/flow"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

// Shared is what the desks of all platforms have in common.
type Shared struct {
	Log *slog.Logger
	// PrivacyURL leads to the host's privacy policy, and SupportURL to where problems are reported.
	PrivacyURL, SupportURL string
	// Solvers lets each person have one solve at a time. Coached takes over a
	// move that waits on one, which only a match with the computer need wait for.
	Solvers, Coached flow.Lanes[chat.UserID]
	// Boards limits how often one person posts into shared channels.
	Boards flow.Throttle
	// Shares limits how often one person shares a card.
	Shares flow.Throttle
	// Exporters bounds the exports under way, and Exporting holds their servers.
	Exporters flow.Slots
	Exporting sync.Map
}

// Desk is the rooms that serve one platform.
type Desk struct {
	*Shared
	Games     games.Catalog
	Platform  chat.Platform
	Book      *records.Book
	Referee   *referee.Referee
	Events    events.Organiser
	Servers   servers.Keeper
	Courier   *delivery.Courier
	Scheduler *delivery.Scheduler
}

// StartJob runs a job that is due now, without waiting for the scheduler to find it.
func (d *Desk) StartJob(id store.ID) {
	d.Scheduler.Start(context.Background(), store.Task{Kind: store.JobTask, ID: id})
}
