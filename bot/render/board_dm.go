package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// offersDMs reports whether the match's players get DMs to pick in.
func (m Match) offersDMs() bool { return m.Game.Info().Secret && m.Contest.Terms.DMs }

func (m Match) isLive() bool { return m.Contest.Phase == store.Playing && m.View != nil }

// DM is a player's own view, in the DM that is kept up to date.
func (m *MatchCards) DM(seat games.Seat, pick games.Move) chat.Card {
	if !m.isLive() {
		return m.Personal(seat, pick)
	}
	p := m.promptFor(seat, pick)
	if pick != "" {
		p.movers = nil // the next round will bring them back
	}
	if p.controls != nil {
		p.controls = append(p.controls, m.stopDMs()...)
	}
	return m.live(p)
}

// TypedDM is DM for a player who types. It is never edited, so it says nothing that stops
// being true: no "Your move", no countdown and no Resign. A press on it, however late, brings it up to date.
func (m *MatchCards) TypedDM(seat games.Seat, pick games.Move) chat.Card {
	if !m.isLive() || !m.View.In(seat) {
		return m.Personal(seat, pick)
	}
	p := m.promptFor(seat, pick)
	p.timed, p.lasting, p.controls = false, true, append(m.full.Buttons(m.Contest.ID, button.MatchRules), m.stopDMs()...)
	switch {
	case p.movers == nil:
		p.status = games.Say("dm.their_turn", games.Args{"Players": games.ListOf(games.And, m.View.Awaited())})
	case pick == "":
		p.status = games.Say("dm.reply", games.Args{"Example": m.example(), "Clock": games.Period(m.Contest.Terms.Clock)})
	}
	return m.live(p)
}

// RetiredDM is what is left of a DM that a newer one has replaced.
func (m *MatchCards) RetiredDM(seat games.Seat) chat.Card {
	return m.closedDM(games.Say("dm.retired", games.Args{"Match": m.summary(seat)}))
}

// LeftDM is what is left of the DM of a player who has gone to the board.
func (m *MatchCards) LeftDM(seat games.Seat) chat.Card {
	return m.closedDM(games.Say("dm.on_board", games.Args{"Match": m.summary(seat)}))
}

// closedDM says where the match goes on, and offers to bring it back to the DM.
func (m *MatchCards) closedDM(where games.Phrase) chat.Card {
	resume := m.full.Button(games.Say("button.pick_here", nil), chat.Primary, button.Button{Action: button.DMMe, ID: m.Contest.ID})
	words := m.full.Linked(m.full.Writer.Line(where), m.Contest)
	return m.full.Paragraph([]chat.Line{words}, append([]chat.Button{resume}, m.stopDMs()...)...)
}

func (m *MatchCards) stopDMs() []chat.Button {
	if m.Contest.Boardless {
		return nil
	}
	return []chat.Button{m.full.StopDMs()}
}

// StopDMs is the button that every DM has.
func (r Renderer) StopDMs() chat.Button {
	return r.CommandButton(games.Say("button.stop_dms", nil), chat.Ordinary, chat.CmdSettings, "dms", games.Off)
}

// example is a move as the reader might type it.
func (m *MatchCards) example() games.Literal {
	info := m.Game.Info()
	return games.Literal(m.full.Writer.Locale.InOwnWords(string(info.ID), info.Example))
}
