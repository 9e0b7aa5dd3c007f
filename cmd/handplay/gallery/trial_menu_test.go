package gallery

import (
	"testing"

	"handplay/bot/button"
	"handplay/bot/chat"
)

func TestATrialsMenuDoesNothing(t *testing.T) {
	live := button.Button{Action: button.Run, Arg: "help"}.Encode()
	card := chat.Card{Sections: []chat.Section{{Menu: &chat.Menu{ID: live}}}}
	if _, acts := button.Decode(harmless(card).Sections[0].Menu.ID); acts || card.Sections[0].Menu.ID != live {
		t.Error("the trial's menu still acts, or the exhibit's own was changed")
	}
}
