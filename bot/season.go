package bot

import (
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

// medals reads the podium of each game in the current season.
func (r *reading) medals(key store.ServerKey, seasons []store.Season) ([]store.Medal, error) {
	boards, err := r.leaderboards(key, seasons, r.bot.games, button.Leaderboard{Season: len(seasons)}, 0)
	var medals []store.Medal
	for _, board := range boards {
		for _, row := range board.Rows[:min(topSize, len(board.Rows))] {
			medals = append(medals, store.Medal{Game: row.Table.Game, Rank: row.Rank, Player: row.Player, Points: row.Points})
		}
	}
	return medals, err
}

func (c *call) season(chat.Command) error {
	if c.in.Direct() {
		return no(say.NeedsServer)
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		seasons, err := r.seasons(c.serverKey())
		if err != nil {
			return chat.Card{}, err
		}
		medals, err := r.medals(c.serverKey(), seasons)
		return c.voice().ConfirmSeason(len(seasons), medals, c.games, r.people), err
	})
}

// confirmSeason starts a new generation of standings. A match counts in the season in which it ends.
func (c *call) confirmSeason(pressed button.Button) error {
	if c.in.Barrier != nil {
		return refuse(c.voice().CannotPost(c.in.Barrier))
	}
	return c.administer(func(a administration) (chat.Card, error) {
		switch {
		case pressed.N != len(a.home.Seasons):
			return chat.Card{}, no(say.SeasonEnded)
		case len(a.home.Voiding) > 0 || currentSeason(a.home).Next != 0:
			return chat.Card{}, no(say.Rebuilding)
		}
		medals, err := a.medals(a.home.Key, a.home.Seasons)
		if err != nil {
			return chat.Card{}, err
		}
		venue, err := a.newVenue(a.home.Key, store.ChannelID(c.in.Channel), store.Terms{})
		if err != nil {
			return chat.Card{}, err
		}
		venue.Phase = store.Over
		touchBoard(&venue)
		a.add(&event{&store.Event{Venue: venue, Format: store.Podium, Season: pressed.N, Medals: medals}, c.games})
		a.home.Seasons = append(a.home.Seasons, store.Season{Started: a.now, After: venue.ID, Generation: venue.ID})
		return c.voice().Sentence(say.SeasonStarted), a.note(store.LogEntry{Action: say.DidSeason, Value: strconv.Itoa(pressed.N)})
	})
}

// seasonOf returns the index of the season that a result belongs to.
func seasonOf(server *store.Server, result *store.Result) int {
	index := len(server.Seasons) - 1
	for result.Seq < server.Seasons[index].After {
		index--
	}
	return index
}
