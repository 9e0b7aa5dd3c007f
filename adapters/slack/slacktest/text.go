package slacktest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	escaper   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	unescaper = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
	// Slack turns every emoji into its shortcode; these are the hands.
	shortcodes = strings.NewReplacer(
		"✊", ":fist:", "✋", ":hand:", "🖐", ":raised_hand_with_fingers_splayed:", "👊", ":facepunch:",
		"👍", ":+1:", "✌", ":v:", "☝", ":point_up:", "👆", ":point_up_2:", "👉", ":point_right:", "👈", ":point_left:",
		"🖕", ":middle_finger:", "🤙", ":call_me_hand:", "🤘", ":the_horns:", "🤟", ":i_love_you_hand_sign:", "\ufe0f", "",
		"🏻", ":skin-tone-2:", "🏼", ":skin-tone-3:", "🏽", ":skin-tone-4:", "🏾", ":skin-tone-5:", "🏿", ":skin-tone-6:")

	typedEntity = regexp.MustCompile(`https?://\S+|\B[@#][\pL\d_-]+(?:\.[\pL\d_-]+)*`)
	// emphasis is a pair of marks around words, and not within one.
	emphasis = regexp.MustCompile(`(^|[\s\pP])(?:\*([^*\n]+)\*|_([^_\n]+)_|~([^~\n]+)~|\x60([^\x60\n]+)\x60)($|[\s\pP])`)
	markup   = regexp.MustCompile(`<[^<>\n]+>|\B@(?:channel|here|everyone)\b`)
)

func isBroadcast(name string) bool { return name == "channel" || name == "here" || name == "everyone" }

// escapeTyped encodes what a person typed. Mentions in commands carry the name as well.
func (w *Workspace) escapeTyped(text string, withNames bool) string {
	return typedEntity.ReplaceAllStringFunc(shortcodes.Replace(escaper.Replace(text)), func(word string) string {
		name := word[1:]
		switch u, c := w.users[name], w.channels[name]; {
		case word[0] == 'h':
			return "<" + word + ">"
		case word[0] == '#' && c != nil:
			return "<#" + c.ID + "|" + name + ">"
		case word[0] == '#':
			return word
		case isBroadcast(name):
			return "<!" + name + ">"
		case u != nil && withNames:
			return "<@" + u.ID + "|" + name + ">"
		case u != nil:
			return "<@" + u.ID + ">"
		}
		return word
	})
}

func (p *page) addLine(raw, read string) { p.raw, p.read = append(p.raw, raw), append(p.read, read) }

func (p *page) addMrkdwn(text string, verbatim bool) { p.addLine(text, p.readMrkdwn(text, verbatim)) }

// readMrkdwn resolves emphasis, mentions, links and dates, and notes the pings. Emoji shortcodes stay as they are.
func (p *page) readMrkdwn(text string, verbatim bool) string {
	for strings.ContainsAny(text, "*_~`") && emphasis.MatchString(text) {
		text = emphasis.ReplaceAllString(text, "$1$2$3$4$5$6")
	}
	if !strings.ContainsAny(text, "<@&") {
		return text
	}
	return unescaper.Replace(markup.ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '@' {
			if !verbatim {
				p.ping(token[1:])
			}
			return token
		}
		target, label, _ := strings.Cut(token[1:len(token)-1], "|")
		switch {
		case strings.HasPrefix(target, "@"):
			return escaper.Replace(p.mention(target[1:]))
		case strings.HasPrefix(target, "#"):
			return p.channelName(target[1:])
		case strings.HasPrefix(target, "!date^"):
			parts := strings.Split(target, "^")
			if seconds, err := strconv.ParseInt(parts[1], 10, 64); err == nil && len(parts) > 2 {
				return p.date(seconds, parts[2])
			}
		case strings.HasPrefix(target, "!") && isBroadcast(target[1:]):
			p.ping(target[1:])
			return "@" + target[1:]
		}
		return cmp.Or(label, target)
	}))
}

func (p *page) ping(who string) {
	if !slices.Contains(p.pings, who) {
		p.pings = append(p.pings, who)
	}
}

func (p *page) mention(id string) string {
	p.ping(id)
	if u := p.s.users[id]; u != nil {
		return "@" + u.DisplayName
	}
	return "@" + id
}

func (p *page) channelName(id string) string {
	if c := p.s.channels[id]; c != nil {
		return "#" + c.Name
	}
	return "#" + id
}

var dateLayouts = map[string]string{
	"{date_num}": time.DateOnly, "{date_slash}": "01/02/2006", "{time}": "3:04 PM", "{time_secs}": "3:04:05 PM",
	"{date}": "January 2, 2006", "{date_pretty}": "January 2, 2006",
	"{date_short}": "Jan 2, 2006", "{date_short_pretty}": "Jan 2, 2006",
	"{date_long}": "Monday, January 2, 2006", "{date_long_pretty}": "Monday, January 2, 2006",
}

func (p *page) date(seconds int64, format string) string {
	t := time.Unix(seconds, 0).UTC()
	for token, layout := range dateLayouts {
		if strings.Contains(format, token) {
			format = strings.ReplaceAll(format, token, t.Format(layout))
		}
	}
	left := t.Sub(p.s.opts.Now()).Round(time.Second)
	if left < 0 {
		return strings.ReplaceAll(format, "{ago}", left.Abs().String()+" ago")
	}
	return strings.ReplaceAll(format, "{ago}", "in "+left.String())
}
