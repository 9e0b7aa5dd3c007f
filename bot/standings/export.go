package standings

import (
	"math"
	"slices"
	"strconv"
	"time"

	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/txn"

	"handplay/games"
	"handplay/store"
)

// exportPage is how many records an export reads in one snapshot.
const exportPage = 500

// Export writes a server's standings and results as CSV files.
type Export struct {
	DB        *txn.DB
	Games     games.Catalog
	Server    *store.Server
	FileBytes int
	// Name spells a player, who may be the computer or have been forgotten.
	Name func(txn.Roster, store.PlayerNo) string
	// Send takes each file. It is told which is the last, as a restart can cut an export short.
	Send func(file *chat.File, last bool) error
}

// Run sends every file.
func (e Export) Run() error {
	header := []string{"season", "game", "rank", "player", "name", "points", "rating", "deviation", "wins", "draws", "losses", "streak", "best_streak", "strength", "resting"}
	out := NewCSVWriter("standings", header, e.FileBytes, func(file *chat.File, _ bool) error { return e.Send(file, false) })
	for index, season := range e.Server.Seasons {
		for _, game := range e.Games {
			if err := e.table(out, index+1, TableOf(e.Server.Key, season, game)); err != nil {
				return err
			}
		}
	}
	if err := out.Close(); err != nil {
		return err
	}
	return e.results()
}

func number[N ~int | ~uint64](n N) string { return strconv.FormatInt(int64(n), 10) }

func (e Export) table(out *CSVWriter, season int, table store.Table) error {
	var last Ranked
	page := store.Page{Limit: exportPage}
	for place := 1; ; page.From = last.Position(store.ByRating) {
		var rows []*store.Standing
		roster, err := txn.Read(e.DB, func(r *txn.Reader) (_ txn.Roster, err error) {
			if rows, err = r.Store.Leaderboard(table, store.ByRating, page); err != nil {
				return nil, err
			}
			players := make([]store.PlayerNo, len(rows))
			for i, row := range rows {
				players[i] = row.Player
			}
			return r.Roster, r.LoadNames(players...)
		})
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, s := range rows {
			if last.Standing == nil || last.Position(store.ByRating).Score != s.Position(store.ByRating).Score {
				last.Rank = place
			}
			last.Standing = s
			place++
			err := out.Write(number(season), string(table.Game), number(last.Rank), number(s.Player), CSVText(e.Name(roster, s.Player)),
				number(rating.Points(s)), number(int(math.Round(s.Rating))), strconv.FormatFloat(s.Deviation, 'f', 0, 64),
				number(s.Wins), number(s.Draws), number(s.Losses), number(s.Streak), number(s.BestStreak), number(s.Strength), strconv.FormatBool(s.Resting))
			if err != nil {
				return err
			}
		}
	}
}

var endingNames = map[store.Ending]string{store.PlayedOut: "played", store.Resigned: "resignation", store.TimedOut: "time"}

// results writes a row for each player of each match.
func (e Export) results() error {
	header := []string{"id", "ended_utc", "season", "game", "rated", "void", "ending", "players", "player", "name", "place", "result"}
	out := NewCSVWriter("results", header, e.FileBytes, e.Send)
	for after := store.ID(0); ; {
		var results []*store.Result
		roster, err := txn.Read(e.DB, func(r *txn.Reader) (_ txn.Roster, err error) {
			if results, err = r.Store.Results(e.Server.Key, after, exportPage); err != nil {
				return nil, err
			}
			return r.Roster, r.LoadNames(playersIn(results)...)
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
				rated := result.Terms.Unrated == 0 && !slices.Contains(result.Idle, player)
				err := out.Write(number(result.ID), result.At.Time().Format(time.DateTime), number(SeasonOf(e.Server, result)+1), string(result.Terms.Game),
					strconv.FormatBool(rated), strconv.FormatBool(result.Voided), endingNames[result.Ending], number(len(result.Players)),
					number(player), CSVText(e.Name(roster, player)), number(result.Places[i]), string(rating.VerdictOf(result.Places, i)))
				if err != nil {
					return err
				}
			}
		}
	}
}
