package bot

import (
	"math/rand/v2"

	"handplay/bot/admin"
	"handplay/bot/calendar"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/events"
	"handplay/bot/jobs"
	"handplay/bot/live"
	"handplay/bot/manage"
	"handplay/bot/notice"
	"handplay/bot/people"
	"handplay/bot/play"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/roles"
	"handplay/bot/servers"
	"handplay/bot/uptime"
	"handplay/store"
)

func newDesk(b *Bot, platform chat.Platform) *call.Desk {
	config := b.config
	d := &call.Desk{Shared: b.shared, Games: config.Games, Platform: platform}
	d.Book = &records.Book{Store: config.Store, Platform: store.Platform(platform.Name()), Clock: config.Now}
	d.Referee = &referee.Referee{Games: config.Games, Defaults: config.Defaults, Random: rand.New(config.Random), Uptime: &uptime.Watch{Witness: platform}}
	d.Events = events.Organiser{Referee: d.Referee}
	d.Referee.Events = d.Events
	d.Servers = servers.Keeper{Book: d.Book, Platform: platform}
	d.Courier = delivery.New(delivery.Config{
		Platform: platform, Book: d.Book, Referee: d.Referee, Draw: d.Draw, Work: &b.work, Log: config.Log,
		Observe: func(outcome delivery.Outcome) { config.Observer.Delivery(platform.Name(), string(outcome)) },
	})
	routines := calendar.New(d)
	d.Book.Watchers = append(d.Book.Watchers, routines.Watch, live.Watch, roles.Watch)
	runner := jobs.Runner{Book: d.Book, Handlers: map[store.JobKind]jobs.Handler{
		store.PodiumJob:      jobs.With(routines.Podium),
		store.TurnJob:        routines.Turn,
		store.RecapJob:       routines.Recap,
		store.LiveJob:        forDesk(d, live.Refresh),
		store.NoticeJob:      forDesk(d, notice.Send),
		store.ReminderJob:    forDesk(d, manage.Remind),
		store.HushJob:        forDesk(d, admin.HushMatches),
		store.InviteJob:      forDesk(d, play.InviteByDM),
		store.ChampionJob:    forDesk(d, play.AnnounceChampion),
		store.ThreadJob:      forDesk(d, play.AskForThreads),
		store.RolesJob:       roles.Keeper{Book: d.Book, Games: d.Games, Platform: platform}.Work,
		store.RoleTroubleJob: forDesk(d, admin.TellRoleTrouble),
		store.TraceJob:       people.ExpireTrace(d.Book),
	}}
	d.Scheduler = delivery.NewScheduler(d.Courier, delivery.Chores{RunJob: runner.Run, StepServer: d.Servers.Step, AwaitInputs: b.awaitInputs})
	return d
}

func forDesk[Payload any](d *call.Desk, run func(*call.Desk, *store.Job, *Payload) (store.Time, error)) jobs.Handler {
	return jobs.With(func(job *store.Job, payload *Payload) (store.Time, error) { return run(d, job, payload) })
}
