package bot

import (
	"math/rand/v2"

	"handplay/bot/announce"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/match"
	"handplay/bot/matchmaking"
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

func newServices(b *Bot, platform chat.Platform) *request.Services {
	config := b.config
	svc := &request.Services{Shared: b.shared, Games: config.Games, Platform: platform}
	svc.DB = &txn.DB{Store: config.Store, Platform: store.Platform(platform.Name()), Clock: config.Now}
	svc.Referee = &match.Referee{Games: config.Games, Defaults: config.Defaults, Random: rand.New(config.Random), Uptime: &match.Uptime{Liveness: platform}}
	svc.Tournaments = tournament.Organiser{Referee: svc.Referee}
	svc.Referee.Tournaments = svc.Tournaments
	svc.Servers = servers.Maintenance{DB: svc.DB, Platform: platform, Defaults: config.Defaults}
	exclusive, _ := config.Store.(interface{ Exclusive() bool })
	svc.Outbox = match.NewOutbox(svc.Referee, outbox.Config{
		Platform: platform, DB: svc.DB, Draw: svc.Draw, Work: &b.work, Log: config.Log, SoleWriter: exclusive != nil && exclusive.Exclusive(),
		Observe: func(outcome outbox.Outcome) { config.Observer.Delivery(platform.Name(), string(outcome)) },
	})
	calendar := announce.NewCalendar(svc)
	svc.DB.Hooks = append(svc.DB.Hooks, servers.RemovalHook(svc.Games), calendar.Hook, announce.LiveHook, roles.Hook, matchmaking.PurgeHook)
	runner := scheduler.JobRunner{DB: svc.DB, Handlers: map[store.JobKind]scheduler.Handler{
		store.PodiumJob:         scheduler.WithData(calendar.Podium),
		store.EndSeasonJob:      calendar.EndSeason,
		store.RecapJob:          calendar.Recap,
		store.LiveJob:           withServices(svc, announce.RefreshLive),
		store.NoticeJob:         withServices(svc, announce.SendNotice),
		store.ReminderJob:       withServices(svc, commands.Remind),
		store.ErasePenaltiesJob: withServices(svc, commands.ErasePenalties),
		store.BoardPingJob:      withServices(svc, commands.PingForBoards),
		store.InviteJob:         withServices(svc, commands.InviteByDM),
		store.LobbyPingJob:      withServices(svc, commands.PingForLobby),
		store.ChampionJob:       withServices(svc, commands.AnnounceChampion),
		store.ThreadJob:         withServices(svc, commands.AskForThreads),
		store.RolesJob:          roles.Syncer{DB: svc.DB, Games: svc.Games, Platform: platform}.Work,
		store.RoleTroubleJob:    withServices(svc, commands.TellRoleTrouble),
		store.FinalTableJob:     tournament.ExpireFinalTable,
		store.DraftJob:          tournament.ExpireDraft,
		store.TombstoneJob:      people.ExpireTombstone(svc.DB),
	}}
	svc.Scheduler = scheduler.New(scheduler.Config{
		DB: svc.DB, Work: &b.work, Log: config.Log, LookAhead: outbox.LeaseLength,
		RunContest: match.NewTimekeeper(svc.Referee, svc.Outbox, b.awaitInputs).Run, RunJob: runner.Run, StepServer: svc.Servers.Step,
		BeforePass: svc.Outbox.Flush, StoreFailed: svc.Referee.Uptime.NoteStoreFailure,
	})
	return svc
}

func withServices[Payload any](svc *request.Services, run func(*request.Services, *store.Job, *Payload) (store.Time, error)) scheduler.Handler {
	return scheduler.WithData(func(job *store.Job, payload *Payload) (store.Time, error) { return run(svc, job, payload) })
}
