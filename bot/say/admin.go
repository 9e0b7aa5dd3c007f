package say

import (
	"maps"
	"slices"
	"strconv"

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

// Answers to admins.
const (
	Ended          Sentence = "Ended. It counts for nobody."
	Voided         Sentence = "Voided. The standings are being worked out again, which takes a moment."
	AlreadyVoid    Sentence = "That result is already void."
	StillPlaying   Sentence = "That has no result yet. To stop it, use /hands-admin end."
	SeasonEnded    Sentence = "That season has already ended."
	SeasonStarted  Sentence = "Done. A new season has begun."
	Rebuilding     Sentence = "The standings are still being worked out after a void. Please try again in a minute."
	VoidWhat       Sentence = "Give either the id at the foot of a match's board, or a player."
	ExportStarted  Sentence = "Preparing the files. Only you will see them."
	ExportsBusy    Sentence = "Other exports are under way. Please try again in a minute."
	NotListed      Sentence = "This channel is not on the list."
	LastChannel    Sentence = "This is the only channel on the list. Add another first, or allow all."
	NothingToReset Sentence = "Nothing to reset: that is not set on this server."
)

// UnknownID names an id that leads nowhere on this server.
func UnknownID(typed string) chat.Card {
	return sentence(text("I found no match or event with the id " + games.Quote(typed) + " on this server. The id is at the foot of its board."))
}

// ListFull refuses one more entry in one of a server's lists.
func ListFull(limit int) chat.Card {
	return sentence(textf("That list is full, at %d entries.", limit))
}

// RulesChanged shows a scope's rules after a change.
func RulesChanged(game games.Game, before, after games.Settings, overriding []games.Game) chat.Card {
	var lines []line
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] != after[name] {
			lines = append(lines, line{code(name), text(" is now "), strong(valueText(after[name])), text(" (it was "), text(valueText(before[name])), text(").")})
		}
	}
	if len(lines) == 0 {
		lines = append(lines, line{text("Saved. The rules in force are the same as before.")})
	}
	for _, other := range overriding {
		lines = append(lines, line{text(other.Info().Title + " keeps its own setting until you reset it.")})
	}
	return titled("House rules for "+scopeTitle(game), chat.Section{Lines: append(lines, line{text("Matches that are already open keep their rules.")})})
}

// Channels shows where games may start.
func Channels(channels []store.ChannelID) chat.Card {
	change := func(label, arg string) chat.Button {
		return press(label, chat.Ordinary, button.Button{Action: button.Channels, Arg: arg})
	}
	if len(channels) == 0 {
		return paragraph([]line{{text("Games may start in any channel.")}}, change("Only this channel", "add"))
	}
	return paragraph([]line{slices.Concat(line{text("Games may start only in ")}, channelList(channels, " and "), line{text(", threads included.")})},
		change("Add this channel", "add"), change("Remove this channel", "remove"), change("Allow all", "all"))
}

func describe(title string, players []store.PlayerNo, people People) line {
	const shown = 8
	words := append(line{strong(title), text(" with ")}, people.list(players[:min(shown, len(players))])...)
	if len(players) > shown {
		words = append(words, textf(" and %d more", len(players)-shown))
	}
	return words
}

// ConfirmEnd asks before an admin ends a match or an event.
func ConfirmEnd(v *store.Venue, format store.Format, catalog games.Catalog, players []store.PlayerNo, people People) chat.Card {
	return confirm(button.Button{Action: button.ConfirmEnd, ID: v.ID},
		slices.Concat(line{text("End ")}, describe(fixtureTitle(catalog, v, format), players, people), line{text("? What is unfinished will count for nobody.")})...)
}

// ConfirmVoid asks before one result is struck out.
func ConfirmVoid(result *store.Result, catalog games.Catalog, people People) chat.Card {
	return confirm(button.Button{Action: button.ConfirmVoid, ID: result.ID},
		slices.Concat(line{text("Void ")}, describe(gameTitle(catalog, result.Terms.Game), result.Players, people),
			line{text(", played "), chat.Date(result.At.Time()), text("? This cannot be undone.")})...)
}

// ConfirmVoidPlayer asks before a player's results, up to their latest, are struck out.
func ConfirmVoidPlayer(player *store.Player, latest store.ID) chat.Card {
	return confirm(button.Button{Action: button.ConfirmVoidPlayer, ID: store.ID(player.No), N: int(latest)},
		text("Void every result of "), strong(player.Name), text(" on this server, in every season? Their titles and record reigns go too. This cannot be undone."))
}

// Unlisted confirms a removal from the leaderboards, and offers to undo it.
func Unlisted(player *store.Player) chat.Card {
	return paragraph([]line{{strong(player.Name), text(" is off this server's leaderboards, and can still play.")}},
		on(store.ID(player.No), "Put back", chat.Ordinary, button.Relist))
}

// Relisted confirms a return to the leaderboards.
func Relisted(player *store.Player) chat.Card {
	return sentence(strong(player.Name), text(" is back on the leaderboards."))
}

// ConfirmSeason previews a season's podium.
func ConfirmSeason(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	question := confirm(button.Button{Action: button.ConfirmSeason, N: season},
		text("Ending it announces this podium here, and starts every rating and streak afresh. The old table stays readable. This cannot be undone."))
	return titled("End season "+strconv.Itoa(season)+"?", append(medalLines(medals, catalog, people), question.Sections...)...)
}

// Exported hands over one file.
func Exported(file *chat.File, last bool) chat.Card {
	card := sentence(code(file.Name))
	if last {
		card = sentence(code(file.Name), text(" is the last file."))
	}
	card.File = file
	return card
}

// Log shows a page of what admins did.
func Log(entries []*store.LogEntry, more bool, catalog games.Catalog, people People) chat.Card {
	if len(entries) == 0 {
		return sentence(text("No admin has changed anything here yet."))
	}
	var page chat.Section
	for _, entry := range entries {
		page.Lines = append(page.Lines, append(line{chat.Date(entry.At.Time()), text(" · "), strong(people.Name(entry.Admin))}, deed(entry, catalog, people)...))
	}
	if more {
		page.Buttons = rows([]chat.Button{on(entries[len(entries)-1].Seq, "Older", chat.Ordinary, button.OlderLog)})
	}
	return titled("Admin log", page)
}

func deed(entry *store.LogEntry, catalog games.Catalog, people People) line {
	scope := text(" for " + gameTitle(catalog, entry.Game))
	player, channel := strong(people.Name(entry.Player)), chat.ChannelName(entry.Channel)
	return map[store.LogAction]line{
		DidSet:        {text(" set "), code(entry.Rule), text(" to "), text(valueText(entry.Value)), scope},
		DidReset:      {text(" reset "), code(entry.Rule), scope},
		DidAllow:      {text(" allowed games in "), channel},
		DidDisallow:   {text(" stopped games in "), channel},
		DidAllowAll:   {text(" allowed games in every channel")},
		DidEnd:        {text(" ended id " + ID(entry.Subject))},
		DidVoid:       {text(" voided id " + ID(entry.Subject))},
		DidVoidPlayer: {text(" voided every result of "), player},
		DidRemove:     {text(" removed "), player, text(" from the leaderboards")},
		DidRelist:     {text(" put "), player, text(" back on the leaderboards")},
		DidSeason:     {text(" ended season " + entry.Value)},
		DidExport:     {text(" exported the results")},
	}[entry.Action]
}
