package announce

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// rebuildWait is how soon a recurring job looks again at standings that are being rebuilt.
const rebuildWait = 15 * time.Second

// EndSeason is the job that ends a season on its date. One with nobody on its leaderboards runs on.
func (c Calendar) EndSeason(job *store.Job) (store.Time, error) {
	err := c.conclude(seasonEnds, job, func(u *txn.Update, server *store.Server) error {
		view, err := standings.Of(&u.Reader, server.Key)
		if err != nil {
			return err
		}
		pages, err := view.Pages(c.Games, standings.Query{Season: view.Season()})
		switch {
		case err != nil:
			return err
		case standings.Stale(server):
			return refusal.Rebuilding
		case !slices.ContainsFunc(pages, func(page standings.Page) bool { return len(page.Rows) > 0 }):
			return nil
		}
		destination := DestinationOf(server, &server.AutoSeason)
		_, err = standings.EndSeason(u, c.Games, server, store.SeasonEnd{Season: view.Season(), Channel: destination.Channel, Locale: destination.Locale, ByItself: true})
		return err
	})
	if errors.Is(err, refusal.Rebuilding) {
		return c.DB.Now().Add(rebuildWait), nil
	}
	return 0, err
}

// Podium is the job that ends a season in public. Where that is refused, the leaderboard still has the season.
func (c Calendar) Podium(job *store.Job, end *store.SeasonEnd) (store.Time, error) {
	var medallists []store.PlayerNo
	for _, medal := range end.Medals {
		medallists = append(medallists, medal.Player)
	}
	server, roster, err := c.load(job, medallists...)
	if err != nil || server == nil || server.RemovedAt != 0 || end.Channel == "" {
		return 0, err
	}
	renderer := c.ServerRenderer(server, end.Locale)
	card := renderer.Podium(end.Season, end.Medals, c.Games, renderer.People(job.Server.ID, roster))
	if end.ByItself {
		card.Urgency = chat.NobodyWaits
	}
	told := end.ByItself && server.AutoSeason.Told
	refused, err := c.TryPost(job, end.Channel, end.At, card, attempts(told))
	if err != nil || !end.ByItself || refused == told {
		return 0, err
	}
	return 0, c.DB.Update(func(u *txn.Update) error {
		server, err := u.LockServer(job.Server)
		if server == nil {
			return err
		}
		u.SaveServer(server)
		return report(u, server, seasonEnds, end.Channel, refused)
	})
}
