package match

import (
	"cmp"
	"slices"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// mostOlderDMs bounds what a player can add to a match by asking for DM after DM.
const mostOlderDMs = 16

// touchDMs brings the DMs that players follow up to date. One who is out sees that, and no more.
func (m *Match) touchDMs() {
	for i := range m.Seats {
		if seat := &m.Seats[i]; seat.FollowsDM {
			m.touchDM(seat)
			seat.FollowsDM = m.Phase == store.Playing && (m.View == nil || m.View.In(games.Seat(i+1)))
		}
	}
}

func (m *Match) touchDM(seat *store.Seat) {
	switch {
	case m.AfterHours && m.Phase == store.Playing && (seat.Types || seat.DM.Message == ""):
		// A new DM would notify them, so it waits for the hours.
	case seat.Types:
		m.renewDM(seat)
	default:
		m.Touch(&seat.DM)
	}
}

// renewDM makes the seat's next DM a new message.
func (m *Match) renewDM(seat *store.Seat) {
	if d := &seat.DM; d.Message != "" {
		m.retireDM(seat)
		d.Detach()
	}
	m.Touch(&seat.DM)
}

// retireDM sees that the seat's DM loses its buttons, if it has any.
func (m *Match) retireDM(seat *store.Seat) {
	if d := seat.DM; d.Message != "" && !seat.Types && (!seat.LeftDM || d.Behind()) {
		m.retire(seat, d.Channel, d.Message)
	}
}

// retire sees that one of a seat's earlier DMs loses its buttons.
func (m *Match) retire(seat *store.Seat, channel store.ChannelID, message store.MessageID) {
	if old := seat.OldDM; old.Behind() && old.Message != message {
		seat.OlderDMs = seat.OlderDMs[max(0, len(seat.OlderDMs)+1-mostOlderDMs):]
		txn.Include(&seat.OlderDMs, message)
		return
	}
	seat.OldDM = store.TrackedMessage{Channel: channel, Message: message}
	m.Touch(&seat.OldDM)
}

// retireNext moves on to any DM that was replaced while another was still being retired.
func (m *Match) retireNext(u *txn.Update) {
	for i := range m.Seats {
		if seat := &m.Seats[i]; len(seat.OlderDMs) > 0 && !seat.OldDM.Behind() {
			m.retire(seat, seat.DM.Channel, seat.OlderDMs[0])
			seat.OlderDMs = seat.OlderDMs[1:]
			u.Save(m)
		}
	}
}

// leaveDM stops keeping a seat's DM up to date, and has it say so.
func (m *Match) leaveDM(seat *store.Seat) {
	if m.PrivateBoards {
		return
	}
	if seat.FollowsDM && !seat.Types {
		seat.LeftDM = true
		m.Touch(&seat.DM)
	}
	seat.FollowsDM = false
}

// FollowDM makes the message that a player has pressed in their DM the one that is
// kept up to date. With none they have typed, and the answer will be a new one.
func (m PlayerMatch) FollowDM(channel store.ChannelID, pressed store.MessageID) {
	seat := &m.Seats[m.Seat-1]
	if seat.OldDM.Message == pressed && pressed != "" {
		seat.OldDM = store.TrackedMessage{}
	}
	seat.OlderDMs = txn.Without(seat.OlderDMs, pressed)
	if seat.DM.Message != pressed {
		m.retireDM(seat)
		seat.DM.Message, seat.DM.Posting = pressed, 0
	}
	if seat.LeftDM {
		m.Touch(&seat.DM) // the edit that retires it may be under way
	}
	seat.DM.Channel = channel
	seat.FollowsDM, seat.UsedDM, seat.Types, seat.LeftDM, seat.DMClosed = true, true, pressed == "", false, false
}

// loseDM goes on without a seat's DM, which cannot be written.
func (m PlayerMatch) loseDM(closed bool) {
	seat := &m.Seats[m.Seat-1]
	wasNotice := seat.FollowsDM && seat.DM.Message == "" && m.Slow() && m.Turn > 1
	seat.FollowsDM, seat.DMClosed = false, closed
	if wasNotice && m.Load() == nil && m.Awaits(m.Seat) {
		m.ping(store.PingTurn, append(slices.Clone(m.unsentPing()), seat.Player))
	}
}

func (m *Match) unsentPing() []store.PlayerNo {
	if m.Ping.Message.Behind() {
		return m.Ping.Players
	}
	return nil
}

// AskForDM sends the actor this match by DM, and later ones too.
func AskForDM(u *txn.Update, actor people.Actor, contest Contest) (PlayerMatch, error) {
	m, err := Seated(actor, contest)
	if err != nil {
		return m, err
	}
	seat := &m.Seats[m.Seat-1]
	player, err := u.Player(seat.Player)
	if err := cmp.Or(err, m.CheckCanMove()); err != nil {
		return m, err
	}
	if !m.Terms.DMs && !seat.UsedDM {
		return m, refusal.UnknownButton
	}
	if err := people.Deduplicate(u, actor, player); err != nil {
		return m, err
	}
	player.DMsOff = false
	people.ResumeDMs(u, player)
	m.renewDM(seat)
	seat.FollowsDM, seat.UsedDM, seat.Types, seat.LeftDM, seat.DMClosed = true, true, false, false, false
	return m, nil
}

// StopDMs ends the DMs of a player's open matches, but for one that has no other place. It reports whether a message is one of them.
func (ref *Referee) StopDMs(u *txn.Update, player *store.Player, message store.MessageID) (among bool, err error) {
	mine, err := ref.OpenMatches(&u.Reader, player)
	for _, m := range mine {
		seat := &m.Seats[m.Seat-1]
		if !m.Boardless {
			m.leaveDM(seat)
		}
		among = among || seat.DM.Message == message && message != ""
		u.Save(m.Match)
	}
	return among, err
}

// learnHabits notes on the players of a match that is over what it showed of their DMs.
func (m *Match) learnHabits(u *txn.Update) error {
	players, err := u.Players(m.Players()...)
	for i, player := range players {
		if player == nil {
			continue
		}
		seat := m.Seats[i]
		player.DMChannel = cmp.Or(seat.DM.Channel, player.DMChannel)
		if seat.DMClosed {
			player.DMsClosed, player.DMChannel = u.Now, ""
		}
		if seat.LeftDM && !seat.UsedDM && m.Ending == store.PlayedOut {
			player.PlaysOnBoard = true
		}
		u.SavePlayer(player)
	}
	return err
}
