package request

import "handplay/bot/chat"

// Chosen is what was chosen, if the input is a choice from a menu, and otherwise nil.
func (req *Request) Chosen() *chat.Selection {
	press, _ := req.In.Action.(chat.Press)
	return press.Chosen
}
