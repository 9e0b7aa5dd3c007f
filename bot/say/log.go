package say

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// What the log records. These spellings are stored.
const (
	DidSet        store.LogAction = "set"
	DidReset      store.LogAction = "reset"
	DidAllow      store.LogAction = "allow"
	DidDisallow   store.LogAction = "disallow"
	DidAllowAll   store.LogAction = "allow-all"
	DidEnd        store.LogAction = "end"
	DidVoid       store.LogAction = "void"
	DidVoidPlayer store.LogAction = "void-player"
	DidRemove     store.LogAction = "remove"
	DidRelist     store.LogAction = "relist"
	DidSeason     store.LogAction = "season"
	DidExport     store.LogAction = "export"
)

// Log shows a page of what admins did.
func (v Voice) Log(entries []*store.LogEntry, more bool, catalog games.Catalog, people People) chat.Card {
	if len(entries) == 0 {
		return v.answer("log.empty", nil)
	}
	var page chat.Section
	for _, entry := range entries {
		page.Lines = append(page.Lines, v.writer.Line(games.Facts.Of(date(entry.At), v.deed(entry, catalog, people))))
	}
	if more {
		page.Buttons = rows(v.on(entries[len(entries)-1].Seq, button.OlderLog))
	}
	return titled(v.text("log.title", nil), page)
}

func (v Voice) deed(entry *store.LogEntry, catalog games.Catalog, people People) phrase {
	deed := args{
		"Admin": v.name(people, entry.Admin), "Player": v.name(people, entry.Player), "Game": gameTitle(catalog, entry.Game),
		"Rule": literal(entry.Rule), "Value": ruleValue(entry.Value), "Channel": channel(entry.Channel), "ID": literal(ID(entry.Subject)),
	}
	switch entry.Action {
	case DidSet:
		return games.Say("log.set", deed)
	case DidReset:
		return games.Say("log.reset", deed)
	case DidAllow:
		return games.Say("log.allow", deed)
	case DidDisallow:
		return games.Say("log.disallow", deed)
	case DidAllowAll:
		return games.Say("log.allow_all", deed)
	case DidEnd:
		return games.Say("log.end", deed)
	case DidVoid:
		return games.Say("log.void", deed)
	case DidVoidPlayer:
		return games.Say("log.void_player", deed)
	case DidRemove:
		return games.Say("log.remove", deed)
	case DidRelist:
		return games.Say("log.relist", deed)
	case DidSeason:
		return games.Say("log.season", deed)
	case DidExport:
		return games.Say("log.export", deed)
	default:
		return games.Say("log.unknown", deed)
	}
}
