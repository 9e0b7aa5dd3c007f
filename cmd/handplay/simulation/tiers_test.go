package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/store"
)

const tiersShown check = "cards show the tiers and the resting of a rebuild"

// playMonths has a club play on and off, among voids, forgets, seasons and kills, and audits it after each spell.
func playMonths(t *testing.T, s setup) *world {
	return inWorld(t, s, func(w *world) {
		var members []*person
		for i := range 7 {
			members = append(members, w.person(fmt.Sprint("member", i)))
		}
		var played []store.ID
		for spell := 0; spell < 8 && !w.failed(); spell++ {
			// The first two members win most, and only half the club comes.
			present := w.random.Perm(len(members))[:4]
			for range 5 {
				pair := w.random.Perm(len(present))
				winner, loser := min(present[pair[0]], present[pair[1]]), max(present[pair[0]], present[pair[1]])
				id := w.spar(w.start("duel dms=off", members[winner], members[loser]))
				w.do(w.resignation(members[loser], id))
				played = append(played, id)
				w.wait(10 * time.Second)
			}
			w.restartAfter(w.between(10*day, 25*day))
			voided := w.random.IntN(len(played))
			w.confirm(w.admin(), w.administer(fmt.Sprint("void ", played[voided])))
			played = slices.Delete(played, voided, voided+1)
			w.wait(time.Minute)
			switch leaver := members[present[0]]; spell % 4 {
			case 1:
				w.confirm(leaver, w.run(leaver, "forget"))
			case 3:
				w.confirm(w.admin(), w.administer("season"))
			}
			w.wait(time.Minute)
			all := w.contents()
			w.checkStandings(all)
			w.checkTiersShown(all)
		}
	})
}

// checkTiersShown compares each season's leaderboard with its standings, which checkStandings has compared with a rebuild.
func (w *world) checkTiersShown(all *store.Changes) {
	for index, season := range all.Servers[0].Seasons {
		shown := map[string]string{}
		for _, section := range w.run(w.admin(), fmt.Sprint("leaderboard duel rating ", index+1))[0].Sections {
			if section.Table == nil {
				continue
			}
			for _, row := range section.Table.Rows {
				name := row[1][len(row[1])-1]
				shown[chat.TextOf(name)] = words(chat.Card{Sections: []chat.Section{{Lines: row}}})
			}
		}
		for _, s := range all.Standings {
			if s.Table.Generation != season.Generation || s.Hidden {
				continue
			}
			tier, row := rating.TierOf(s.Strength), shown[w.ledger.people[s.Player].Name]
			if !strings.Contains(row, tier.Icon()) || strings.Contains(row, "💤") != s.Resting {
				w.fail(tiersShown, "season %d shows %q for %+v", index+1, row, *s)
			}
			w.counts[fmt.Sprintf("%s, resting %t", tier, s.Resting)]++
		}
	}
}

func TestTiersAndRestingEqualARebuild(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for seed := *firstSeed; seed < *firstSeed+uint64(max(2, *matches/40)); seed++ {
		w := playMonths(t, setup{seed: seed})
		w.report(t)
		for name := range w.counts {
			seen[name] = true
		}
	}
	for _, name := range []string{"rookie, resting true", "bronze, resting true", "bronze, resting false", "silver, resting false"} {
		if !seen[name] {
			t.Errorf("nobody was %s", name)
		}
	}
}

// tamperWithStandings alters the standings of the updates that do, or do not, finish a match.
func tamperWithStandings(live bool, alter func(*store.Standing)) plant {
	return plant{breaks: standingsAgree, rig: tamper(func(c *store.Changes) {
		for _, s := range c.Standings {
			if live == (len(c.Results) > 0) {
				alter(s)
			}
		}
	})}
}

// replacing swaps one icon for another in the tables of private answers.
func replacing(from, to string) plant {
	return plant{breaks: tiersShown, reply: func(d *delivery) chat.Responder {
		return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
			for _, section := range card.Sections {
				if section.Table == nil {
					continue
				}
				for _, cell := range slices.Concat(section.Table.Rows...) {
					if cell[0] == (chat.Icon{Emoji: from}) {
						cell[0] = chat.Icon{Emoji: to}
					}
				}
			}
			return d.Private(ctx, card)
		}}
	}}
}

var tierPlants = map[string]plant{
	"nobody rests":                     tamperWithStandings(false, func(s *store.Standing) { s.Resting = false }),
	"playing ends no rest":             tamperWithStandings(true, func(s *store.Standing) { s.Resting = true }),
	"a rebuild that holds none back":   tamperWithStandings(false, func(s *store.Standing) { s.Strength = max(s.Strength, rating.Points(s)) }),
	"opponents that are never counted": tamperWithStandings(true, func(s *store.Standing) { s.Beaten.Most = [2]store.Opponent{} }),
	"a rebuild that wakes a past season": {breaks: standingsAgree, rig: tamper(func(c *store.Changes) {
		for _, server := range c.Servers {
			for i := range len(server.Seasons) - 1 {
				server.Seasons[i].Aged = 0
			}
		}
	})},
	"the wrong tier":        replacing(rating.Bronze.Icon(), rating.Rookie.Icon()),
	"resting left unmarked": replacing("💤", "🥉"),
}

func TestTheChecksOfTiersAndRestingCanFail(t *testing.T) {
	skipIfShort(t)
	for name, planted := range tierPlants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				if _, caught := playMonths(t, setup{seed: seed, plant: planted}).failures[planted.breaks]; caught {
					return
				}
			}
			t.Errorf("no world found that it breaks %q", planted.breaks)
		})
	}
}
