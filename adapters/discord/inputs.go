package discord

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// interactionInput reports false for a repeat, or a kind of interaction that the bot never asks for.
func (a *Adapter) interactionInput(event *interaction, self chat.UserID) (chat.Input, bool) {
	id, ok := parseSnowflake(event.ID)
	if !ok {
		return chat.Input{}, false
	}
	input := chat.Input{
		Platform: name, ID: event.ID, Time: id.time(), Reach: event.reach(), ServerLocale: serverLocale(event.GuildLocale, event.Guild.Features),
	}
	reply := &responder{adapter: a, kind: event.Type, id: event.ID, webhook: webhook{event.ApplicationID, event.Token}}
	channelID := cmp.Or(event.ChannelID, event.Channel.ID)
	reply.guest, reply.place.direct = input.Reach == chat.AsGuest, input.Direct()
	if event.GuildID == "" {
		input.Channel, input.User = directChannel(channelID), event.User.toChat(self)
	} else {
		input.Channel, input.User = chat.ChannelID(channelID), event.Member.User.toChat(self)
		input.Muted = !event.Member.Permissions.allow(toSendIn(event.Channel))
		reply.place.server, reply.place.noFiles = event.GuildID, !event.AppPermissions.allow(attachFiles)
	}
	input.User.Locale, reply.place.appLocale = event.Locale, event.Locale
	if input.Reach == chat.InServer {
		input.Server, input.User.Nickname, input.User.Roles = event.GuildID, event.Member.Nick, event.Member.Roles
		input.CannotPost = event.AppPermissions.cannotPostIn(event.Channel)
		if event.Channel.isThread() {
			input.Parent = event.Channel.ParentID
		}
		if event.Channel.isVoice() {
			a.voiceChannels.Add(input.Channel, struct{}{})
		}
		event.Data.Resolved.inServer = true
		reply.admin = event.Member.Permissions.allow(manageServer)
		input.SeemsAdmin = reply.admin
	}

	switch event.Type {
	case discordgo.InteractionMessageComponent:
		reply.press = event.pressIn(input.Channel)
		reply.press.Chosen = event.Data.Resolved.selection(event.Data.ComponentType, event.Data.Values, self)
		input.Action = reply.press
	case discordgo.InteractionModalSubmit:
		reply.press = event.pressIn(input.Channel) // the bot opens a form only from a press, whose message comes again
		input.Action = event.Data.submission(reply.press.On, self)
	case discordgo.InteractionApplicationCommand:
		input.Action = event.Data.commandAction(self)
	case discordgo.InteractionApplicationCommandAutocomplete:
		command, focus, _ := event.Data.command(self)
		input.Action = chat.Completion{Command: command, Focus: focus}
	default:
		return chat.Input{}, false
	}

	if repeat, _ := a.seen.ContainsOrAdd(id, struct{}{}); repeat {
		return chat.Input{}, false
	}
	reply.channel = input.Channel
	reply.watchDeadline()
	input.Reply = reply
	return input, true
}

func (event *interaction) pressIn(channel chat.ChannelID) chat.Press {
	press := chat.Press{Button: event.Data.CustomID, On: chat.Private, Current: hasButton(event.Message.Components, event.Data.CustomID)}
	if event.Message.Flags&discordgo.MessageFlagsEphemeral == 0 {
		press.On, press.Message = chat.Posted, chat.Message{Channel: channel, ID: event.Message.ID}
		press.Announced = event.Message.ApplicationID != ""
	}
	return press
}

// serverLocale is empty for a server that has none of its own: only a Community can choose, and Discord says en-US for the rest.
func serverLocale(locale chat.Locale, features []string) chat.Locale {
	if locale == "en-US" && features != nil && !slices.Contains(features, "COMMUNITY") {
		return ""
	}
	return locale
}

// commandAction hands over a command that is not in the table as words, for the bot to explain.
// A client can hold one from another version for a while.
func (d interactionData) commandAction(self chat.UserID) chat.Action {
	command, _, known := d.command(self)
	if known {
		return command
	}
	return chat.CommandLine{Root: chat.Root(d.Name), Text: chat.Text{Body: string(command.Name)}}
}

// command returns the command and the option that is being typed, and whether the table has it.
func (d interactionData) command(self chat.UserID) (command chat.Command, focus chat.OptionName, known bool) {
	command.Args = map[chat.OptionName]chat.Text{}
	if d.TargetID != "" {
		command.Name, known = userMenuCommand(d.Name)
		command.Users = []chat.User{d.Resolved.user(d.TargetID, self)}
		return command, "", known
	}
	if len(d.Options) == 0 {
		return command, "", false
	}
	command.Name = chat.CommandName(d.Options[0].Name)
	root, spec, known := chat.Spec(command.Name)
	for _, option := range spec.Options {
		for _, slot := range slotNames(option) {
			for _, given := range d.Options[0].Options {
				switch {
				case given.Name != slot:
					continue
				case option.People > 0:
					command.Users = append(command.Users, d.Resolved.user(chat.UserID(given.Value), self))
				default:
					command.Args[option.Name] = d.Resolved.text(given.Value, self)
				}
				if given.Focused {
					focus = option.Name
				}
			}
		}
	}
	return command, focus, known && string(root.Root) == d.Name
}

func (r resolved) user(id, self chat.UserID) chat.User {
	account, described := r.Users[id]
	account.ID = id
	found := account.toChat(self)
	if membership, isMember := r.Members[id]; r.inServer {
		found.Nickname, found.Absent = membership.Nick, described && !isMember
	}
	return found
}

// tag matches Discord's angle-bracket markup: a sign, then an id or a name.
var tag = regexp.MustCompile(`<(@[!&]?|#)(\d{1,20})>|<(a?:|/)([\pL\pN_ -]+):\d+>|<(t:)(-?\d{1,12})(?::[a-zA-Z])?>`)

// text undoes the markup that Discord's client puts into what someone types.
func (r resolved) text(typed string, self chat.UserID) chat.Text {
	var text chat.Text
	text.Body = tag.ReplaceAllStringFunc(strings.ReplaceAll(typed, chat.MentionMark, ""), func(found string) string {
		parts := tag.FindStringSubmatch(found)
		sign, value := cmp.Or(parts[1], parts[3], parts[5]), cmp.Or(parts[2], parts[4], parts[6])
		switch sign {
		case "@", "@!":
			text.Mentions = append(text.Mentions, r.user(chat.UserID(value), self))
			return chat.MentionMark
		case "@&":
			return "@" + r.Roles[value].or("role")
		case "#":
			return "#" + r.Channels[value].or("channel")
		case "/":
			return "/" + value
		case "t:":
			unix, _ := strconv.ParseInt(value, 10, 64)
			return time.Unix(unix, 0).UTC().Format("2 Jan 2006 15:04 MST")
		}
		return ":" + value + ":"
	})
	return text
}

func (n named) or(fallback string) string {
	return cmp.Or(strings.ReplaceAll(n.Name, chat.MentionMark, ""), fallback)
}
