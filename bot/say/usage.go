package say

import (
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/kit"
	"handplay/games"
)

// UnknownChoice names a value that an option does not take.
func (v Voice) UnknownChoice(option chat.OptionSpec, typed string) chat.Card {
	return v.Answer("usage.unknown_choice", args{"Typed": games.Quote(typed), "Option": literal(option.Name), "Advice": suggest(typed, option.Choices)})
}

func suggest(typed string, allowed []string) phrase {
	choices := kit.ListOf(games.Or, allowed, func(value string) games.Value { return games.Say("format.code", args{"Text": literal(value)}) })
	if near, ok := games.Nearest(typed, allowed); ok {
		return games.Say("usage.choices_near", args{"Near": literal(near), "Choices": choices})
	}
	return games.Say("usage.choices", args{"Choices": choices})
}

// Mistake explains a command line that could not be read.
func (v Voice) Mistake(root chat.Root, mistake *chat.Mistake) chat.Card {
	word := games.Quote(mistake.Word)
	switch mistake.Kind {
	case chat.NotAMention:
		return v.Answer("usage.not_a_mention", args{"Typed": word})
	case chat.ExtraWord:
		return v.Answer("usage.extra_word", args{"Typed": word, "Usage": usage(mistake.Command)})
	default:
		if _, _, elsewhere := chat.Spec(chat.CommandName(mistake.Word)); elsewhere {
			return v.Answer("usage.other_root", args{"Typed": word, "Root": literal(root), "Usage": usage(chat.CommandName(mistake.Word))})
		}
		var names []string
		for _, spec := range rootSpec(root).Commands {
			names = append(names, string(spec.Name))
		}
		return v.onward(v.Answer("usage.unknown_command", args{"Typed": word, "Advice": suggest(mistake.Word, names)}), chat.CmdHelp)
	}
}

// Missing names a required option that was left out.
func (v Voice) Missing(command chat.CommandName, option chat.OptionName) chat.Card {
	return v.Answer("usage.missing", args{"Option": literal(option), "Example": example(command)})
}

// WhomTo asks whom to block or unblock.
func (v Voice) WhomTo(setting string) chat.Card {
	return v.Answer("usage.whom", args{"Setting": literal(setting)})
}

// OnePerson refuses several people where one is wanted.
func (v Voice) OnePerson(command chat.CommandName) chat.Card {
	return v.Answer("usage.one_person", args{"Example": example(command)})
}

func usage(command chat.CommandName) literal {
	root, spec, _ := chat.Spec(command)
	return literal(spec.Usage(root.Root))
}

// examples holds words that work after the commands that cannot do without some, or that take one person.
var examples = map[chat.CommandName]string{
	chat.CmdSet: "all clock 10m", chat.CmdReset: "all clock", chat.CmdEnd: "42", chat.CmdVoid: "@player", chat.CmdRemove: "@player",
	chat.CmdStats: "@player", chat.CmdSettings: "block @player", chat.CmdBan: "@player", chat.CmdUnban: "@player", chat.CmdModerator: "@player",
	chat.CmdInspect: "@player",
}

// example can be used as shown on every platform, as a command's form cannot.
func example(command chat.CommandName) literal {
	return literal(strings.TrimSpace(chat.Usage{Name: command}.String() + " " + examples[command]))
}

// WithForm adds to a refusal how each of a command's options is typed.
func (v Voice) WithForm(card chat.Card, command chat.CommandName) chat.Card {
	_, spec, _ := chat.Spec(command)
	lines := []line{v.Line("usage.form", args{"Usage": usage(command)})}
	for _, option := range spec.OnOneLine() {
		switch {
		case option.People > 0:
			lines = append(lines, v.Line("usage.form_people", nil))
		case option.Name == chat.OptRules:
			lines = append(lines, v.Line("usage.form_rules", nil))
		case option.Choices != nil:
			lines = append(lines, v.Line("usage.form_choices", args{"Option": literal(option.Name), "Choices": games.Literals(games.Or, option.Choices)}))
		}
	}
	card.Sections = append(card.Sections, chat.Section{Lines: lines})
	return card
}

// WrongScope refuses a rule that is set elsewhere: for a game, or with none for all.
func (v Voice) WrongScope(rule games.Rule, game games.Game) chat.Card {
	return v.Answer("usage.wrong_scope", args{"Rule": literal(rule.Name), "Value": literal(rule.Default), "Scope": literal(house.Scope(game))})
}

func rootSpec(root chat.Root) chat.RootSpec {
	return chat.Roots[slices.IndexFunc(chat.Roots, func(spec chat.RootSpec) bool { return spec.Root == root })]
}
