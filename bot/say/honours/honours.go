// Package honours makes the cards of a server's roles for tiers and for its champion.
package honours

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// All lists what can earn a role, the highest first.
var All = func() (all []store.Honour) {
	for _, tier := range slices.Backward(rating.Tiers) {
		all = append(all, store.Honour(tier.String()))
	}
	return slices.Insert(all, 0, store.Championship)
}()

// Voice makes them in one language.
type Voice struct{ kit.Voice }

// In returns the voice of a locale.
func In(locale chat.Locale) Voice { return Voice{kit.In(locale)} }

func badge(honour store.Honour) games.Value {
	for _, tier := range rating.Tiers {
		if tier.String() == string(honour) {
			return kit.Tier(tier)
		}
	}
	return games.Say("roles.champion", nil)
}

var command = prose.Run{Run: chat.Usage{Name: chat.CmdRoles}}

// OnlyOnDiscord refuses the command where there are no roles.
func (v Voice) OnlyOnDiscord() chat.Card { return v.Answer("roles.only_discord", nil) }

// HowTo says how a role is chosen.
func (v Voice) HowTo() chat.Card { return v.Answer("roles.how_to", games.Args{"Command": command}) }

func (v Voice) permit(seen chat.ServerRoles) chat.Card {
	return v.Answer("roles.permit", games.Args{"Address": prose.Run{Run: chat.Address(seen.PermitURL)}})
}

// Unfit says why the admin who asked may not choose a role, and reports false if they may.
func (v Voice) Unfit(seen chat.ServerRoles, id chat.RoleID) (chat.Card, bool) {
	role, exists := seen.All[id]
	switch {
	case !exists || role.Reserved:
		return v.Answer("roles.reserved", nil), true
	case role.Moderates:
		return v.Answer("roles.moderates", nil), true
	case !role.AskerCanGive:
		return v.Answer("roles.not_yours", nil), true
	case seen.PermitURL != "":
		return v.permit(seen), true
	case !role.BotCanGive:
		return v.Answer("roles.above_me", nil), true
	}
	return chat.Card{}, false
}

// Awards lists a server's roles, each with a button that stops it.
func (v Voice) Awards(awards []store.Award, seen chat.ServerRoles) chat.Card {
	card := v.Titled(v.Text("roles.title", nil))
	for _, honour := range All {
		at := slices.IndexFunc(awards, func(award store.Award) bool { return award.Honour == honour })
		if at < 0 {
			continue
		}
		role, exists := seen.All[chat.RoleID(awards[at].Role)]
		if !exists || role.Moderates {
			continue // its job is about to stop it, and to say so
		}
		row := chat.Section{Lines: []chat.Line{v.Writer.Line(games.Facts.Of(badge(honour), prose.Run{Run: chat.Strong("@" + role.Name)}))}}
		if !role.BotCanGive && seen.PermitURL == "" {
			row.Lines = append(row.Lines, v.Line("roles.above_me", nil))
		}
		row.Beside = new(v.Press(games.Say("roles.stop", nil), chat.Ordinary, button.Button{Action: button.Roles, Arg: string(honour)}))
		card.Sections = append(card.Sections, row)
	}
	if seen.PermitURL != "" {
		card.Sections = append(card.Sections, v.permit(seen).Sections...)
	}
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: append(v.HowTo().Sections[0].Lines, v.Line("roles.explained", nil))})
	return card
}

// Trouble is the DM to the admin who chose the roles.
func (v Voice) Trouble(trouble *store.RoleTrouble) chat.Card {
	return v.Titled(trouble.ServerName, chat.Section{Lines: []chat.Line{
		v.Writer.Line(Deed(trouble.What, trouble.Honour, "")), v.Line("roles.see_there", games.Args{"Command": command}),
	}})
}

// Deed words what the admin log records of roles.
func Deed(action store.LogAction, honour store.Honour, admin games.Literal) games.Phrase {
	with := games.Args{"Admin": admin, "Honour": badge(honour)}
	switch action {
	case store.DidAward:
		return games.Say("roles.awarded", with)
	case store.DidStopAward:
		return games.Say("roles.stopped", with)
	case store.RoleDeleted:
		return games.Say("roles.deleted", with)
	case store.RoleModerates:
		return games.Say("roles.empowered", with)
	default:
		return games.Say("roles.refused", nil)
	}
}
