package match

import (
	"slices"
	"time"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// MaxOpen is how many matches one player may have joined at once, besides a practice.
	MaxOpen = 10
	// slowStart is how long players may have waited before they are taken to have looked away.
	slowStart = time.Minute
	// longestFirstTurn bounds the time that they then get to come back.
	longestFirstTurn = 15 * time.Minute
)

// Setup describes a new match.
type Setup struct {
	store.Contest
	// In lists those who need not accept, the host first.
	In, Invited []store.PlayerNo
	Computers   int
	Level       games.Level
	Rematch     *store.Result
	Event       store.ID
	Decides     bool
	// Schedule is the event that opens this decision, if it has a start.
	Schedule store.ID
	// Waited is how long an event's players have been waiting for this match.
	Waited time.Duration
}

// StartMatch makes every match. Play begins at once if nobody has yet to accept or join.
func (ref *Referee) StartMatch(u *txn.Update, setup Setup) error {
	m := ref.wrap(&u.Reader, &store.Match{Contest: setup.Contest, Event: setup.Event, Schedule: setup.Schedule})
	u.Save(m)
	players, err := u.Players(setup.In...)
	if err != nil {
		return err
	}
	if err := ref.FilterPenalty(u, &m.Contest); err != nil {
		return err
	}
	for _, player := range players {
		m.seat(u, player)
	}
	if host := players[0]; setup.Computers > 0 && len(setup.Invited) == 0 && !slices.Contains(host.Practised, m.Terms.Game) {
		m.Tutorial, host.Practised = true, append(host.Practised, m.Terms.Game)
	}
	for _, player := range setup.Invited {
		m.Seats = append(m.Seats, store.Seat{Player: player})
	}
	for range setup.Computers {
		if err := m.seatComputer(setup.Level); err != nil {
			return err
		}
	}
	if setup.Rematch != nil {
		m.RematchOf = setup.Rematch.ID
	}
	if before := setup.Rematch; before != nil && !setup.Decides {
		for i, wins := range before.Series {
			m.Seats[slices.Index(m.Players(), before.Players[i])].Series = wins
		}
		m.First = slices.Index(m.Players(), before.Players[FirstIn(before.First, 1, len(before.Players))-1]) + 1
	}
	if setup.Decides {
		m.openToPicks()
	}
	if len(setup.Invited) == 0 && !m.Lobby {
		return m.begin(u, setup.Waited)
	}
	m.TouchBoard()
	if _, err = m.checkPairLimit(u); err != nil {
		return err
	}
	return m.noteStrengths(u)
}

// noteStrengths lets the invitation to a rated match say what is at stake.
func (m *Match) noteStrengths(u *txn.Update) error {
	if m.Terms.Unrated != 0 || !slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Rating == 0 }) {
		return nil
	}
	server, err := u.Server(m.Server)
	if server == nil {
		return err
	}
	strengths, err := standings.Strengths(u, server, m.Terms.Game, m.Players())
	for i, seat := range m.Seats {
		m.Seats[i].Rating = strengths[seat.Player]
	}
	return err
}

func (m *Match) seat(u *txn.Update, player *store.Player) {
	txn.Include(&player.Open, m.ID)
	u.SavePlayer(player)
	if seat := slices.Index(m.Players(), player.No); seat >= 0 {
		m.Seats[seat].Accepted = true
	} else {
		m.Seats = append(m.Seats, store.Seat{Player: player.No, Accepted: true})
	}
}

func (m *Match) seatComputer(level games.Level) error {
	if err := m.Load(); err != nil {
		return err
	}
	if _, ok := m.Variant.(games.Solvable); !ok {
		return refusal.NoComputer
	}
	m.Seats = append(m.Seats, store.Seat{Accepted: true})
	m.Terms.Unrated, m.Terms.Level = store.WithComputer, string(level)
	return nil
}

// free takes the match off some players' lists.
func (m *Match) free(u *txn.Update, numbers ...store.PlayerNo) error {
	players, err := u.Players(numbers...)
	for _, player := range players {
		if player != nil && slices.Contains(player.Open, m.ID) {
			player.Open = txn.Without(player.Open, m.ID)
			u.SavePlayer(player)
		}
	}
	return err
}

// Host implements Contest.
func (m *Match) Host() store.PlayerNo { return m.Seats[0].Player }

