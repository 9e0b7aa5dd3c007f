package bot

import (
	"cmp"
	"context"
	"errors"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/store"
)

// maxFileBytes bounds an export's memory where a platform would take larger files.
const maxFileBytes = 8 << 20

// administer is change for an admin, who has been checked.
func (c *call) administer(decide func(servers.Admin) error, answer func() chat.Card) error {
	return c.change(func(u *records.Update) error {
		admin, err := servers.Administer(u, c.games, c.actor)
		if err != nil {
			return err
		}
		return decide(admin)
	}, answer)
}

func (c *call) channels(command chat.Command) error {
	if change := command.Arg(chat.OptChange); change != "" {
		return c.changeChannels(button.Button{Arg: change})
	}
	server, err := c.server()
	if err != nil {
		return err
	}
	listed, err := c.servers.DropDeleted(c.actor.Server, cmp.Or(server, &store.Server{}).Channels)
	if err == nil {
		c.tell(c.voice.Channels(listed))
	}
	return err
}

func (c *call) changeChannels(pressed button.Button) error {
	change, channel := servers.ChannelChange(pressed.Arg), store.ChannelID(cmp.Or(c.in.Parent, c.in.Channel))
	switch {
	case change != servers.AllChannels && (c.in.Direct() || channel == ""):
		return refusal.NeedsServer
	case change == servers.AddChannel && c.in.Reach == chat.AsGuest:
		return c.needsPresence()
	case change == servers.AddChannel && c.servers.Lacks(channel):
		return refuse(c.voice.CannotPost(&chat.Barrier{Kind: chat.NeedsInvite}))
	}
	var server *store.Server
	return c.administer(func(a servers.Admin) error {
		server = a.Home
		return a.ChangeChannels(change, channel)
	}, func() chat.Card { return c.voice.Channels(server.Channels) })
}

func (c *call) adminLog(chat.Command) error { return c.logPage(button.Button{}) }

func (c *call) logPage(before button.Button) error {
	var page servers.LogPage
	roster, err := c.read(func(r *records.Reader) (err error) {
		page, err = servers.ReadLog(r, c.actor.Server, before.ID)
		return err
	})
	if err == nil {
		c.retell(c.voice.Log(page.Entries, page.More, c.games, c.people(roster)))
	}
	return err
}

// needChannel refuses a place in which the bot cannot post for all to see.
func (c *call) needChannel() error {
	switch {
	case c.in.Direct():
		return refusal.NeedsServer
	case c.in.Reach == chat.AsGuest:
		return c.needsPresence()
	case c.in.Barrier != nil:
		return refuse(c.voice.CannotPost(c.in.Barrier))
	}
	return nil
}

func (c *call) season(chat.Command) error {
	if err := c.needChannel(); err != nil {
		return err
	}
	var end store.SeasonEnd
	named, err := c.readLadder(func(_ *records.Reader, ladder standings.Ladder, _ store.PlayerNo) (err error) {
		end.Season = ladder.Season()
		end.Medals, err = ladder.Medals(c.games)
		return err
	})
	if err == nil {
		c.tell(c.voice.ConfirmSeason(end.Season, end.Medals, c.games, named))
	}
	return err
}

func (c *call) confirmSeason(pressed button.Button) error {
	if err := c.needChannel(); err != nil {
		return err
	}
	end := store.SeasonEnd{Season: pressed.N, Channel: store.ChannelID(c.in.Channel), Locale: string(cmp.Or(c.in.ServerLocale, c.in.Locale))}
	var podium store.ID
	err := c.administer(func(a servers.Admin) (err error) {
		podium, err = a.EndSeason(end)
		return err
	}, c.saying(say.SeasonStarted))
	if err == nil {
		c.startJob(podium)
	}
	return err
}

// announcePodium is the job that ends a season in public. Where that is refused, the leaderboard still has the season.
func (d *desk) announcePodium(job *store.Job, end *store.SeasonEnd) (store.Time, error) {
	roster, err := records.Read(d.book, func(r *records.Reader) (records.Roster, error) {
		var medallists []store.PlayerNo
		for _, medal := range end.Medals {
			medallists = append(medallists, medal.Player)
		}
		return r.Roster, r.Name(medallists...)
	})
	if err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), delivery.WriteTimeout)
	defer cancel()
	voice := say.In(chat.Locale(end.Locale))
	card := voice.Podium(end.Season, end.Medals, d.games, voice.People(job.Server.ID, roster))
	_, err = d.platform.Post(ctx, chat.ChannelID(end.Channel), delivery.PostKey(job.ID, end.At, store.BoardSlot, 1), card)
	if _, barred := errors.AsType[*chat.Barrier](err); barred && job.Failures >= delivery.BarrierAttempts-1 {
		d.bot.config.Log.Warn("a season's podium could not be posted", "platform", d.book.Platform, "id", job.ID, "error", err)
		return 0, nil
	}
	return 0, err
}

func (c *call) export(chat.Command) error {
	// One server's exports cannot take every slot.
	intake := c.bot.intake
	if _, busy := intake.exporting.LoadOrStore(c.actor.Server, true); busy {
		return refusal.ExportsBusy
	}
	defer intake.exporting.Delete(c.actor.Server)
	if !intake.exporters.TryTake() {
		return refusal.ExportsBusy
	}
	defer intake.exporters.Release()
	export := standings.Export{
		Book: c.book, Games: c.games, FileBytes: min(c.platform.Traits().FileBytes, maxFileBytes),
		Name: func(roster records.Roster, player store.PlayerNo) string {
			return say.In("").Name(c.actor.Server.ID, roster, player)
		},
		Send: func(file *chat.File, last bool) error {
			ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
			defer cancel()
			_, err := c.in.Reply.Private(ctx, c.voice.Exported(file, last))
			return err
		},
	}
	err := c.administer(func(a servers.Admin) error {
		export.Server = a.Home
		return a.Log(store.LogEntry{Action: store.DidExport})
	}, c.saying(say.ExportStarted))
	if err != nil {
		return err
	}
	return export.Run()
}
