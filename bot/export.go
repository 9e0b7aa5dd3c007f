package bot

import (
	"context"
	"strconv"
	"time"

	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say"
	"handplay/bot/sheet"
	"handplay/store"
)

const (
	// exportPage is how many records an export reads in one snapshot.
	exportPage = 500
	// maxFileBytes bounds an export's memory where a platform would take larger files.
	maxFileBytes = 8 << 20
)

func (c *call) export(chat.Command) error {
	if !c.exporters.tryTake() {
		return no(say.ExportsBusy)
	}
	defer c.exporters.release()
	var server *store.Server
	err := c.administer(func(a administration) (chat.Card, error) {
		server = a.home
		return c.voice().Sentence(say.ExportStarted), a.note(store.LogEntry{Action: say.DidExport})
	})
	if err != nil {
		return err
	}
	if err := c.exportStandings(server); err != nil {
		return err
	}
	return c.exportResults(server)
}

// newSheet starts a table. The last file of the final one says so, as a restart can cut an export short.
func (c *call) newSheet(name string, final bool, header ...string) *sheet.Writer {
	return sheet.NewWriter(name, header, min(c.platform.Traits().FileBytes, maxFileBytes), func(file *chat.File, last bool) error {
		ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
		defer cancel()
		_, err := c.in.Reply.Private(ctx, c.voice().Exported(file, final && last))
		return err
	})
}

var itoa = strconv.Itoa

func (c *call) exportStandings(server *store.Server) error {
	out := c.newSheet("standings", false, "season", "game", "rank", "player", "name", "points", "rating", "deviation", "wins", "draws", "losses", "streak", "best_streak")
	for index, season := range server.Seasons {
		for _, game := range c.games {
			if err := c.exportTable(out, index+1, tableOf(server.Key, season, game)); err != nil {
				return err
			}
		}
	}
	return out.Close()
}

func (c *call) exportTable(out *sheet.Writer, season int, table store.Table) error {
	var last say.Ranked
	for place := 1; ; {
		page := store.Page{Limit: exportPage}
		if last.Standing != nil {
			page.From = last.Position(store.ByRating)
		}
		var rows []*store.Standing
		var people say.People
		err := c.read(c.platform, func(r *reading) (err error) {
			rows, err = r.store.Leaderboard(table, store.ByRating, page)
			players := make([]store.PlayerNo, len(rows))
			for i, row := range rows {
				players[i] = row.Player
			}
			people = r.people
			return firstOf(err, r.name(players...))
		})
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, s := range rows {
			if last.Standing == nil || last.Points != s.Points {
				last.Rank = place
			}
			last.Standing = s
			place++
			err := out.Write(itoa(season), string(table.Game), itoa(last.Rank), say.ID(store.ID(s.Player)), sheet.Text(people.Name(s.Player)),
				itoa(s.Points), itoa(rating.Shown(s)), strconv.FormatFloat(s.Deviation, 'f', 0, 64),
				itoa(s.Wins), itoa(s.Draws), itoa(s.Losses), itoa(s.Streak), itoa(s.BestStreak))
			if err != nil {
				return err
			}
		}
	}
}

var endingNames = map[store.Ending]string{store.PlayedOut: "played", store.Resigned: "resignation", store.TimedOut: "time"}

// exportResults writes a row for each player of each match.
func (c *call) exportResults(server *store.Server) error {
	out := c.newSheet("results", true, "id", "ended_utc", "season", "game", "rated", "void", "ending", "players", "player", "name", "place", "result")
	for after := store.ID(0); ; {
		var results []*store.Result
		var people say.People
		err := c.read(c.platform, func(r *reading) (err error) {
			results, err = r.store.Results(server.Key, after, exportPage)
			var players []store.PlayerNo
			for _, result := range results {
				players = append(players, result.Players...)
			}
			people = r.people
			return firstOf(err, r.name(players...))
		})
		if err != nil {
			return err
		}
		if len(results) == 0 {
			return out.Close()
		}
		for _, result := range results {
			after = result.Seq
			for i, player := range result.Players {
				err := out.Write(say.ID(result.ID), result.At.Time().Format(time.DateTime), itoa(seasonOf(server, result)+1), string(result.Terms.Game),
					strconv.FormatBool(result.Terms.Unrated == 0), strconv.FormatBool(result.Voided), endingNames[result.Ending], itoa(len(result.Players)),
					say.ID(store.ID(player)), sheet.Text(people.Name(player)), itoa(result.Places[i]), string(rating.VerdictOf(result.Places, i)))
				if err != nil {
					return err
				}
			}
		}
	}
}
