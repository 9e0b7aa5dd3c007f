package chat_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"handplay/bot/chat"
)

func recognises(option chat.OptionName, words string) bool {
	return slices.Contains(map[chat.OptionName][]string{
		chat.OptGame:   {"duel", "all", "5 10 15 20", "the finger game"},
		chat.OptRule:   {"hp", "best of", "penalty"},
		chat.OptRules:  {"hp=5", "best of: 3"},
		chat.OptSeason: {"1", "2", "5"},
	}[option], words)
}

var mention = regexp.MustCompile(`<(\w+)>`)

// text reads <name> as a mention.
func text(typed string) chat.Text {
	typed = strings.ReplaceAll(typed, chat.MentionMark, "")
	result := chat.Text{Body: mention.ReplaceAllString(typed, chat.MentionMark)}
	for _, found := range mention.FindAllStringSubmatch(typed, -1) {
		result.Mentions = append(result.Mentions, chat.User{ID: chat.UserID(found[1]), Name: found[1]})
	}
	return result
}

func spell(command chat.Command) string {
	spelt := string(command.Name)
	for _, user := range command.Users {
		spelt += " <" + user.Name + ">"
	}
	for _, name := range slices.Sorted(maps.Keys(command.Args)) {
		spelt += fmt.Sprintf(" %s(%s)", name, command.Arg(name))
	}
	return spelt
}

var lines = []struct {
	root        chat.Root
	typed, want string
}{
	{chat.Hands, "  ", ""},
	{chat.Hands, "challenge", "challenge"},
	{chat.Hands, "Challenge\u00a0<bob>  DUEL", "challenge <bob> game(duel)"},
	{chat.Hands, "<bob> duel", "challenge <bob> game(duel)"},
	{chat.Hands, "challenge duel <bob>, <carol> and <dan>", "challenge <bob> <carol> <dan> game(duel)"},
	{chat.Hands, "challenge <bob><carol>", "challenge <bob> <carol>"},
	{chat.Hands, "challenge <bob> to 5 10 15 20 best_of=5", "challenge <bob> game(5 10 15 20) rules(best_of=5)"},
	{chat.Hands, "challenge <bob> hp = 5", "challenge <bob> rules(hp = 5)"},
	{chat.Hands, "challenge <bob> penalty=Tells <carol> a joke", "challenge <bob> rules(penalty=Tells @carol a joke)"},
	{chat.Hands, "challenge <bob> dule hp=5", "challenge <bob> game(dule) rules(hp=5)"},
	{chat.Hands, "play Thumb + Index <bob>", "play move(Thumb + Index @bob)"},
	{chat.Hands, "leaderboard 5 10 15 20 wins 2", "leaderboard by(wins) game(5 10 15 20) season(2)"},
	{chat.Hands, "leaderboard season 2 by streak", "leaderboard by(streak) season(2)"},
	{chat.Hands, "leaderboard game:duel season: 1", "leaderboard game(duel) season(1)"},
	{chat.Hands, "practice easy the finger game", "practice game(the finger game) level(easy)"},
	{chat.Hands, "settings block <bob>", "settings <bob> setting(block)"},
	{chat.Hands, "settings dms off", "settings setting(dms) value(off)"},
	{chat.Admin, "set all best of 3", "set game(all) rule(best of) value(3)"},
	{chat.Admin, "set duel penalty buys all the coffee", "set game(duel) rule(penalty) value(buys all the coffee)"},
	{chat.Admin, "void id 42", "void id(id 42)"},
}

func TestParse(t *testing.T) {
	for _, line := range lines {
		command, mistake := chat.CommandLine{Root: line.root, Text: text(line.typed)}.Parse(recognises)
		if got := spell(command); mistake != nil || got != line.want {
			t.Errorf("%q: got %q and mistake %+v, want %q", line.typed, got, mistake, line.want)
		}
	}
}

