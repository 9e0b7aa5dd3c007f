package prose

import (
	"slices"
	"strings"

	"handplay/bot/chat"
)

// codeSpan shows something to type. One of the bot's commands, such as "/hands challenge @bob duel",
// becomes a Usage, so that each platform can show it in the form that works there. A word goes to the option that it names, as in
// "season:2", or else to the next option for people or for text.
func codeSpan(text string) chat.Span {
	if !strings.HasPrefix(text, "/") {
		return chat.Code(text)
	}
	words := strings.Fields(text)
	if len(words) < 2 || strings.Contains(text, "[") {
		return chat.Code(text)
	}
	root, command, known := chat.Spec(chat.CommandName(words[1]))
	if !known || words[0] != "/"+string(root.Root) {
		return chat.Code(text)
	}
	usage, left := chat.Usage{Name: command.Name}, command.OnOneLine()
	for words = words[2:]; len(words) > 0; words = words[1:] {
		name, value, _ := strings.Cut(words[0], ":")
		at := slices.IndexFunc(left, func(option chat.OptionSpec) bool { return string(option.Name) == name && value != "" })
		if at < 0 {
			value = words[0]
			at = slices.IndexFunc(left, func(option chat.OptionSpec) bool { return option.People > 0 == strings.HasPrefix(value, "@") })
		}
		if at < 0 {
			return chat.Code(text)
		}
		if left[at].Rest {
			value, words = strings.Join(append([]string{value}, words[1:]...), " "), words[:1]
		}
		usage.Args, left = append(usage.Args, chat.Argument{Option: left[at].Name, Value: value}), slices.Delete(left, at, at+1)
	}
	return usage
}
