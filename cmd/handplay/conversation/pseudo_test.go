package conversation

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/bot/locales"
)

// underPseudoLocale has everyone and every server speak locales.Pseudo, and fails the test if a card holds English.
func (w *world) underPseudoLocale() {
	w.pseudo = newProofreader()
	w.reconfigure(func(config *bot.Config) { config.Platforms[0] = proofreadPlatform{config.Platforms[0], w.pseudo} })
	w.Cleanup(func() {
		for word, text := range w.pseudo.english() {
			w.Errorf("%q shows in %q", word, text)
		}
	})
}

var checks = regexp.MustCompile(`(?m)^\s*\? .*$`)

func TestNoScriptShowsEnglishUnderThePseudoLocale(t *testing.T) {
	if testing.Short() {
		t.Skip("plays every script again")
	}
	eachScript(t, func(t *testing.T, settings []setting, script string) {
		if strings.Contains(t.Name(), "/languages/") {
			t.Skip("its people choose real languages")
		}
		each(t, settings[:1], func(w *world) {
			w.underPseudoLocale()
			w.perform(checks.ReplaceAllString(script, ""))
			if len(w.pseudo.shown) == 0 {
				w.fail("no card was read")
			}
		})
	})
}

func TestSlacksHomeAndFormsShowNoEnglishUnderThePseudoLocale(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.underPseudoLocale()
		w.play("do beat alice bob\ndo start alice bob duel")
		s.openHome("alice")
		home, _ := s.user("alice").Home()
		for _, b := range home.Buttons {
			s.openHome("alice")
			if now, _ := s.user("alice").Home(); slices.Contains(now.Buttons, b) {
				s.pressHome("alice", b.Label)
			}
			if _, open := s.user("alice").Modal(); open {
				s.user("alice").CloseModal()
			}
		}
	})
}

func TestTheProofreaderFindsEnglishAnywhereInACard(t *testing.T) {
	t.Parallel()
	p := newProofreader()
	p.take(&chat.Input{User: chat.User{Name: "alice"}, Action: chat.Typed{Text: chat.Text{Body: "Sings"}}})
	p.read(chat.Card{
		Title: "Round", Footer: locales.Accent("Clock") + " 3m",
		Sections: []chat.Section{{
			Lines:   []chat.Line{{chat.Plain("alice sings, thumb+index, best_of, leaderboard"), chat.Plain("against")}},
			Buttons: [][]chat.Button{{{ID: "unseen", Label: "Again"}}},
		}},
		Picture: &chat.Picture{Alt: "A chart"},
	})
	english := p.english()
	for _, word := range []string{"round", "against", "again", "a", "chart"} {
		if english[word] == "" {
			t.Errorf("%q was missed", word)
		}
		delete(english, word)
	}
	if len(english) > 0 {
		t.Errorf("these were taken for English: %v", english)
	}
}
