package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// PingSetting is whether someone has pings on in the channel where they are.
type PingSetting int

// The settings. Pings are unavailable outside a server's channels.
const (
	PingsUnavailable PingSetting = iota
	PingsOff
	PingsOn
)

func (r Renderer) pingsOnButton() chat.Button {
	return r.CommandButton(games.Say("lobby.ping_me", nil), chat.Ordinary, chat.CmdSettings, "pings", games.On)
}

func (r Renderer) pingsOffButton() chat.Button {
	return r.CommandButton(games.Say("lobby.stop_pings", nil), chat.Ordinary, chat.CmdSettings, "pings", games.Off)
}

// pingSetting is the part of the settings card that is about pings.
func (r Renderer) pingSetting(setting PingSetting) chat.Section {
	switch setting {
	case PingsOn:
		return chat.Section{Lines: []chat.Line{r.Line("lobby.setting_on", nil)}, Beside: new(r.pingsOffButton())}
	case PingsOff:
		return chat.Section{Lines: []chat.Line{r.Line("lobby.setting_off", nil)}, Beside: new(r.pingsOnButton())}
	default:
		return r.Section("lobby.pings_need_channel", nil)
	}
}

// PingsSwitched answers someone who has turned pings on or off in a channel.
func (r Renderer) PingsSwitched(on, challengesOff bool) chat.Card {
	switch {
	case !on:
		return r.Paragraph([]chat.Line{r.Line("lobby.pings_off", nil)}, r.pingsOnButton())
	case challengesOff:
		take := r.CommandButton(games.Say("button.challenges_on", nil), chat.Primary, chat.CmdSettings, "challenges", games.On)
		return r.Paragraph([]chat.Line{r.Line("lobby.pings_on_hold", nil)}, take, r.pingsOffButton())
	}
	return r.Paragraph([]chat.Line{r.Line("lobby.pings_on", nil)}, r.pingsOffButton())
}

// PingsStopped answers someone who has turned pings off on a whole server.
func (r Renderer) PingsStopped() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("lobby.pings_stopped", nil)}, r.pingsOnButton())
}

func (r Renderer) tooManyPingChannels(channels []store.ChannelID) chat.Card {
	line := r.Line("lobby.too_many_channels", games.Args{"Channels": ListOf(games.And, channels, Channel)})
	return r.Paragraph([]chat.Line{line}, r.Button(games.Say("lobby.stop_all_pings", nil), chat.Ordinary, button.Button{Action: button.StopPings}))
}

// LobbyPing tells subscribers of a lobby. It leads to the board, where they see the terms before they join.
func (r Renderer) LobbyPing(lobby *store.Contest, game games.Game, people People, host store.PlayerNo, pinged []store.PlayerNo) chat.Card {
	words := r.Line("lobby.ping", games.Args{
		"Icon": game.Info().Icon, "Players": r.Mentions(people, pinged), "Host": r.unmentioned(people, host), "Game": game.Info().Title(),
	})
	card := r.Paragraph([]chat.Line{r.Linked(words, lobby)}, r.pingsOffButton())
	card.Notify, card.Urgency = people.Users(pinged), chat.SpectatorsWait
	return card
}

// LobbyOffer shows a waiting lobby, with its terms, to someone who was about to open one like it.
func (m *MatchCards) LobbyOffer() chat.Card {
	r, info := m.full, m.Game.Info()
	waiting := r.Line("lobby.waiting", games.Args{"Icon": info.Icon, "Host": games.Seat(1), "Game": info.Title()})
	lines := append([]chat.Line{r.Linked(waiting, m.Contest)}, r.stakes(m.Game, m.Contest.Terms, r.author(m.Contest.Terms, m.People))...)
	own := r.Button(games.Say("lobby.open_own", nil), chat.Ordinary, button.Button{Action: button.OwnLobby, Arg: string(info.ID)})
	return r.Paragraph(lines, append(r.Buttons(m.Contest.ID, button.Join), own)...)
}

// whileWaiting holds the buttons of a lobby that nobody has joined.
func (m *MatchCards) whileWaiting() []chat.Button {
	r := m.full
	practice := r.CommandButton(games.Say("lobby.practice", nil), chat.Ordinary, chat.CmdPractice, string(m.Contest.Terms.Game))
	return []chat.Button{practice, r.pingsOnButton()}
}
