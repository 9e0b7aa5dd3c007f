package say

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/picture"
	"handplay/games"
	"handplay/store"
)

func commandLines(root chat.Root) []line {
	var lines []line
	for _, command := range rootSpec(root).Commands {
		lines = append(lines, line{code(command.Usage(root)), text(" " + command.Help + ".")})
	}
	return lines
}

func gameLines(catalog games.Catalog) []line {
	var lines []line
	for _, game := range catalog {
		lines = append(lines, line{strong(game.Info().Title), text(" ("), code(game.Info().ID), text("): " + game.Info().Summary)})
	}
	return lines
}

func gameButtons(catalog games.Catalog, prefix string, style chat.Style, command chat.CommandName) []chat.Button {
	var buttons []chat.Button
	for _, game := range catalog {
		buttons = append(buttons, run(prefix+game.Info().Title, style, command, string(game.Info().ID)))
	}
	return buttons
}

// Help lists the games and the commands.
func Help(catalog games.Catalog) chat.Card {
	return titled("Handplay",
		chat.Section{Lines: gameLines(catalog)},
		chat.Section{Lines: commandLines(chat.Hands)},
		chat.Section{Lines: []line{{strong("For admins")}}},
		chat.Section{Lines: commandLines(chat.Admin)})
}

// AdminHelp answers a bare /hands-admin.
func AdminHelp() chat.Card {
	return titled("Handplay for admins", chat.Section{Lines: commandLines(chat.Admin)})
}

// Menu answers a bare /hands.
func Menu(catalog games.Catalog) chat.Card {
	return titled("Handplay", chat.Section{
		Lines: append(gameLines(catalog), line{text("Open a game for anyone here, or name a friend: "), code("/hands challenge @friend")}),
		Buttons: [][]chat.Button{
			gameButtons(catalog, "Play ", chat.Primary, chat.CmdChallenge),
			gameButtons(catalog, "Practise ", chat.Ordinary, chat.CmdPractice),
			{run("My matches", chat.Ordinary, chat.CmdPlay), run("Leaderboard", chat.Ordinary, chat.CmdLeaderboard), run("Rules", chat.Ordinary, chat.CmdRules), run("Help", chat.Ordinary, chat.CmdHelp)},
		},
	})
}

// WhichRules offers each game's rules.
func WhichRules(catalog games.Catalog) chat.Card {
	return titled("Which game's rules?", chat.Section{Lines: gameLines(catalog), Buttons: rows(gameButtons(catalog, "", chat.Ordinary, chat.CmdRules))})
}

// Rules explains a game under some terms.
func Rules(game games.Game, variant games.Variant, terms store.Terms) chat.Card {
	values := house.ChangesFor(terms)
	values[house.Clock.Name], values[house.Invite.Name] = span(terms.Clock), span(terms.Invite)
	delete(values, house.Penalty.Name)
	summary := []line{{text("Rules in force: "), code(settingsText(values))}}
	if terms.Penalty != "" {
		summary = append(summary, line{text("The loser: "), text(terms.Penalty)})
	}
	card := titled(game.Info().Title+" · Rules", chat.Section{Lines: seating{}.lines(variant.HowToPlay())}, chat.Section{Lines: summary})
	if chart, ok := variant.Chart(); ok {
		card.Picture = picture.Chart(chart)
	}
	return card
}

// Settings shows a player's own settings.
func Settings(player *store.Player, people People) chat.Card {
	var lines []line
	var buttons []chat.Button
	for _, setting := range []struct {
		name, label string
		off         bool
	}{{"dms", "Match DMs", player.DMsOff}, {"challenges", "Challenges", player.ChallengesOff}} {
		now, other := "on", "off"
		if setting.off {
			now, other = other, now
		}
		lines = append(lines, line{text(setting.label + ": "), strong(now)})
		buttons = append(buttons, run(setting.label+" "+other, chat.Ordinary, chat.CmdSettings, setting.name, other))
	}
	const shown = 30
	blocked := line{text("Blocked: nobody")}
	if len(player.Blocked) > 0 {
		blocked = append(line{text("Blocked: ")}, people.list(player.Blocked[max(0, len(player.Blocked)-shown):])...)
	}
	if len(player.Blocked) > shown {
		blocked = append(blocked, textf(", and %d more", len(player.Blocked)-shown))
	}
	return titled("Your settings", chat.Section{Lines: append(lines, blocked), Buttons: rows(buttons)})
}

// ConfirmForget asks before erasing a player.
func ConfirmForget(player *store.Player) chat.Card {
	question := line{text("Erase your data, wherever this account has played? Your ratings, titles and settings go for good, and your opponents' results will name “" + formerPlayer + "”.")}
	if len(player.Open) > 0 {
		question = append(question, text(" You also resign every match that you are playing."))
	}
	return confirm(button.Button{Action: button.ConfirmForget, ID: store.ID(player.No)}, question...)
}

// ScopeChoice offers a game, or all of them when it is nil.
func ScopeChoice(game games.Game) chat.Choice {
	return chat.Choice{Label: scopeTitle(game), Value: string(house.Scope(game))}
}

func scopeTitle(game games.Game) string {
	if game == nil {
		return "all games"
	}
	return game.Info().Title
}

// gameTitle names a game that a record refers to.
func gameTitle(catalog games.Catalog, id store.GameID) string {
	game, _ := catalog.Get(games.ID(id))
	return scopeTitle(game)
}

func valueText(value string) string { return cmp.Or(value, "none") }
