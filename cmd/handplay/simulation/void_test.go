package simulation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

const (
	seasons = 3
	// A season is longer than one batch of a rebuild, and its matches end faster than batches do.
	seasonLength = 130
	matchEvery   = 300 * time.Millisecond
	matchStep    = 3 * time.Second
	clubSize     = 32
)

// booking is a match that is planned to the millisecond, so that two worlds can play it alike.
type booking struct {
	game string
	// players holds the host first, and the winner is an index into it. All others resign, unless it is a draw.
	players []int
	winner  int
	draw    bool

	// The world in which every match is played fills these in.
	id              store.ID
	unrated, voided bool
}

func book(random *rand.Rand) []*booking {
	bookings := make([]*booking, seasons*seasonLength)
	for i := range bookings {
		b := &booking{game: []string{"duel", "duel", "fiveten", "chopsticks"}[random.IntN(4)], players: []int{i % clubSize}}
		guests := 1
		if b.game == "duel" {
			guests, b.draw = 1+random.IntN(5)/3*2, random.IntN(8) == 0
		}
		// People meet their neighbours, often enough to reach the pair limit.
		for _, offset := range random.Perm(3)[:guests] {
			b.players = append(b.players, (i+1+offset)%clubSize)
		}
		b.winner, bookings[i] = random.IntN(len(b.players)), b
	}
	return bookings
}

// club plays bookings. With voids it plays them all and voids some; without, it skips those.
type club struct {
	*world
	members []*person
	voids   *rand.Rand
}

func (c club) play(b *booking) {
	if c.voids == nil && b.voided {
		return
	}
	var people []*person
	for _, member := range b.players {
		people = append(people, c.members[member])
	}
	line := "challenge " + strings.Repeat("@ ", len(people)-1) + b.game
	if c.voids == nil && b.unrated {
		line += " rated=off"
	}
	c.submit(c.intend(people[0], home, command(chat.Hands, line, people[1:]...)))
	var id store.ID
	c.after(c.weather.commitTime+time.Millisecond, func() {
		if id = c.newest(); c.hostOf(c.latest(id)) != people[0] {
			c.t.Fatalf("%s could not open a match", people[0].Name)
		}
	})
	everyone := func(step int, act func(seat int, p *person) *intent) {
		c.after(time.Duration(step)*matchStep, func() {
			for seat, p := range people {
				if i := act(seat, p); i != nil {
					c.submit(i)
				}
			}
		})
	}
	everyone(1, func(_ int, p *person) *intent { return c.onBoard(p, id, button.Accept, "") })
	if c.voids != nil {
		c.after(2*matchStep, func() { b.id, b.unrated = id, c.latest(id).Terms.Unrated != 0 })
	}
	if b.draw {
		for round := range 5 {
			everyone(2+round, func(_ int, p *person) *intent { return c.onBoard(p, id, button.Play, "block") })
		}
		return
	}
	// A match counts once two have moved, which in Chopsticks takes two steps.
	for step := range 2 {
		everyone(2+step, func(seat int, p *person) *intent {
			v := c.latest(id)
			if v.match.Seats[seat].Moved || !slices.Contains(c.awaited(v), p) {
				return nil
			}
			return c.onBoard(p, id, button.Play, harmless(v, games.Seat(seat+1)))
		})
	}
	everyone(4, func(seat int, p *person) *intent {
		if seat == b.winner {
			return nil
		}
		return c.resignation(p, id)
	})
}

// harmless returns a first move that ends no game, if the others make theirs too.
func harmless(v *version, seat games.Seat) string {
	if v.Terms.Game == "duel" {
		return "block"
	}
	return string(v.load().View().Legal(seat)[0])
}

