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
		return v.answer("audit.empty", nil)
	}
	var page chat.Section
	for _, entry := range entries {
		page.Lines = append(page.Lines, v.writer.Line(games.Facts.Of(date(entry.At), v.deed(entry, catalog, people))))
	}
	if more {
		page.Buttons = rows(v.on(entries[len(entries)-1].Seq, button.OlderLog))
	}
	return titled(v.text("audit.title", nil), page)
}

func (v Voice) deed(entry *store.LogEntry, catalog games.Catalog, people People) phrase {
	deed := args{
		"Admin": v.name(people, entry.Admin), "Player": v.name(people, entry.Player), "Game": gameTitle(catalog, entry.Game),
		"Rule": literal(entry.Rule), "Value": ruleValue(entry.Value), "Channel": channel(entry.Channel), "ID": literal(ID(entry.Subject)),
	}
	switch entry.Action {
	case DidSet:
		return games.Say("audit.set", deed)
	case DidReset:
		return games.Say("audit.reset", deed)
	case DidAllow:
		return games.Say("audit.allow", deed)
	case DidDisallow:
		return games.Say("audit.disallow", deed)
	case DidAllowAll:
		return games.Say("audit.allow_all", deed)
	case DidEnd:
		return games.Say("audit.end", deed)
	case DidVoid:
		return games.Say("audit.void", deed)
	case DidVoidPlayer:
		return games.Say("audit.void_player", deed)
	case DidRemove:
		return games.Say("audit.remove", deed)
	case DidRelist:
		return games.Say("audit.relist", deed)
	case DidSeason:
		return games.Say("audit.season", deed)
	case DidExport:
		return games.Say("audit.export", deed)
	default:
		return games.Say("audit.unknown", deed)
	}
}
