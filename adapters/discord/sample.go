package discord

import "handplay/bot/chat"

// Payload returns the JSON body that posts a card, and its files by name. It does no I/O.
func Payload(card chat.Card, direct bool) (body any, files map[string][]byte) {
	m := render(card, venue{direct: direct})
	if !direct {
		m.ping(card.Notify, card.Notice)
	}
	files = map[string][]byte{}
	for i, data := range m.uploads {
		files[m.Attachments[i].Filename] = data
	}
	return m, files
}
