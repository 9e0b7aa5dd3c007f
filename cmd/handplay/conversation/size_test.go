package conversation

import (
	"encoding/csv"
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"handplay/bot/locales"
	"handplay/store"
)

var onPlatforms = []setting{onDiscord, onSlack}

// heavyName is as long as a name gets, and nearly all markup. It starts with its number, which survives shortening.
func heavyName(number int) string {
	return fmt.Sprintf("%02d%s", number, strings.Repeat("*_~`|<&>", 4))[:32]
}

// shows wants the exact text, in which "…" is the mark of a shortened name. A picture's description counts, which on Slack is in the top-level text.
func (w *world) shows(subject, text string) {
	if m := w.one(subject); !strings.Contains(m.text+html.UnescapeString(m.sent.OnSlack.Fallback), text) {
		w.fail("want %q in:\n%s", text, m)
	}
}

// The fakes refuse what is too large, but an adapter could also make a board fit by cutting it.
func TestBracketOfSixtyFourFits(t *testing.T) {
	each(t, onPlatforms, func(w *world) {
		const players, phoneColumns, phoneLines = 64, 40, 25
		short := func(seed int) string { return heavyName(seed)[:11] }
		for seed := 1; seed <= players; seed++ {
			w.play("! name p%d %s", seed, heavyName(seed))
		}
		w.play("p1: /hands tournament duel dms=off clock=9m invite=1h\n! keep $event event")
		for seed := 2; seed < players; seed++ {
			w.play("p%d: [:join]\n? event has %[1]d of 64 | %s", seed, short(seed))
		}
		w.play("p%d: [:join]", players)

		// The lowest seed that is left always resigns, so in a round of n the seeds of a pairing add up to n+1.
		var tallest, widest int
		for round := players; round > 1; round /= 2 {
			for left := round; left > round/2; left-- {
				for seed := round/2 + 1; seed <= left; seed++ {
					w.shows("event", short(round+1-seed)+"… v "+short(seed)+"…")
				}
				for seed := 1; seed <= left; seed++ {
					w.shows("event", short(seed))
				}
				w.play("? event has id $event | [Leave]")
				lines := strings.Split(w.one("event").text, "\n")
				if w.platform == onDiscord.platform {
					lines = lines[:len(lines)-1] // the picture's description, which is not shown
				}
				tallest = max(tallest, len(lines))
				for _, line := range lines {
					widest = max(widest, utf8.RuneCountInString(line))
				}
				w.play("do spar p%d p%d\ndo resign p%[2]d", round+1-left, left)
				// The last three rounds stay on the board, and the round of 16 until it is over.
				if round <= 8 || round == 16 && left > 9 {
					w.shows("event", short(round+1-left)+"… beat "+short(left)+"…")
				}
			}
		}
		w.play("? event has %s is the champion", heavyName(1))
		if left := w.inChannel(); len(left) != 2 || len(filter(w.showing, (*message).isBoard)) != players-1 {
			w.Errorf("want every match in the thread, and in the channel only the bracket and its champion, not:\n%s", left)
		}
		w.Logf("the bracket took at most %d lines of %d characters", tallest, widest)
		if widest > phoneColumns || tallest > phoneLines {
			w.Errorf("want at most %d lines of %d characters", phoneLines, phoneColumns)
		}
	})
}

func TestLeaderboardOfAHundredThousandPages(t *testing.T) {
	const batch = 2_000
	each(t, []setting{onConsole, onDiscord, onSlack}, func(w *world) {
		// Filling the store is slow, and no platform has a part in that, so only one gets them all, in an exhaustive run.
		players, last := batch, "2001"
		if w.platform == onDiscord.platform && exhaustive {
			players, last = 100_000, "100,001"
		}
		w.play("do beat alice bob")
		var key store.ServerKey
		w.must(w.process.records.View(w.ctx, func(r store.Reader) error {
			result, err := r.Result(w.one("board").id)
			if err == nil {
				key = result.Server
			}
			return err
		}))
		for first := 1; first <= players; first += batch {
			w.must(w.process.records.Update(w.ctx, func(tx store.Tx) (*store.Changes, error) {
				server, err := tx.Server(key)
				if err != nil {
					return nil, err
				}
				var changes store.Changes
				table := store.Table{Server: key, Generation: server.Seasons[0].Generation, Game: "duel"}
				for rank := first; rank < first+batch; rank++ {
					number, lead := store.PlayerNo(1_000_000+rank), players+1-rank
					identity := store.Identity{Platform: key.Platform, User: store.UserID(fmt.Sprint(900_000_000_000_000_000 + int64(rank))), Name: heavyName(rank)}
					changes.Players = append(changes.Players, &store.Player{No: number, Identity: identity})
					changes.Standings = append(changes.Standings, &store.Standing{Table: table, Player: number, Rating: float64(2100 + lead), Deviation: 50, Strength: 2000 + lead, Wins: 1 + lead})
				}
				return &changes, nil
			}))
		}
		w.play("alice: /hands leaderboard duel")
		rows := regexp.MustCompile(`(?m)^[ \x{a0}]*\d+\s`)
		for page, rank := 1, 1; page <= 3; page++ {
			for range rows.FindAllString(w.one("alice").text, -1) {
				shown := 16
				if rank <= 3 { // beside a medal
					shown = 13
				}
				w.play("? alice has row %d %s… %s", rank, heavyName(rank)[:shown], locales.In("").Number(2001+players-rank))
				rank++
			}
			if rank <= page {
				w.fail("page %d is empty", page)
			}
			w.play("? alice has You are #%s\n? alice lacks 9000000000\nalice: [Next]", last)
		}
	})
}

func TestExportIsSplitToFit(t *testing.T) {
	each(t, everywhere, func(w *world) {
		const matches = 12
		w.fileBytes = 400
		w.play("repeat %d\ndo beat alice rival$n\nend\nalice: /hands-admin export\n? channel is quiet", matches)
		rows, files := map[string]int{}, 0
		for _, m := range w.subject("alice") {
			for _, file := range m.files {
				table, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file.Data), "\ufeff"))).ReadAll()
				w.must(err)
				if files++; len(file.Data) > w.fileBytes {
					w.Errorf("%s has %d bytes", file.Name, len(file.Data))
				}
				rows[table[0][0]] += len(table) - 1
			}
		}
		// Each part starts with its header, whose first cell tells standings from results.
		if files <= 5 || len(rows) != 2 || rows["season"] != matches+1 || rows["id"] != 2*matches {
			w.Errorf("%d files hold these rows: %v", files, rows)
		}
	})
}

func TestTextOverTheLimitIsRefused(t *testing.T) {
	each(t, everywhere, func(w *world) {
		w.play(`
			do start alice bob duel
			alice dm: %s
			? refused too long | 2000
			alice: /hands play %[1]s
			? refused too long | 2000
			alice: /hands challenge @carol duel penalty=%[1]s
			? refused too long | 2000
			alice dm: %s
			? refused is not part of a move`, strings.Repeat("x", 2001), strings.Repeat("x", 2000))
	})
}
