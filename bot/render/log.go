package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// longestValue keeps a page of penalties to one screen.
const longestValue = 30

// Log shows a page of what admins did.
func (r Renderer) Log(entries []*store.LogEntry, more bool, catalog games.Catalog, people People) chat.Card {
	if len(entries) == 0 {
		return r.Answer("audit.empty", nil)
	}
	var page chat.Section
	for _, entry := range entries {
		page.Lines = append(page.Lines, r.Writer.Line(games.Facts.Of(Date(entry.At), r.entryLine(entry, catalog, people))))
	}
	if more {
		page.Buttons = Rows(r.Buttons(entries[len(entries)-1].Seq, button.OlderLog))
	}
	return r.Titled(r.Text("audit.title", nil), page)
}

func (r Renderer) entryLine(entry *store.LogEntry, catalog games.Catalog, people People) games.Phrase {
	args := games.Args{
		"Admin": r.ShownName(people, entry.Admin), "Player": r.ShownName(people, entry.Player), "Game": gameTitle(catalog, entry.Game),
		"Rule": games.Literal(entry.Rule), "Value": ruleValue(prose.Clip(entry.Value, longestValue)), "Channel": Channel(entry.Channel), "ID": games.Literal(ID(entry.Subject)),
	}
	switch entry.Action {
	case store.DidSet:
		return games.Say("audit.set", args)
	case store.DidReset:
		return games.Say("audit.reset", args)
	case store.DidAllow:
		return games.Say("audit.allow", args)
	case store.DidDisallow:
		return games.Say("audit.disallow", args)
	case store.DidAllowAll:
		return games.Say("audit.allow_all", args)
	case store.DidEnd:
		return games.Say("audit.end", args)
	case store.DidVoid:
		return games.Say("audit.void", args)
	case store.DidVoidPlayer:
		return games.Say("audit.void_player", args)
	case store.DidRemove:
		return games.Say("audit.remove", args)
	case store.DidRelist:
		return games.Say("audit.relist", args)
	case store.RemovalLapsed:
		return games.Say("moderation.removal_lapsed", args)
	case store.DidSeason:
		return games.Say("audit.season", args)
	case store.DidLive:
		return games.Say("audit.live", args)
	case store.WasRefused:
		return games.Say("audit.refused", args)
	case store.DidAward, store.DidStopAward, store.DidCreateRoles, store.RoleNotCreated, store.RoleDeleted, store.RoleModerates, store.RolesRefused:
		return roleLogLine(entry.Action, store.Achievement(entry.Value), r.ShownName(people, entry.Admin))
	case store.DidExport:
		return games.Say("audit.export", args)
	case store.DidBan:
		return games.Say("audit.ban", args)
	case store.DidUnban:
		return games.Say("audit.unban", args)
	case store.DidAppoint:
		return games.Say("audit.appoint", args)
	case store.DidDismiss:
		return games.Say("audit.dismiss", args)
	case store.DidStart:
		return games.Say("hosting.log_start", args)
	case store.DidEdit:
		return games.Say("schedule.log_edit", args)
	case store.DidDrop:
		return games.Say("hosting.log_drop", args)
	case store.DidHandOver:
		return games.Say("hosting.log_hand_over", args)
	case store.DidStopRepeat:
		return games.Say("hosting.log_stop_repeat", args)
	default:
		return games.Say("audit.unknown", args)
	}
}
