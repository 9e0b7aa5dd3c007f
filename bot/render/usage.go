package render

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"

	"handplay/games"
)

// UnknownChoice names a value that an option does not take.
func (r Renderer) UnknownChoice(option chat.OptionSpec, typed string) chat.Card {
	return r.Answer("usage.unknown_choice", games.Args{"Typed": games.Quote(typed), "Option": games.Literal(option.Name), "Advice": suggest(typed, option.Choices)})
}

func code(text string) games.Value {
	return games.Say("format.code", games.Args{"Text": games.Literal(text)})
}

func suggest(typed string, allowed []string) games.Phrase {
	choices := ListOf(games.Or, allowed, code)
	if near, ok := games.Nearest(typed, allowed); ok {
		return games.Say("usage.choices_near", games.Args{"Near": games.Literal(near), "Choices": choices})
	}
	return games.Say("usage.choices", games.Args{"Choices": choices})
}

// Mistake explains a command line that could not be read.
func (r Renderer) Mistake(root chat.Root, mistake *chat.Mistake) chat.Card {
	word := games.Quote(mistake.Word)
	switch mistake.Kind {
	case chat.NotAMention:
		return r.Answer("usage.not_a_mention", games.Args{"Typed": word})
	case chat.Teams:
		return r.Answer("usage.teams", games.Args{"Typed": word})
	case chat.ExtraWord:
		return r.Answer("usage.extra_word", games.Args{"Typed": word, "Usage": usage(mistake.Command)})
	default:
		if _, _, elsewhere := chat.Spec(chat.CommandName(mistake.Word)); elsewhere {
			return r.Answer("usage.other_root", games.Args{"Typed": word, "Root": games.Literal(root), "Usage": usage(chat.CommandName(mistake.Word))})
		}
		var names []string
		for _, spec := range rootSpec(root).Commands {
			names = append(names, string(spec.Name))
		}
		return r.onward(r.Answer("usage.unknown_command", games.Args{"Typed": word, "Advice": suggest(mistake.Word, names)}), chat.CmdHelp)
	}
}

// UnclearEnding asks whether the last words of some free text belong to it.
func (r Renderer) UnclearEnding(typed string) chat.Card {
	return r.Answer("usage.unclear_ending", games.Args{"Typed": games.Quote(typed)})
}

// Missing names a required option that was left out.
func (r Renderer) Missing(command chat.CommandName, option chat.OptionName) chat.Card {
	return r.Answer("usage.missing", games.Args{"Option": games.Literal(option), "Example": example(command)})
}

// WhomTo asks whom to block or unblock.
func (r Renderer) WhomTo(setting string) chat.Card {
	card := r.Answer("menu.whom_to_block", nil)
	if setting == "unblock" {
		card = r.Answer("menu.whom_to_unblock", nil)
	}
	card.Sections[0].Menu = &chat.Menu{ID: button.Button{Action: button.Block, Arg: setting}.Encode(), Kind: chat.PeopleMenu, Label: r.Text("menu.whom", nil)}
	return card
}

// OnePerson refuses several people where one is wanted.
func (r Renderer) OnePerson(command chat.CommandName) chat.Card {
	return r.Answer("usage.one_person", games.Args{"Example": example(command)})
}

func usage(command chat.CommandName) games.Literal {
	root, spec, _ := chat.Spec(command)
	return games.Literal(spec.Usage(root.Root))
}

// examples holds words that work after the commands that cannot do without some, or that take one person.
var examples = map[chat.CommandName]string{
	chat.CmdSet: "all clock 10m", chat.CmdReset: "all clock", chat.CmdEnd: "42", chat.CmdVoid: "@player", chat.CmdRemove: "@player",
	chat.CmdStats: "@player", chat.CmdSettings: "block @player", chat.CmdBan: "@player", chat.CmdUnban: "@player", chat.CmdModerator: "@player",
	chat.CmdInspect: "@player",
}

// example can be used as shown on every platform, as a command's form cannot.
func example(command chat.CommandName) games.Literal {
	return games.Literal(strings.TrimSpace(chat.Usage{Name: command}.String() + " " + examples[command]))
}

// WithForm adds to a refusal how each of a command's options is typed.
func (r Renderer) WithForm(card chat.Card, command chat.CommandName) chat.Card {
	_, spec, _ := chat.Spec(command)
	lines := []chat.Line{r.Line("usage.form", games.Args{"Usage": usage(command)})}
	for _, option := range spec.OnOneLine() {
		switch {
		case option.People > 0:
			lines = append(lines, r.Line("usage.form_people", nil))
		case option.Name == chat.OptRules:
			lines = append(lines, r.Line("usage.form_rules", nil))
		case option.Choices != nil:
			lines = append(lines, r.Line("usage.form_choices", games.Args{"Option": games.Literal(option.Name), "Choices": games.Literals(games.Or, option.Choices)}))
		}
	}
	card.Sections = append(card.Sections, chat.Section{Lines: lines})
	return card
}

// NotForDecide refuses a rule that a decision does not take.
func (r Renderer) NotForDecide(rule string, allowed []games.Rule) chat.Card {
	names := ListOf(games.And, allowed, func(rule games.Rule) games.Value { return code(rule.Name) })
	return r.Answer("usage.not_for_decide", games.Args{"Rule": games.Literal(rule), "Rules": names})
}

// WrongScope refuses a rule that is set elsewhere: for a game, or with none for all.
func (r Renderer) WrongScope(rule games.Rule, game games.Game) chat.Card {
	return r.Answer("usage.wrong_scope", games.Args{"Rule": games.Literal(rule.Name), "Value": games.Literal(rule.Default), "Scope": games.Literal(rules.Scope(game))})
}

func rootSpec(root chat.Root) chat.RootSpec {
	return chat.Roots[slices.IndexFunc(chat.Roots, func(spec chat.RootSpec) bool { return spec.Root == root })]
}
