package discord

import (
	"bytes"
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"handplay/bot/chat"
)

// These types hold only the parts of Discord's events that the adapter reads. discordgo's cannot decode a press on version 2 components.

type user struct {
	ID         chat.UserID `json:"id"`
	Username   string      `json:"username"`
	GlobalName string      `json:"global_name"`
	Bot        bool        `json:"bot"`
}

func (u user) toChat(self chat.UserID) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(u.GlobalName, u.Username), Username: u.Username, Bot: u.Bot || u.ID == self, Self: u.ID == self}
}

type channel struct {
	ID       string                `json:"id"`
	Type     discordgo.ChannelType `json:"type"`
	ParentID chat.ChannelID        `json:"parent_id"` // of any other channel than a thread, its category
	Thread   struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (c channel) isThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

func (c channel) isVoice() bool {
	return c.Type == discordgo.ChannelTypeGuildVoice || c.Type == discordgo.ChannelTypeGuildStageVoice
}

type interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        chat.ServerID             `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Context        int                       `json:"context"`
	Locale         chat.Locale               `json:"locale"`
	GuildLocale    chat.Locale               `json:"guild_locale"`
	Channel        channel                   `json:"channel"`
	AppPermissions permissions               `json:"app_permissions,string"`
	User           user                      `json:"user"`
	Guild          struct {
		Features []string `json:"features"`
	} `json:"guild"`
	Installations struct {
		Server string `json:"0"`
	} `json:"authorizing_integration_owners"`
	Member struct {
		User        user          `json:"user"`
		Nick        string        `json:"nick"`
		Roles       []chat.RoleID `json:"roles"`
		Permissions permissions   `json:"permissions,string"`
	} `json:"member"`
	Message struct {
		ID         chat.MessageID         `json:"id"`
		Flags      discordgo.MessageFlags `json:"flags"`
		Components json.RawMessage        `json:"components"`
		// ApplicationID is set on the answer to an interaction.
		ApplicationID string `json:"application_id"`
	} `json:"message"`
	Data interactionData `json:"data"`
}

// reach takes a DM for the bot's own only when Discord says so, since secrets are shown there.
func (i *interaction) reach() chat.Reach {
	switch {
	case i.Context == inBotDM:
		return chat.InBotDM
	case i.Context == amongPeople, i.Installations.Server == "":
		return chat.AsGuest
	case i.GuildID == "":
		return chat.InBotDM
	}
	return chat.InServer
}

// hasButton reports whether the button is among a message's components.
func hasButton(raw json.RawMessage, button chat.ButtonID) bool {
	// Nearly every press ends here, with nothing decoded. A text cannot match, since its quotes are escaped.
	if bytes.Contains(raw, []byte(`"custom_id":"`+button+`"`)) {
		return true
	}
	var list components
	return json.Unmarshal(raw, &list) == nil && list.have(button)
}

// components is what a message holds, or what one of its components does.
type components []struct {
	CustomID chat.ButtonID `json:"custom_id"`
	Beside   struct {
		CustomID chat.ButtonID `json:"custom_id"`
	} `json:"accessory"`
	Inner components `json:"components"`
}

func (list components) have(button chat.ButtonID) bool {
	for _, component := range list {
		if component.CustomID == button || component.Beside.CustomID == button || component.Inner.have(button) {
			return true
		}
	}
	return false
}

type interactionData struct {
	CustomID chat.ButtonID `json:"custom_id"`
	Name     string        `json:"name"`
	TargetID chat.UserID   `json:"target_id"`
	Options  []givenOption `json:"options"`
	Resolved resolved      `json:"resolved"`

	// These two are a component's, and Fields a modal's.
	ComponentType componentType `json:"component_type"`
	Values        []string      `json:"values"`
	Fields        []struct {
		Input struct {
			Type     componentType `json:"type"`
			CustomID string        `json:"custom_id"`
			Value    string        `json:"value"`
			Values   []string      `json:"values"`
		} `json:"component"`
	} `json:"components"`
}

type givenOption struct {
	Name    string        `json:"name"`
	Value   string        `json:"value"`
	Focused bool          `json:"focused"`
	Options []givenOption `json:"options"`
}

// resolved describes what an input mentions.
type resolved struct {
	Users    map[chat.UserID]user   `json:"users"`
	Members  map[chat.UserID]member `json:"members"`
	Roles    map[string]named       `json:"roles"`
	Channels map[string]named       `json:"channels"`

	inServer bool
}

type member struct {
	Nick string `json:"nick"`
}

type named struct {
	Name string `json:"name"`
}

type typedMessage struct {
	ID        string                `json:"id"`
	Type      discordgo.MessageType `json:"type"`
	GuildID   string                `json:"guild_id"`
	ChannelID string                `json:"channel_id"`
	Author    user                  `json:"author"`
	Content   string                `json:"content"`
	Mentions  []user                `json:"mentions"`
	Edited    time.Time             `json:"edited_timestamp"`
}

type guild struct {
	ID          chat.ServerID `json:"id"`
	Unavailable bool          `json:"unavailable"`
}

type ready struct {
	Shard  [2]int  `json:"shard"`
	User   user    `json:"user"`
	Guilds []guild `json:"guilds"`
}
