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

// NeedManageRoles gives the link that lets the bot manage roles.
func (r Renderer) NeedManageRoles(seen chat.ServerRoles) chat.Card {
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
		return r.NeedManageRoles(seen), true
	case !role.BotCanGive:
		return r.Answer("roles.above_me", nil), true
	}
	return chat.Card{}, false
}

// roleColours follow the achievements' icons.
var roleColours = map[store.Achievement]int{
	store.Championship: 0xE67E22, "legend": 0x9B59B6, "diamond": 0x3498DB, "gold": 0xF1C40F, "silver": 0xA8B3BD, "bronze": 0xA8683A, "rookie": 0x2ECC71,
}

// NewRoles describes a role for each achievement. The highest is first, as Discord ranks an older role above a newer one.
func (r Renderer) NewRoles() (roles []store.NewRole) {
	for _, achievement := range Achievements {
		roles = append(roles, store.NewRole{Achievement: achievement, Name: r.Facts(achievementBadge(achievement)), Colour: roleColours[achievement]})
	}
	return roles
}

func (r Renderer) createRolesButton(style chat.Style) chat.Button {
	return r.Button(games.Say("roles.create", nil), style, button.Button{Action: button.Roles, N: button.CreateRoles})
}

func roleName(role chat.Role) prose.Span { return prose.Span{Span: chat.Strong("@" + role.Name)} }

// ConfirmRole says what could not be checked about an existing role, and offers the safe alternative.
func (r Renderer) ConfirmRole(achievement store.Achievement, id chat.RoleID, seen chat.ServerRoles) chat.Card {
	confirm := button.Button{Action: button.Roles, N: button.ChooseRole, Arg: string(achievement) + " " + string(id)}
	return r.Paragraph([]chat.Line{
		r.Line("roles.confirm", games.Args{"Role": roleName(seen.All[id]), "Honour": achievementBadge(achievement)}),
		r.Line("roles.unchecked", nil),
	}, r.Button(games.Say("button.confirm", nil), chat.Danger, confirm), r.createRolesButton(chat.Ordinary))
}

// RoleRewards lists a server's roles, each with a button that stops it, and offers to make those that it lacks.
func (r Renderer) RoleRewards(roles store.Roles, seen chat.ServerRoles) chat.Card {
	card := r.Titled(r.Text("roles.title", nil))
	for _, achievement := range Achievements {
		at := slices.IndexFunc(roles.Rewards, func(reward store.RoleReward) bool { return reward.Achievement == achievement })
		if at < 0 {
			continue
		}
		role, exists := seen.All[chat.RoleID(roles.Rewards[at].Role)]
		if !exists || role.Moderates {
			continue // its job is about to stop it, and to say so
		}
		label := games.Facts.Of(achievementBadge(achievement), roleName(role))
		if role.Name == r.Facts(achievementBadge(achievement)) {
			label = games.Facts.Of(roleName(role))
		}
		row := chat.Section{Lines: []chat.Line{r.Writer.Line(label)}}
		if !role.BotCanGive && seen.PermitURL == "" {
			row.Lines = append(row.Lines, r.Line("roles.above_me", nil))
		}
		row.Beside = new(r.Button(games.Say("roles.stop", nil), chat.Ordinary, button.Button{Action: button.Roles, Arg: string(achievement)}))
		card.Sections = append(card.Sections, row)
	}
	if seen.PermitURL != "" {
		card.Sections = append(card.Sections, r.NeedManageRoles(seen).Sections...)
	}
	switch {
	case len(roles.ToCreate) > 0:
		show := r.Button(games.Say("roles.show", nil), chat.Primary, button.Button{Action: button.Roles})
		card.Sections = append(card.Sections, r.Paragraph([]chat.Line{r.Line("roles.creating", nil)}, show).Sections...)
	case len(roles.Rewards) < len(Achievements):
		card.Sections = append(card.Sections, r.Paragraph([]chat.Line{r.Line("roles.offer", nil)}, r.createRolesButton(chat.Primary)).Sections...)
	}
	notes := []chat.Line{r.Line("roles.explained", nil), r.Line("roles.or_choose", games.Args{"Command": rolesCommand})}
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: notes, Buttons: Rows([]chat.Button{r.SetupButton()})})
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
	case store.DidCreateRoles:
		return games.Say("roles.created", with)
	case store.RoleNotCreated:
		return games.Say("roles.not_created", with)
	case store.RoleDeleted:
		return games.Say("roles.deleted", with)
	case store.RoleModerates:
		return games.Say("roles.empowered", with)
	default:
		return games.Say("roles.refused", nil)
	}
}