// Participants implements Contest.
func (m *Match) Participants() []Participant {
	guests := make([]Participant, len(m.Seats))
	for i, seat := range m.Seats {
		guests[i] = Participant{seat.Player, seat.Accepted}
	}
	return guests
}

// Size implements Contest.
func (m *Match) Size() (least, most int) { return 2, m.Game.Info().MaxPlayers }

// Scheduled implements Contest.
func (m *Match) Scheduled() bool { return false }

// AddPlayer implements Contest.
func (m *Match) AddPlayer(u *txn.Update, player *store.Player) error {
	if err := m.ref.checkRoom(&u.Reader, player); err != nil {
		return err
	}
	m.seat(u, player)
	return m.noteStrengths(u)
}

// RemovePlayer implements Contest.
func (m *Match) RemovePlayer(u *txn.Update, player store.PlayerNo) error {
	m.Seats = slices.DeleteFunc(m.Seats, func(seat store.Seat) bool { return seat.Player == player })
	delete(m.FirstPicks, player)
	return m.free(u, player)
}

// Begin implements Contest.
func (m *Match) Begin(u *txn.Update) error {
	if m.Decides {
		return m.throw(u)
	}
	return m.begin(u, u.Now.Sub(m.Opened))
}

func (m *Match) begin(u *txn.Update, waited time.Duration) error {
	m.Seats = slices.DeleteFunc(m.Seats, func(seat store.Seat) bool { return !seat.Accepted })
	if len(m.Seats) > 2 && !m.Decides {
		m.drawSeats()
	}
	players, err := u.Players(m.Players()...)
	if err != nil {
		return err
	}
	counts, err := m.checkPairLimit(u)
	if err != nil {
		return err
	}
	u.Changes.PairCounts = append(u.Changes.PairCounts, counts...)
	if err := m.Load(); err != nil {
		return err
	}
	if len(m.Seats) > 2 {
		m.Terms.BestOf = 1
	}
	if m.First == 0 || m.First > len(m.Seats) {
		m.First = 1 + m.ref.Random.IntN(len(m.Seats))
	}
	for i, player := range players {
		if seat := &m.Seats[i]; player != nil {
			seat.FollowsDM = m.PrivateBoards || seat.UsedDM || m.sendsDM(player)
			seat.DM.Channel = player.DMChannel
		}
	}
	m.Phase = store.Playing
	m.beginGame()
	if waited > slowStart || m.Away {
		m.TimeAllowed = max(m.TimeAllowed, slowStart, min(waited/10, longestFirstTurn))
		if m.Event == 0 { // an event's board is a ping by itself
			m.ping(store.PingStarted, m.Players())
		}
	}
	return m.computerMoves(u)
}

// drawSeats seats the people by lot, as a game may break a tie by seat. The computers keep theirs.
func (m *Match) drawSeats() {
	var taken []*store.Seat
	for i := range m.Seats {
		if m.Seats[i].Player != 0 {
			taken = append(taken, &m.Seats[i])
		}
	}
	for i, seat := range taken {
		other := taken[i+m.ref.Random.IntN(len(taken)-i)]
		*seat, *other = *other, *seat
	}
}

// sendsDM reports whether a player is sent a DM to pick in. An event opens none,
// as a platform may take so many new DMs at once for spam.
func (m *Match) sendsDM(player *store.Player) bool {
	return m.Terms.DMs && m.Game.Info().Secret && people.WantsDM(player, m.now) && (m.Event == 0 || player.DMChannel != "")
}

// checkPairLimit makes a match unrated if any two of its players have had their
// rated matches for the day. It returns their counts with this match added.
// A match never becomes rated again, since people accept it on what its invitation says.
func (m *Match) checkPairLimit(u *txn.Update) ([]*store.PairCount, error) {
	if m.Terms.Unrated != 0 || len(m.Seats) < 2 {
		return nil, nil
	}
	players, err := u.Players(m.Players()...)
	if err != nil {
		return nil, err
	}
	server, err := u.Server(m.Server)
	if err != nil {
		return nil, err
	}
	limit := m.ref.Defaults.On(server, nil).PairLimit()
	counts, within, err := standings.CountPairs(u, m.Server, m.Terms.Game, txn.Without(players, nil), limit)
	if !within {
		m.Terms.Unrated = store.PairLimit
	}
	return counts, err
}
