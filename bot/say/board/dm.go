package board

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// offersDMs reports whether the match's players get DMs to pick in.
func (m Match) offersDMs() bool { return m.Game.Info().Secret && m.Venue.Terms.DMs }

// DM is a player's own view, in the DM that is kept up to date.
func (m *MatchCards) DM(seat games.Seat, pick games.Move) chat.Card {
	card := m.Personal(seat, pick)
	if last := &card.Sections[len(card.Sections)-1]; m.Venue.Phase == store.Playing && len(last.Buttons) > 0 {
		controls := &last.Buttons[len(last.Buttons)-1]
		*controls = append(*controls, m.stopDMs()...)
	}
	return card
}

// TypedDM is DM for a player who types. It is never edited, so it says nothing that stops
// being true: no "Your move", no countdown and no Resign. A press on it, however late, brings it up to date.
func (m *MatchCards) TypedDM(seat games.Seat, pick games.Move) chat.Card {
	if m.Venue.Phase != store.Playing || m.View == nil || !m.View.In(seat) {
		return m.Personal(seat, pick)
	}
	v, card := m.voice, m.frame()
	m.Table(&card, false)
	if m.Venue.Boardless {
		card = v.noting("match.boardless", card)
	}
	last := &card.Sections[len(card.Sections)-1]
	status := games.Say("dm.their_turn", args{"Players": games.ListOf(games.And, m.View.Awaited())})
	switch {
	case pick != "":
		status = m.lockedIn(pick)
	case slices.Contains(m.View.Awaited(), seat):
		status = games.Say("dm.reply", args{"Example": literal(m.Game.Info().Example), "Clock": games.Period(m.Venue.Terms.Clock)})
	default:
		last.Buttons = nil
	}
	last.Lines, last.Buttons = v.Lines(status), append(last.Buttons, append(v.On(m.Venue.ID, button.MatchRules), m.stopDMs()...))
	return card
}

// RetiredDM is what is left of a DM that is no longer kept up to date.
func (m *MatchCards) RetiredDM(seat games.Seat) chat.Card {
	resume := m.voice.Press(games.Say("button.pick_here", nil), chat.Ordinary, button.Button{Action: button.DMMe, ID: m.Venue.ID})
	words := m.voice.Linked(m.voice.Line("dm.retired", args{"Match": m.summary(seat)}), m.Venue)
	return m.voice.Paragraph([]line{words}, append([]chat.Button{resume}, m.stopDMs()...)...)
}

func (m *MatchCards) stopDMs() []chat.Button {
	if m.Venue.Boardless {
		return nil
	}
	return []chat.Button{m.voice.StopDMs()}
}

// StopDMs is the button that every DM has.
func (v Voice) StopDMs() chat.Button {
	return v.Run(games.Say("button.stop_dms", nil), chat.Ordinary, chat.CmdSettings, "dms", games.Off)
}
