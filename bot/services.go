package bot

import (
	"math/rand/v2"

	"handplay/bot/announce"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/request"
	"handplay/bot/roles"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

func newDesk(b *Bot, platform chat.Platform) *request.Services {
	config := b.config
	svc := &request.Services{Shared: b.shared, Games: config.Games, Platform: platform}
	svc.DB = &txn.DB{Store: config.Store, Platform: store.Platform(platform.Name()), Clock: config.Now}
	svc.Referee = &match.Referee{Games: config.Games, Defaults: config.Defaults, Random: rand.New(config.Random), Uptime: &match.Uptime{Liveness: platform}}
	svc.Tournaments = tournament.Organiser{Referee: svc.Referee}
	svc.Referee.Tournaments = svc.Tournaments
	svc.Servers = servers.Maintenance{DB: svc.DB, Platform: platform}
	svc.Outbox = outbox.New(outbox.Config{
		Platform: platform, DB: svc.DB, Referee: svc.Referee, Draw: svc.Draw, Work: &b.work, Log: config.Log,
		Observe: func(outcome outbox.Outcome) { config.Observer.Delivery(platform.Name(), string(outcome)) },
	})
	routines := announce.NewCalendar(svc)
	svc.DB.Hooks = append(svc.DB.Hooks, routines.Hook, announce.LiveHook, roles.Hook)
	runner := scheduler.JobRunner{DB: svc.DB, Handlers: map[store.JobKind]scheduler.Handler{
		store.PodiumJob:         scheduler.WithData(routines.Podium),
		store.EndSeasonJob:      routines.EndSeason,
		store.RecapJob:          routines.Recap,
		store.LiveJob:           forDesk(svc, announce.RefreshLive),
		store.NoticeJob:         forDesk(svc, announce.SendNotice),
		store.ReminderJob:       forDesk(svc, commands.Remind),
		store.ErasePenaltiesJob: forDesk(svc, commands.ErasePenalties),
		store.InviteJob:         forDesk(svc, commands.InviteByDM),
		store.ChampionJob:       forDesk(svc, commands.AnnounceChampion),
		store.ThreadJob:         forDesk(svc, commands.AskForThreads),
		store.RolesJob:          roles.Syncer{DB: svc.DB, Games: svc.Games, Platform: platform}.Work,
		store.RoleTroubleJob:    forDesk(svc, commands.TellRoleTrouble),
		store.TombstoneJob:      people.ExpireTombstone(svc.DB),
	}}
	svc.Scheduler = outbox.NewScheduler(svc.Outbox, outbox.Chores{RunJob: runner.Run, StepServer: svc.Servers.Step, AwaitInputs: b.awaitInputs})
	return svc
}

func forDesk[Payload any](svc *request.Services, run func(*request.Services, *store.Job, *Payload) (store.Time, error)) scheduler.Handler {
	return scheduler.WithData(func(job *store.Job, payload *Payload) (store.Time, error) { return run(svc, job, payload) })
}
