package conversation

import (
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
)

func TestDiscordNotificationsHaveWordsAndNoPick(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		w.play(`
			alice: /hands challenge @bob rps
			bob: [:accept]
			alice dm: scissors
			alice dm: paper`)
		notified, namedPick := 0, 0
		for _, change := range s.Fake.Changes(0) {
			m := change.Message
			if change.Kind != discordtest.Created || m.Author != s.Fake.Bot() {
				continue
			}
			namesPick := strings.Contains(m.Text(), "🔒")
			if namesPick {
				namedPick++
			}
			if m.Notification == nil {
				continue
			}
			notified++
			if namesPick || m.Notification.Text == "" {
				w.Errorf("a phone shows %q for %q", m.Notification.Text, m.Text())
			}
		}
		if notified < 2 || namedPick != 2 {
			w.Errorf("%d messages notified and %d named the pick, want at least 2 and exactly 2", notified, namedPick)
		}
	})
}
