package say

import (
	"slices"
	"strconv"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

var formatTitles = map[store.Format]string{store.Hill: "King of the hill", store.Knockout: "Knockout", store.League: "League"}

// shortName keeps a pairing on one line of a phone, and 64 players in one message.
const shortName = 14

// Event is all that an event's board is made from.
type Event struct {
	*store.Event
	Catalog games.Catalog
	People  People
}

func (e Event) short(player store.PlayerNo) string {
	if e.People[player] == nil {
		return formerPlayer
	}
	return Clip(e.People.Name(player), shortName)
}

// fixtureTitle names an event, or with no format a match.
func fixtureTitle(catalog games.Catalog, v *store.Venue, format store.Format) string {
	if format == "" {
		return gameTitle(catalog, v.Terms.Game)
	}
	return gameTitle(catalog, v.Terms.Game) + " · " + formatTitles[format]
}

// Card is the event's one public message.
func (e Event) Card() chat.Card {
	if e.Format == store.Podium {
		return e.podium()
	}
	card := chat.Card{
		Title:  fixtureTitle(e.Catalog, &e.Venue, e.Format),
		Tone:   tone(e.Phase),
		Footer: footer(&e.Venue),
	}
	if e.Phase == store.Gathering {
		e.gathering(&card)
		return card
	}
	switch e.Format {
	case store.Hill:
		card.Sections = e.hill()
	case store.Knockout:
		card.Sections = e.knockout()
	default:
		card.Sections = e.league()
	}
	if e.Phase == store.Over {
		card.Sections = sections(append([]chat.Section{{Lines: e.ending()}}, card.Sections...)...)
		return card
	}
	buttons := []chat.Button{on(e.ID, "Leave", chat.Ordinary, button.Leave), on(e.ID, "End", chat.Danger, button.Close)}
	if e.Format == store.Hill {
		buttons = slices.Insert(buttons, 0, on(e.ID, "Join", chat.Primary, button.Join))
	}
	card.Sections[len(card.Sections)-1].Buttons = rows(buttons)
	return card
}

var formatsExplained = map[store.Format]string{
	store.Hill:     "The winner stays on, and the loser goes to the back of the line.",
	store.Knockout: "Seeded by rating. Lose once and you are out.",
	store.League:   "Everyone plays everyone once.",
}

func (e Event) gathering(card *chat.Card) {
	var in []chat.Run
	var invited []store.PlayerNo
	for _, entrant := range e.Entrants {
		if entrant.Accepted {
			in = append(in, text(e.short(entrant.Player)))
		} else {
			invited = append(invited, entrant.Player)
		}
	}
	lines := []line{
		{e.People.mention(e.Host), text(" is hosting. " + formatsExplained[e.Format])},
		append(line{textf("In (%d; it takes %d to %d): ", len(in), bracket.MinPlayers, bracket.MaxPlayers(e.Format))}, series(in, ", ")...),
	}
	buttons := []chat.Button{on(e.ID, "Join", chat.Primary, button.Join), on(e.ID, "Leave", chat.Ordinary, button.Leave)}
	if len(invited) > 0 {
		lines = append(lines, append(line{text("Invited: ")}, e.People.list(invited)...))
		buttons = []chat.Button{on(e.ID, "Accept", chat.Primary, button.Accept), on(e.ID, "Decline", chat.Ordinary, button.Decline)}
	}
	buttons = append(buttons, on(e.ID, "Start", chat.Primary, button.Start),
		on(e.ID, "Cancel", chat.Ordinary, button.Cancel), on(e.ID, "Rules", chat.Ordinary, button.MatchRules))
	game, _ := e.Catalog.Get(games.ID(e.Terms.Game))
	card.Sections = []chat.Section{{Lines: lines}, {Lines: append(termsLines(game, e.Terms), closesAt(&e.Venue)), Buttons: rows(buttons)}}
	if !e.Reposted {
		card.Notify, card.Notice = e.People.users(invited), e.People.Name(e.Host)+" challenges you to "+card.Title+"."
	}
}

func (e Event) ending() []line {
	var lines []line
	if e.Ending != store.PlayedOut {
		lines = append(lines, line{text(calledOff[e.Ending])})
	}
	switch {
	case e.Format == store.Hill && e.Longest.Wins > 0:
		lines = append(lines, line{text("👑 Longest reign: "), e.People.mention(e.Longest.Player), text(", with " + count(e.Longest.Wins, "win", "wins") + ".")})
	case e.Ending != store.PlayedOut:
	case e.Champion == 0:
		lines = append(lines, line{text("It is over, with no champion.")})
	default:
		lines = append(lines, line{text("🏆 "), e.People.mention(e.Champion), text(" is the "), strong("champion"), text("!")})
	}
	return lines
}

func (e Event) hill() []chat.Section {
	var lines []line
	if e.Phase == store.Playing {
		now := e.Pairings[0]
		lines = append(lines, line{text("Playing now: "), e.People.mention(now.A), text(" against "), e.People.mention(now.B)})
		if e.Reign.Wins > 0 {
			lines = append(lines, line{text("👑 Champion: "), e.People.mention(e.Reign.Player), textf(", streak %d", e.Reign.Wins)})
		}
		var waiting []store.PlayerNo
		for _, entrant := range e.Entrants[2:] {
			waiting = append(waiting, entrant.Player)
		}
		if len(waiting) > 0 {
			lines = append(lines, line{text("Next: the winner against "), e.People.mention(waiting[0])}, append(line{text("The line: ")}, e.People.list(waiting)...))
		}
	}
	if e.Record.Wins > 0 {
		lines = append(lines, line{text("Server record: "), strong(e.People.Name(e.Record.Player)), text(", with " + count(e.Record.Wins, "win", "wins in a row") + ".")})
	}
	return []chat.Section{{Lines: lines}}
}

func roundName(pairings int) string {
	switch pairings {
	case 1:
		return "Final"
	case 2:
		return "Semi-finals"
	case 4:
		return "Quarter-finals"
	}
	return "Round of " + strconv.Itoa(2*pairings)
}

// knockout lists each round. A large round that is over shrinks to one line, to keep the card short.
func (e Event) knockout() []chat.Section {
	const largeRound = 8
	var parts []chat.Section
	for _, round := range bracket.Rounds(e.Event) {
		lines := []line{{strong(roundName(len(round)))}}
		var byes []chat.Run
		for _, pairing := range round {
			switch {
			case pairing.A == 0 && pairing.B == 0:
			case pairing.Done && (pairing.A == 0 || pairing.B == 0):
				byes = append(byes, text(e.short(max(pairing.A, pairing.B))))
			case len(round) <= largeRound || !pairing.Done:
				lines = append(lines, e.pairing(pairing))
			}
		}
		if len(round) > largeRound {
			lines[0] = append(lines[0], textf(" · %d of %d decided", decided(round), len(round)))
		} else if len(byes) > 0 {
			lines = append(lines, append(line{text("Byes: ")}, series(byes, ", ")...))
		}
		if len(lines) > 1 || decided(round) > 0 {
			parts = append(parts, chat.Section{Lines: lines})
		}
	}
	return parts
}

func decided(pairings []store.Pairing) int {
	done := 0
	for _, pairing := range pairings {
		if pairing.Done {
			done++
		}
	}
	return done
}

func (e Event) pairing(p store.Pairing) line {
	switch {
	case p.A == 0 || p.B == 0:
		return line{text(e.short(max(p.A, p.B))), text(" awaits an opponent")}
	case !p.Done && p.Draws > 0:
		return line{text(e.short(p.A)), text(" v "), text(e.short(p.B)), textf(" · replay %d", p.Draws)}
	case !p.Done:
		return line{text(e.short(p.A)), text(" v "), text(e.short(p.B))}
	case p.Winner == 0:
		return line{text(e.short(p.A)), text(" and "), text(e.short(p.B)), text(" both missed")}
	}
	won := line{strong(e.short(p.Winner)), text(" beat "), text(e.short(p.A + p.B - p.Winner))}
	switch {
	case p.Walkover:
		won = append(won, text(" · walkover"))
	case p.Draws > bracket.Replays:
		won = append(won, text(" · on seeding"))
	}
	return won
}

func (e Event) league() []chat.Section {
	if len(e.Pairings) == 0 {
		return nil
	}
	var table, playing []line
	for i, row := range bracket.Table(e.Event) {
		table = append(table, line{textf("#%d ", i+1), strong(e.short(row.Player)), textf(" · %d pts · %dW %dD %dL", row.Points(), row.Wins, row.Draws, row.Losses)})
	}
	for _, pairing := range e.Pairings {
		if pairing.Match != 0 && e.Phase == store.Playing {
			playing = append(playing, append(line{text("Playing: ")}, e.pairing(pairing)...))
		}
	}
	rules := line{textf("%d of %d matches played. A win is %d points and a draw %d. Ties go by points among those level, then wins, then seed.",
		decided(e.Pairings), len(e.Pairings), bracket.WinPoints, bracket.DrawPoints)}
	return sections(chat.Section{Lines: table}, chat.Section{Lines: playing}, chat.Section{Lines: []line{rules}})
}

func medalLines(medals []store.Medal, catalog games.Catalog, people People) []chat.Section {
	if len(medals) == 0 {
		return []chat.Section{{Lines: []line{{text("No rated matches were played.")}}}}
	}
	var parts []chat.Section
	for i, medal := range medals {
		if i == 0 || medal.Game != medals[i-1].Game {
			parts = append(parts, chat.Section{Lines: []line{{strong(gameTitle(catalog, medal.Game))}}})
		}
		part := &parts[len(parts)-1]
		part.Lines = append(part.Lines, line{text([]string{"🥇", "🥈", "🥉"}[medal.Rank-1] + " " + ordinal(medal.Rank) + " "), strong(people.Name(medal.Player)), textf(" · %d points", medal.Points)})
	}
	return parts
}

func (e Event) podium() chat.Card {
	next := line{textf("Season %d starts now. See the old table with ", e.Season+1), code("/hands leaderboard season:" + strconv.Itoa(e.Season)), text(".")}
	card := titled("Season "+strconv.Itoa(e.Season)+" is over", append(medalLines(e.Medals, e.Catalog, e.People), chat.Section{Lines: []line{next}})...)
	card.Tone = chat.Done
	return card
}

// ConfirmClose asks a host before ending their event.
func ConfirmClose(id store.ID) chat.Card {
	return confirm(button.Button{Action: button.ConfirmClose, ID: id}, text("End this event for everyone? Matches that have begun play on."))
}

// ConfirmWithdraw asks before leaving a tournament, which cannot be joined again.
func ConfirmWithdraw(id store.ID) chat.Card {
	return confirm(button.Button{Action: button.ConfirmLeave, ID: id}, text("Leave this tournament? You finish any match that has begun, and forfeit the rest."))
}