// void strikes out one finished match, or all that a member has finished, from any season.
func (c club) void(bookings []*booking) {
	finished := slices.DeleteFunc(slices.Clone(bookings), func(b *booking) bool { return c.ledger.results[b.id] == nil || b.voided })
	if len(finished) == 0 {
		return
	}
	chosen := finished[c.voids.IntN(len(finished))]
	line, member := command(chat.Admin, fmt.Sprint("void ", chosen.id)), -1
	if c.voids.IntN(15) == 0 {
		member = chosen.players[0]
		line = command(chat.Admin, "void @", c.members[member])
	}
	for _, b := range finished {
		b.voided = b.voided || b == chosen || slices.Contains(b.players, member)
	}
	asked := c.submit(c.intend(c.admin(), home, line))
	c.after(matchEvery, func() { c.submit(c.confirmation(c.admin(), asked.answers)) })
}

// standing lists every standing, rivalry and first leaderboard page, by season.
func (c club) standing() []string {
	all := c.contents()
	season := func(table store.Table) int {
		return slices.IndexFunc(all.Servers[0].Seasons, func(s store.Season) bool { return s.Generation == table.Generation })
	}
	var lines []string
	for _, s := range all.Standings {
		s.Table.Generation = store.ID(season(s.Table))
		lines = append(lines, fmt.Sprintf("%+v", *s))
	}
	for _, r := range all.Rivalries {
		r.Table.Generation = store.ID(season(r.Table))
		lines = append(lines, fmt.Sprintf("%+v", *r))
	}
	slices.Sort(lines)
	for season := range seasons {
		for _, game := range catalog {
			for _, by := range []string{"rating", "wins", "streak"} {
				lines = append(lines, allWords(c.run(c.members[season], fmt.Sprint("leaderboard ", game.Info().ID, " ", by, " ", season+1))))
			}
		}
	}
	return lines
}

func playClub(t *testing.T, bookings []*booking, voids *rand.Rand) (lines []string) {
	// Both worlds must draw the same seats, though one plays fewer matches.
	sameLots := plant{rig: func(_ *world, config *bot.Config) { config.Random = constantSource{} }}
	inWorld(t, setup{plant: sameLots}, func(w *world) {
		c := club{world: w, voids: voids}
		for i := range clubSize {
			c.members = append(c.members, w.person(fmt.Sprint("member", i)))
			w.run(c.members[i], "settings dms off")
		}
		w.administer("set all pair_limit 1")
		rebuilding := false
		w.ledger.watch = func(changes *store.Changes) {
			for _, server := range changes.Servers {
				rebuilding = server.Seasons[len(server.Seasons)-1].Next != 0
			}
			if rebuilding && len(changes.Results) > 0 && len(changes.Servers) == 0 {
				w.counts["results during a rebuild"]++
			}
		}
		for season := range slices.Chunk(bookings, seasonLength) {
			w.weather.commitTime = 400 * time.Millisecond
			for i, b := range season {
				w.after(time.Duration(i)*matchEvery, func() { c.play(b) })
				if voids != nil && i%8 == 0 {
					w.after(time.Duration(i)*matchEvery+4*matchStep+matchEvery/2, func() { c.void(bookings) })
				}
			}
			w.wait(2 * time.Minute)
			w.weather.commitTime = 0
			w.confirm(w.admin(), w.administer("season"))
			w.restartAfter(8 * day)
		}
		lines = c.standing()
		w.audit()
		if voids != nil && w.counts["results during a rebuild"] == 0 {
			t.Error("no match finished during a rebuild")
		}
	}).report(t)
	return lines
}

func TestVoidedMatchesAreAsIfNeverPlayed(t *testing.T) {
	skipIfShort(t)
	for seed := *firstSeed; seed < *firstSeed+uint64(max(1, *matches/(seasons*seasonLength))); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			bookings := book(random)
			voided := playClub(t, bookings, random)
			if !slices.ContainsFunc(bookings, func(b *booking) bool { return b.unrated && !b.voided }) {
				t.Error("no match that remains was over the pair limit")
			}
			if diff := cmp.Diff(playClub(t, bookings, nil), voided); diff != "" {
				t.Errorf("-never played +voided:\n%s", diff)
			}
		})
	}
}
