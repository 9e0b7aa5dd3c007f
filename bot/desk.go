package bot

import (
	"context"
	"math/rand/v2"

	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/events"
	"handplay/bot/jobs"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

// desk is the rooms that serve one platform.
type desk struct {
	bot       *Bot
	games     games.Catalog
	platform  chat.Platform
	book      *records.Book
	referee   *referee.Referee
	events    events.Organiser
	servers   servers.Keeper
	courier   *delivery.Courier
	scheduler *delivery.Scheduler
}

func newDesk(b *Bot, platform chat.Platform) *desk {
	config := b.config
	d := &desk{bot: b, games: config.Games, platform: platform}
	d.book = &records.Book{Store: config.Store, Platform: store.Platform(platform.Name()), Clock: config.Now}
	d.referee = &referee.Referee{Games: config.Games, Defaults: config.Defaults, Random: rand.New(config.Random), Uptime: &referee.Uptime{Witness: platform}}
	d.events = events.Organiser{Referee: d.referee}
	d.referee.Events = d.events
	d.servers = servers.Keeper{Book: d.book, Platform: platform}
	d.courier = delivery.New(delivery.Config{
		Platform: platform, Book: d.book, Referee: d.referee, Draw: d.draw, Work: &b.work, Log: config.Log,
		Observe: func(outcome delivery.Outcome) { config.Observer.Delivery(platform.Name(), string(outcome)) },
	})
	runner := jobs.Runner{Book: d.book, Handlers: map[store.JobKind]jobs.Handler{
		store.PodiumJob: jobs.With(d.announcePodium),
		store.InviteJob: jobs.With(d.inviteByDM),
		store.TraceJob:  people.ExpireTrace(d.book),
	}}
	d.scheduler = delivery.NewScheduler(d.courier, delivery.Chores{RunJob: runner.Run, StepServer: d.servers.Step, AwaitInputs: b.intake.await})
	return d
}

// startJob runs a job that is due now, without waiting for the scheduler to find it.
func (d *desk) startJob(id store.ID) {
	d.scheduler.Start(context.Background(), store.Task{Kind: store.JobTask, ID: id})
}
