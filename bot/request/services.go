package request

import (
	"context"
	"log/slog"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Shared is what the Services of all platforms have in common.
type Shared struct {
	Log *slog.Logger
	// PrivacyURL leads to the host's privacy policy, and SupportURL to where problems are reported.
	PrivacyURL, SupportURL string
	// Solvers lets each person have one solve at a time. SolvingMoves queues the moves
	// that wait on one, so that the person's other inputs need not.
	Solvers, SolvingMoves flow.KeyedQueue[chat.UserID]
	// Boards limits how often one person posts into shared channels.
	Boards flow.Throttle
	// Shares limits how often one person shares a card.
	Shares flow.Throttle
	// Exporters bounds the exports under way, and Exporting holds their servers.
	Exporters flow.Semaphore
	Exporting sync.Map
	// LastForms holds the form that each person last opened.
	LastForms *lru.Cache[chat.UserID, LastForm]
}

// Services is what serves one platform.
type Services struct {
	*Shared
	Games       games.Catalog
	Platform    chat.Platform
	DB          *txn.DB
	Referee     *match.Referee
	Tournaments tournament.Organiser
	Servers     servers.Maintenance
	Outbox      *outbox.Outbox
	Scheduler   *scheduler.Scheduler
}

// StartJob runs a job that is due now, without waiting for the scheduler to find it.
func (svc *Services) StartJob(id store.ID) {
	svc.Scheduler.Start(context.Background(), store.Task{Kind: store.JobTask, ID: id})
}