// Each part is one option's value, or a rule. Every order of the parts must give the same command.
func TestAnyOrder(t *testing.T) {
	for _, line := range []struct {
		root  chat.Root
		name  string
		parts []string
	}{
		{chat.Hands, "challenge", []string{"<bob>", "5 10 15 20", "hp=5", "best of: 3", `penalty="buys the duel"`}},
		{chat.Hands, "decide", []string{"<bob>", "buys the coffee", "hp=5"}},
		{chat.Hands, "leaderboard", []string{"the finger game", "strength", "season 2"}},
		{chat.Hands, "stats", []string{"<bob>", "duel"}},
		{chat.Hands, "practice", []string{"duel", "easy", "hp=5", "best of: 3"}},
		{chat.Hands, "tournament", []string{"duel", "league", "weekly", "hp=5", "best of: 3"}},
		{chat.Hands, "settings", []string{"dms", "off"}},
		{chat.Hands, "settings", []string{"block", "<bob>"}},
		{chat.Admin, "set", []string{"duel", "best of", "3"}},
		{chat.Admin, "reset", []string{"duel", "best of"}},
		{chat.Admin, "moderator", []string{"<bob>", "remove"}},
		{chat.Admin, "roles", []string{"gold", "123"}},
	} {
		var want string
		for _, order := range orders(line.parts) {
			typed := line.name + " " + strings.Join(order, " ")
			command, mistake := chat.CommandLine{Root: line.root, Text: text(typed)}.Parse(recognises)
			rules := slices.Sorted(strings.FieldsSeq(command.Arg(chat.OptRules)))
			delete(command.Args, chat.OptRules)
			got := fmt.Sprint(spell(command), rules)
			if want = cmp.Or(want, got); mistake != nil || got != want {
				t.Errorf("%q: got %q and mistake %+v, want %q", typed, got, mistake, want)
			}
		}
	}
}

func orders(parts []string) (all [][]string) {
	if len(parts) == 1 {
		return [][]string{parts}
	}
	for i, first := range parts {
		for _, rest := range orders(slices.Concat(parts[:i], parts[i+1:])) {
			all = append(all, append([]string{first}, rest...))
		}
	}
	return all
}

func TestMistakes(t *testing.T) {
	for typed, want := range map[string]chat.Mistake{
		"chalenge <bob>":  {Kind: chat.UnknownCommand, Word: "chalenge"},
		"void 42":         {Kind: chat.UnknownCommand, Word: "void"},
		"challenge @bob":  {Kind: chat.NotAMention, Word: "@bob", Command: chat.CmdChallenge},
		"rules duel more": {Kind: chat.ExtraWord, Word: "more", Command: chat.CmdRules},
	} {
		if _, got := (chat.CommandLine{Root: chat.Hands, Text: text(typed)}).Parse(recognises); got == nil || *got != want {
			t.Errorf("%q: got %+v, want %+v", typed, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range lines {
		f.Add(line.root == chat.Admin, line.typed)
	}
	f.Fuzz(func(t *testing.T, admin bool, typed string) {
		line := chat.CommandLine{Root: map[bool]chat.Root{false: chat.Hands, true: chat.Admin}[admin], Text: text(typed)}
		command, mistake := line.Parse(recognises)
		if mistake != nil || command.Name == "" {
			return
		}
		root, spec, ok := chat.Spec(command.Name)
		if !ok || root.Root != line.Root {
			t.Fatalf("/%s %q gave the command %q", line.Root, typed, command.Name)
		}
		mentions := len(command.Users)
		for name, value := range command.Args {
			mentions += len(value.Mentions)
			declared := slices.ContainsFunc(spec.Options, func(option chat.OptionSpec) bool { return option.Name == name })
			if !declared || strings.Count(value.Body, chat.MentionMark) != len(value.Mentions) {
				t.Fatalf("%q gave the option %s = %+v", typed, name, value)
			}
		}
		if mentions > len(line.Text.Mentions) {
			t.Fatalf("%q gained a mention", typed)
		}
	})
}
