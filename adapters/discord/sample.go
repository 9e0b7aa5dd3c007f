package discord

import (
	"encoding/json"
	"strconv"

	"handplay/bot/chat"
)

// Sampler writes cards as an Adapter would send them, with made-up ids for its emoji and commands. It does no I/O.
type Sampler struct {
	style style
	// Icons holds the icon behind each emoji's id.
	Icons map[string]Icon
}

// NewSampler takes Config.Icons, or nil to write as if their sync had failed.
func NewSampler(icons map[string]Icon) Sampler {
	const firstID = 1_500_000_000_000_000_000
	s := Sampler{style{emoji: map[string]*emoji{}, commands: map[chat.Root]string{}}, map[string]Icon{}}
	for i, name := range iconNames(icons) {
		id := strconv.FormatUint(firstID+uint64(i), 10)
		s.style.emoji[name], s.Icons[id] = &emoji{ID: id, Name: emojiNameOf(name, icons[name])}, icons[name]
	}
	for _, root := range chat.Roots {
		s.style.commands[root.Root] = strconv.FormatUint(firstID-1, 10)
	}
	return s
}

// Privately returns a Sampler of answers that only their reader sees.
func (s Sampler) Privately() Sampler {
	s.style.purpose = postingPrivately
	return s
}

// Payload returns the JSON body that posts a card, and its files by name.
func (s Sampler) Payload(card chat.Card, direct bool) (body json.RawMessage, files map[string][]byte) {
	s.style.direct = direct
	m := render(card, s.style)
	files = map[string][]byte{}
	for i, data := range m.uploads {
		files[m.Attachments[i].Filename] = data
	}
	body, _ = json.Marshal(m) // it holds nothing that cannot be encoded
	return body, files
}

// FormPayload returns the JSON data of the callback that opens a form.
func FormPayload(form chat.Form) json.RawMessage {
	body, _ := json.Marshal(renderForm(form)) // it holds nothing that cannot be encoded
	return body
}
