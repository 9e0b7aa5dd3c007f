package say

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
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

// orders words each store.Order: to follow "by", and above its columns.
var orders = []struct {
	by       phrase
	headings []games.MessageID
}{
	store.ByRating: {games.Say("leaderboard.by_rating", nil), []games.MessageID{"leaderboard.column_strength"}},
	store.ByWins:   {games.Say("leaderboard.by_wins", nil), []games.MessageID{"leaderboard.column_wins", "leaderboard.column_played"}},
	store.ByStreak: {games.Say("leaderboard.by_streak", nil), []games.MessageID{"leaderboard.column_streak", "leaderboard.column_best"}},
}

// score tells what a standing is ranked by: in words, and as the figures under the order's headings.
func score(s *store.Standing, by store.Order) (phrase, []games.Value) {
	switch by {
	case store.ByWins:
		wins, played := number(s.Wins), number(s.Wins+s.Draws+s.Losses)
		return games.Say("leaderboard.wins", args{"Count": wins, "Played": played}), []games.Value{wins, played}
	case store.ByStreak:
		streak, best := number(s.Streak), number(s.BestStreak)
		return games.Say("leaderboard.streak", args{"Streak": streak, "Best": best}), []games.Value{streak, best}
	default:
		return games.Say("leaderboard.strength", args{"Strength": number(s.Strength)}), []games.Value{number(s.Strength)}
	}
}

func (l Leaderboard) page(by store.Order, from store.Position, back bool) button.Button {
	return button.Leaderboard{Game: store.GameID(l.Game.Info().ID), By: by, Season: l.Season, From: from, Back: back}.Button()
}

func (v Voice) inSeason(title phrase, l Leaderboard) string {
	if l.Season > 1 || l.Past {
		return v.Facts(title, games.Say("leaderboard.season", args{"Number": number(l.Season)}))
	}
	return v.Facts(title)
}

// ownRow tells the reader's rank, if they have one, and what lies ahead of them.
func (v Voice) ownRow(l Leaderboard) []line {
	if l.Mine == nil {
		return nil
	}
	told, _ := score(l.Mine.Standing, l.By)
	mine := args{"Rank": number(l.Mine.Rank), "Score": told}
	if l.Mine.Resting {
		mine["Score"] = games.Facts.Of(told, games.Say("tier.is_resting", nil))
	}
	lines := []line{v.Line("leaderboard.mine", mine)}
	switch {
	case l.By != store.ByRating || l.Past:
		return lines
	case rating.Held(l.Mine.Standing):
		return append(lines, v.held())
	}
	return append(lines, v.tier(l.Mine.Standing))
}

// list adds a row to a leaderboard's table.
func (r *ranking) list(row standings.Ranked, by store.Order, name literal) {
	told, figures := score(row.Standing, by)
	facts, tier := games.Facts.Of(told), rating.TierOf(row.Strength)
	if by == store.ByRating {
		facts.Items = append(facts.Items, tier.Name())
	}
	if row.Resting {
		facts.Items = append(facts.Items, games.Say("tier.is_resting", nil))
	}
	r.add(row.Rank, !row.Resting, name, facts, figures...)
	cells := r.Rows[len(r.Rows)-1]
	if row.Resting {
		cells[1] = append(line{restingIcon, chat.Plain(" ")}, cells[1]...)
	}
	if by == store.ByRating {
		r.Rows[len(r.Rows)-1] = append(cells, line{kit.TierIcon(tier)})
	}
}

// Leaderboard shows the page. It uses stored names, since a platform shows a raw id for a mention that it has not loaded.
func (v Voice) Leaderboard(l Leaderboard) chat.Card {
	title := v.inSeason(games.Say("leaderboard.title", args{"Game": l.Game.Info().Title(), "Order": orders[l.By].by}), l)
	if len(l.Rows) == 0 {
		return v.Titled(title, chat.Section{Lines: []line{v.Line("leaderboard.empty", nil)}, Buttons: kit.Rows([]chat.Button{v.playButton(l.Game)})})
	}
	table := v.ranking(orders[l.By].headings...)
	names := v.Shortened(l.People, tableName)
	besideBadge := names
	if l.By == store.ByRating { // a badge and a tier together take the room of some letters
		table.Columns, besideBadge = append(table.Columns, chat.Column{Numbers: true}), v.Shortened(l.People, tableName-3)
	}
	for _, row := range l.Rows {
		if badge(row) == (chat.Icon{}) {
			table.list(row, l.By, v.shortly(names, l.People, row.Player))
		} else {
			table.list(row, l.By, v.shortly(besideBadge, l.People, row.Player))
		}
	}
	var turns, sorts []chat.Button
	if l.Earlier {
		turns = append(turns, v.Press(games.Say("button.previous", nil), chat.Ordinary, l.page(l.By, l.Rows[0].Position(l.By), true)))
	}
	if l.Later {
		turns = append(turns, v.Press(games.Say("button.next", nil), chat.Ordinary, l.page(l.By, l.Rows[len(l.Rows)-1].Position(l.By), false)))
	}
	for _, by := range store.Orders {
		if by != l.By {
			sorts = append(sorts, v.Press(games.Say("button.order", args{"Order": orders[by].by}), chat.Ordinary, l.page(by, store.Position{}, false)))
		}
	}
	below := chat.Section{Lines: v.ownRow(l), Buttons: append(kit.Rows(turns), sorts)}
	if l.Rows[len(l.Rows)-1].Resting {
		below.Lines = append([]line{v.resting()}, below.Lines...)
	}
	card := v.Titled(title, chat.Section{Table: &table.Table}, below)
	card.Spoken = speak(title, append(table.spoken, v.ownRow(l)...))
	return card
}

// Tops shows the top of each game's leaderboard.
func (v Voice) Tops(boards []Leaderboard) chat.Card {
	card := v.Titled(v.inSeason(games.Say("leaderboard.tops", args{"Order": orders[boards[0].By].by}), boards[0]))
	if !slices.ContainsFunc(boards, func(l Leaderboard) bool { return len(l.Rows) > 0 }) {
		return v.onward(v.Titled(card.Title, v.Section("leaderboard.empty", nil)), toMenu)
	}
	var buttons []chat.Button
	for _, l := range boards {
		lines := []line{v.Heading(l.Game.Info().Title())}
		for _, row := range l.Rows {
			words := v.medallist(badge(row), row.Rank, v.Shown(l.People, row.Player), row.Figure(l.By))
			if l.By == store.ByRating {
				words = append(words, chat.Plain(" "), kit.TierIcon(rating.TierOf(row.Strength)))
			}
			lines = append(lines, words)
		}
		if len(l.Rows) == 0 {
			lines = append(lines, v.Line("leaderboard.empty", nil))
		} else if l.Mine != nil {
			lines[0] = v.Line("leaderboard.heading_with_mine", args{"Game": l.Game.Info().Title(), "Rank": number(l.Mine.Rank)})
		}
		card.Sections = append(card.Sections, chat.Section{Lines: lines})
		buttons = append(buttons, v.Press(l.Game.Info().Title(), chat.Ordinary, l.page(l.By, store.Position{}, false)))
	}
	card.Sections[len(boards)-1].Buttons = kit.Rows(buttons)
	return card
}

// medallist is one of the first three.
func (v Voice) medallist(icon chat.Icon, rank int, name games.Value, score int) line {
	return v.Line("leaderboard.medallist", args{"Medal": prose.Run{Run: icon}, "Place": games.Ordinal(rank), "Player": name, "Score": number(score)})
}
