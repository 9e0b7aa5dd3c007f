package request

import "handplay/bot/chat"

// Chosen is what was chosen, if the input is a choice from a menu, and otherwise nil.
func (req *Request) Chosen() *chat.Selection {
	press, _ := req.In.Action.(chat.Press)
	return press.Chosen
}

// withWayOn keeps a private answer from being a dead end. After a move, the way on is its board.
func (req *Request) withWayOn(card chat.Card) chat.Card {
	if req.IsMove || req.BesideBoard || card.File != nil {
		return card
	}
	return req.Render.WithWayOn(card)
}
