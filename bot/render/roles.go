package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"

	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// Achievements lists what can earn a role, the highest first.
var Achievements = func() (all []store.Achievement) {
	for _, tier := range slices.Backward(rating.Tiers) {
		all = append(all, store.Achievement(tier.String()))
	}
	return slices.Insert(all, 0, store.Championship)
}()

func achievementBadge(achievement store.Achievement) games.Value {
	for _, tier := range rating.Tiers {
		if tier.String() == string(achievement) {
			return Tier(tier)
		}
	}
	return games.Say("roles.champion", nil)
}

var rolesCommand = prose.Span{Span: chat.Usage{Name: chat.CmdRoles}}

// RolesOnlyOnDiscord refuses the command where there are no roles.
func (r Renderer) RolesOnlyOnDiscord() chat.Card { return r.Answer("roles.only_discord", nil) }

// RolesHowTo says how a role is chosen.
func (r Renderer) RolesHowTo() chat.Card {
	return r.Answer("roles.how_to", games.Args{"Command": rolesCommand})
}

func (r Renderer) permit(seen chat.ServerRoles) chat.Card {
	return r.Answer("roles.permit", games.Args{"Address": prose.Span{Span: chat.Address(seen.PermitURL)}})
}

// UnfitRole says why the admin who asked may not choose a role, and reports false if they may.
func (r Renderer) UnfitRole(seen chat.ServerRoles, id chat.RoleID) (chat.Card, bool) {
	role, exists := seen.All[id]
	switch {
	case !exists || role.Reserved:
		return r.Answer("roles.reserved", nil), true
	case role.Moderates:
		return r.Answer("roles.moderates", nil), true
	case !role.AskerCanGive:
		return r.Answer("roles.not_yours", nil), true
	case seen.PermitURL != "":
		return r.permit(seen), true
	case !role.BotCanGive:
		return r.Answer("roles.above_me", nil), true
	}
	return chat.Card{}, false
}

// RoleRewards lists a server's roles, each with a button that stops it.
func (r Renderer) RoleRewards(awards []store.RoleReward, seen chat.ServerRoles) chat.Card {
	card := r.Titled(r.Text("roles.title", nil))
	for _, achievement := range Achievements {
		at := slices.IndexFunc(awards, func(award store.RoleReward) bool { return award.Achievement == achievement })
		if at < 0 {
			continue
		}
		role, exists := seen.All[chat.RoleID(awards[at].Role)]
		if !exists || role.Moderates {
			continue // its job is about to stop it, and to say so
		}
		row := chat.Section{Lines: []chat.Line{r.Writer.Line(games.Facts.Of(achievementBadge(achievement), prose.Span{Span: chat.Strong("@" + role.Name)}))}}
		if !role.BotCanGive && seen.PermitURL == "" {
			row.Lines = append(row.Lines, r.Line("roles.above_me", nil))
		}
		row.Beside = new(r.Button(games.Say("roles.stop", nil), chat.Ordinary, button.Button{Action: button.Roles, Arg: string(achievement)}))
		card.Sections = append(card.Sections, row)
	}
	if seen.PermitURL != "" {
		card.Sections = append(card.Sections, r.permit(seen).Sections...)
	}
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: append(r.RolesHowTo().Sections[0].Lines, r.Line("roles.explained", nil))})
	return card
}

// RoleTrouble is the DM to the admin who chose the roles.
func (r Renderer) RoleTrouble(trouble *store.RoleTrouble) chat.Card {
	return r.Titled(trouble.ServerName, chat.Section{Lines: []chat.Line{
		r.Writer.Line(roleLogLine(trouble.What, trouble.Achievement, "")), r.Line("roles.see_there", games.Args{"Command": rolesCommand}),
	}})
}

// roleLogLine words what the admin log records of roles.
func roleLogLine(action store.LogAction, achievement store.Achievement, admin games.Literal) games.Phrase {
	with := games.Args{"Admin": admin, "Honour": achievementBadge(achievement)}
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
