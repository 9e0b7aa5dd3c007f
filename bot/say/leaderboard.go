package say

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// OrderNames spells each store.Order as the leaderboard command takes it.
var OrderNames = []string{store.ByRating: "rating", store.ByWins: "wins", store.ByStreak: "streak"}

// Leaderboard is one page of one game's leaderboard.
type Leaderboard struct {
	standings.Page
	People People
}

// Leaderboards puts names to pages.
func Leaderboards(pages []standings.Page, people People) []Leaderboard {
	boards := make([]Leaderboard, len(pages))
	for i, page := range pages {
		boards[i] = Leaderboard{page, people}
	}
	return boards
}

const strengthExplained = "leaderboard.strength_explained"

// orders words each store.Order, to follow "by".
var orders = []phrase{
	store.ByRating: games.Say("leaderboard.by_rating", nil),
	store.ByWins:   games.Say("leaderboard.by_wins", nil),
	store.ByStreak: games.Say("leaderboard.by_streak", nil),
}

func score(s *store.Standing, by store.Order) phrase {
	switch by {
	case store.ByWins:
		return games.Say("leaderboard.wins", args{"Count": number(s.Wins), "Played": number(s.Wins + s.Draws + s.Losses)})
	case store.ByStreak:
		return games.Say("leaderboard.streak", args{"Streak": number(s.Streak), "Best": number(s.BestStreak)})
	default:
		return games.Say("leaderboard.strength", args{"Strength": number(s.Strength)})
	}
}

// ranking uses stored names, since a platform shows a raw id for a mention that it has not loaded.
func (v Voice) ranking(l Leaderboard) []line {
	if len(l.Rows) == 0 {
		return []line{v.Line("leaderboard.empty", nil)}
	}
	var lines []line
	for _, row := range l.Rows {
		lines = append(lines, v.Line("leaderboard.row", args{"Rank": number(row.Rank), "Player": v.Shown(l.People, row.Player), "Score": score(row.Standing, l.By)}))
	}
	if l.Mine != nil {
		lines = append(lines, v.Line("leaderboard.mine", args{"Rank": number(l.Mine.Rank), "Score": score(l.Mine.Standing, l.By)}))
	}
	return lines
}

func (l Leaderboard) page(by store.Order, from store.Position, back bool) button.Button {
	return button.Leaderboard{Game: store.GameID(l.Game.Info().ID), By: by, Season: l.Season, From: from, Back: back}.Button()
}

func (v Voice) rankings(l Leaderboard, title phrase, parts ...chat.Section) chat.Card {
	card := v.Titled(v.Facts(title), parts...)
	if l.Season > 1 || l.Past {
		card.Title = v.Facts(title, games.Say("leaderboard.season", args{"Number": number(l.Season)}))
	}
	if l.By == store.ByRating {
		card.Footer = v.Text(strengthExplained, nil)
	}
	return card
}

// Leaderboard shows the page.
func (v Voice) Leaderboard(l Leaderboard) chat.Card {
	var buttons []chat.Button
	if l.Earlier {
		buttons = append(buttons, v.Press(games.Say("button.previous", nil), chat.Ordinary, l.page(l.By, l.Rows[0].Position(l.By), true)))
	}
	if l.Later {
		buttons = append(buttons, v.Press(games.Say("button.next", nil), chat.Ordinary, l.page(l.By, l.Rows[len(l.Rows)-1].Position(l.By), false)))
	}
	for _, by := range store.Orders {
		if by != l.By {
			buttons = append(buttons, v.Press(games.Say("button.order", args{"Order": orders[by]}), chat.Ordinary, l.page(by, store.Position{}, false)))
		}
	}
	title := games.Say("leaderboard.title", args{"Game": l.Game.Info().Title(), "Order": orders[l.By]})
	return v.rankings(l, title, chat.Section{Lines: v.ranking(l), Buttons: kit.Rows(buttons)})
}

func (v Voice) top(l Leaderboard) chat.Section {
	return chat.Section{Lines: append([]line{v.Heading(l.Game.Info().Title())}, v.ranking(l)...)}
}

// Tops shows the top of each game's leaderboard.
func (v Voice) Tops(boards []Leaderboard) chat.Card {
	var parts []chat.Section
	var buttons []chat.Button
	for _, board := range boards {
		parts = append(parts, v.top(board))
		label := games.Say("button.all_of", args{"Game": board.Game.Info().Title()})
		buttons = append(buttons, v.Press(label, chat.Ordinary, board.page(board.By, store.Position{}, false)))
	}
	parts[len(parts)-1].Buttons = kit.Rows(buttons)
	return v.rankings(boards[0], games.Say("leaderboard.tops", args{"Order": orders[boards[0].By]}), parts...)
}
