package conversation

import (
	"strings"

	"handplay/cmd/internal/driver"
)

// directGuests follows a direction about the places that lack the bot.
func (s *discordStage) directGuests(verb, rest string) {
	switch verb {
	case "installs":
		s.w.must(s.user(rest).Install())
	case "without-bot":
		s.AddServerWithoutBot(rest)
	case "deny-external-apps":
		s.channel().DenyExternalApps()
	case "private-channel":
		var people []*driver.Person
		for who := range strings.FieldsSeq(rest) {
			people = append(people, s.person(who))
		}
		s.w.here = place{channel: s.PrivateChannel(people...).Name}
	}
}
