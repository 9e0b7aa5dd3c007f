package slack

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"handplay/bot/chat"
)

var (
	// markup is a mention or a link: <target> or <target|label>.
	markup   = regexp.MustCompile(`<([^<>|\s]+)(?:\|([^<>]*))?>`)
	entities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
	tidy     = strings.NewReplacer("\u00a0", " ", chat.MentionMark, "")
)

func unescape(text string) string { return tidy.Replace(entities.Replace(text)) }

// readText turns Slack's form of a message back into what was typed.
func (w *workspace) readText(ctx context.Context, sender, text string) chat.Text {
	body, named := parseText(text)
	return chat.Text{Body: body, Mentions: w.users(ctx, sender, named)}
}

// parseText finds markup before it undoes escapes, so that typed brackets never make a mention.
func parseText(text string) (string, []namedUser) {
	var body strings.Builder
	var named []namedUser
	done := 0
	for _, found := range markup.FindAllStringIndex(text, -1) {
		body.WriteString(unescape(text[done:found[0]]))
		done = found[1]
		target, label, _ := strings.Cut(unescape(text[found[0]+1:done-1]), "|")
		if id, ok := strings.CutPrefix(target, "@"); ok && isUser(id) {
			named = append(named, namedUser{id, label})
			body.WriteString(chat.MentionMark)
		} else {
			body.WriteString(asTyped(target, label))
		}
	}
	body.WriteString(unescape(text[done:]))
	return body.String(), named
}

func asTyped(target, label string) string {
	if id, ok := strings.CutPrefix(target, "#"); ok {
		return "#" + cmp.Or(label, id)
	}
	if group, ok := strings.CutPrefix(target, "!"); ok {
		return "@" + strings.TrimPrefix(cmp.Or(label, group), "@")
	}
	return cmp.Or(label, target)
}
