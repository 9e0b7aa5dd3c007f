package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"
	"handplay/games"
)

// formReply also keeps the form that it is given.
type formReply struct {
	reply
	form *chat.Form
}

func (r *formReply) Ask(_ context.Context, form chat.Form) error {
	r.form = &form
	return nil
}

func (r *formReply) Correct(context.Context, string, string) error { return errors.ErrUnsupported }

// shownFor sends a member's input, and returns the card or the form that answers it.
func (s *scene) shownFor(action chat.Action) (chat.Card, *chat.Form) {
	s.inputs++
	to := &formReply{}
	s.bot.Submit(chat.Input{
		Platform: s.Platform.Name(), ID: fmt.Sprint(s.inputs), Time: s.Now(), Server: chat.ServerID(s.Server.ID), Channel: "games",
		User: bottest.User(string(member)), Action: action, Reply: to,
	})
	<-s.outcomes
	if card := to.card.Load(); card != nil {
		return *card, nil
	}
	return chat.Card{}, to.form
}

func choosing(menu chat.ButtonID, values ...string) chat.Press {
	return chat.Press{Button: menu, On: chat.Private, Chosen: &chat.Selection{Values: values}}
}

// explore taps through the menu, and lists each command and each rule that it comes to. It opens no game.
func (s *scene) explore() map[string]bool {
	reached, tapped := map[string]bool{}, map[string]bool{}
	for next := []chat.Action{line("hands")}; len(next) > 0; next = next[1:] {
		tap := func(press chat.Press) {
			if key := string(press.Button) + press.Chosen.Value(); !tapped[key] {
				tapped[key], next = true, append(next, press)
			}
		}
		// note reports whether an id is that of a rule's values or form.
		note := func(id chat.ButtonID) bool {
			meaning, _ := button.Decode(id)
			owner, step, _ := meaning.CutRuleStep()
			reached[fmt.Sprint(owner.GamePlan().Kind, " ", owner.GamePlan().Game, " ", step.Rule)] = true
			return step.Rule != ""
		}
		card, form := s.shownFor(next[0])
		if form != nil {
			note(form.ID)
		}
		for _, section := range card.Sections {
			if menu := section.Menu; menu != nil && !note(menu.ID) {
				reached[string(menu.ID)] = true
				for _, offered := range menu.Choices {
					tap(choosing(menu.ID, offered.Value))
				}
			}
			all := slices.Concat(section.Buttons...)
			if section.Beside != nil {
				all = append(all, *section.Beside)
			}
			for _, b := range all {
				meaning, _ := button.Decode(b.ID)
				if meaning.Action == button.Run {
					reached[meaning.Arg] = true
				}
				switch {
				case meaning.Action == button.PractiseWhich,
					meaning.Action == button.NewGame && meaning.N == int(button.ShowPlan),
					meaning.Action == button.Run && strings.HasPrefix(meaning.Arg, "settings"):
					tap(chat.Press{Button: b.ID, On: chat.Private})
				}
			}
		}
	}
	return reached
}

func TestEveryRuleAndSettingCanBeReachedByMenu(t *testing.T) {
	s := newScene(t, false)
	s.records.frozen.Store(false)
	s.do(member, line("hands settings block @troll"))
	s.records.frozen.Store(true)
	reached := s.explore()

	want := []string{"rivals", "leaderboard", "stats", "rules", "privacy", "block:0:0:block", "block:0:0:unblock"}
	addRules := func(kind string, game games.Game, all []games.Rule) {
		for _, rule := range all {
			want = append(want, fmt.Sprint(kind, " ", game.Info().ID, " ", rule.Name))
		}
	}
	for _, game := range everyGame {
		addRules("challenge", game, rules.For(game))
		addRules("arena", game, rules.ForEvent(game))
		for _, kind := range []string{"knockout", "league", "hill", "easy", "normal", "perfect", "reader"} {
			addRules(kind, game, game.Rules())
		}
	}
	addRules("decide", everyGame[3], []games.Rule{rules.Penalty, rules.Clock, rules.Start, rules.Repeat})
	for _, name := range want {
		if !reached[name] {
			t.Errorf("no menu leads to %s", name)
		}
	}
	_, settings, _ := chat.Spec(chat.CmdSettings)
	for _, setting := range settings.Options[0].Choices {
		if !reached["settings "+setting] && !reached["settings "+setting+" on"] && !reached["settings "+setting+" off"] {
			t.Errorf("no menu leads to the setting %s", setting)
		}
	}
}

func TestAForgedChoiceOrFormChangesNothingAndSaysWhy(t *testing.T) {
	s := newScene(t, false)
	duel := button.GamePlan{Kind: button.ChallengePlan, Game: "duel"}
	rule := func(name string, typed bool) chat.ButtonID {
		return duel.Button(button.ShowPlan).WithRuleStep(button.RuleStep{Rule: name, Typed: typed}).Encode()
	}
	form := func(id chat.ButtonID, value string) chat.Submission {
		return chat.Submission{Form: id, On: chat.Private, Values: map[string]string{"value": value}}
	}
	card, _ := s.shownFor(private(duel.Button(button.ShowPlan)))
	people := card.Sections[len(card.Sections)-1].Menu.ID
	const notOffered = "not on offer"
	for _, forged := range []struct {
		input  chat.Action
		reason string
	}{
		{choosing(duel.Button(button.ChooseGame).Encode(), "chess"), notOffered},
		{choosing(duel.Button(button.ChooseGame).Encode()), notOffered},
		{choosing(duel.Button(button.ChooseKind).Encode(), "owl"), notOffered},
		{choosing(rule("", false), "pair_limit"), notOffered},
		{choosing(rule("hp", false), "99"), notOffered},
		{choosing(rule("hp", false), "3", "4"), notOffered},
		{choosing(button.Button{Action: button.Block, Arg: "block"}.Encode(), "ann"), notOffered},
		{form(rule("splits", true), "off"), notOffered},
		{form(rule("hp", true), "99"), "1 to 20"},
		{form(rule("penalty", true), strings.Repeat("x", 3000)), "too long"},
		{form(button.Button{Action: button.Accept, ID: s.own[member].invitation}.Encode(), ""), "no longer does anything"},
		{chat.Submission{Form: people, On: chat.Private, Channel: "announcements"}, "no longer does anything"},
		{chat.Press{Button: duel.Button(button.Send).Encode(), On: chat.Private}, "Nothing was sent"},
	} {
		s.records.asked.Store(false)
		card, _ := s.shownFor(forged.input)
		if told := fmt.Sprint(card.Sections); !strings.Contains(told, forged.reason) || s.records.asked.Load() {
			t.Errorf("%.200v was answered %.200s, and changed something: %t", forged.input, told, s.records.asked.Load())
		}
	}
}
