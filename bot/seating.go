package bot

import (
	"slices"
	"time"

	"handplay/games"
	"handplay/store"
)

// slowAccept is how long after a challenge its players may have looked away, and so get a ping when it starts.
const slowAccept = time.Minute

func (m *match) host() store.PlayerNo { return m.Seats[0].Player }

func (m *match) guests() []guest {
	guests := make([]guest, len(m.Seats))
	for i, seat := range m.Seats {
		guests[i] = guest{seat.Player, seat.Accepted}
	}
	return guests
}

func (m *match) size() (least, most int) { return 2, m.game.Info().MaxPlayers }

func (m *match) admit(u *update, player *store.Player) error {
	if err := checkRoom(player); err != nil {
		return err
	}
	u.occupy(player, m.ID)
	if seat := slices.Index(m.players(), player.No); seat >= 0 {
		m.Seats[seat].Accepted = true
	} else {
		m.Seats = append(m.Seats, store.Seat{Player: player.No, Accepted: true})
	}
	return nil
}

func (m *match) dismiss(u *update, player store.PlayerNo) error {
	m.Seats = slices.DeleteFunc(m.Seats, func(seat store.Seat) bool { return seat.Player == player })
	return u.free(m.ID, player)
}

func (m *match) begin(u *update) error {
	m.Seats = slices.DeleteFunc(m.Seats, func(seat store.Seat) bool { return !seat.Accepted })
	players, err := u.load(m.players()...)
	if err != nil {
		return err
	}
	counts, err := u.checkPairLimit(m)
	if err != nil {
		return err
	}
	u.changes.PairCounts = append(u.changes.PairCounts, counts...)
	if err := m.load(); err != nil {
		return err
	}
	if len(m.Seats) > 2 {
		m.Terms.BestOf = 1
	}
	if m.First == 0 || m.First > len(m.Seats) {
		m.First = 1 + u.bot.random.IntN(len(m.Seats))
	}
	everyone := make([]games.Seat, len(players))
	for i, player := range players {
		everyone[i] = games.Seat(i + 1)
		m.Seats[i].FollowsDM = m.Terms.DMs && m.game.Info().Secret && player != nil && !player.DMsOff
	}
	m.Phase = store.Playing
	u.beginGame(m)
	if u.now.Sub(m.Opened) > slowAccept {
		m.ping(store.PingStarted, u.othersThanSender(m, everyone))
	}
	return u.computerMoves(m)
}
