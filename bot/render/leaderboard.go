package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"

	"handplay/bot/prose"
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
	by       games.Phrase
	headings []games.MessageID
}{
	store.ByRating: {games.Say("leaderboard.by_rating", nil), []games.MessageID{"leaderboard.column_strength"}},
	store.ByWins:   {games.Say("leaderboard.by_wins", nil), []games.MessageID{"leaderboard.column_wins", "leaderboard.column_played"}},
	store.ByStreak: {games.Say("leaderboard.by_streak", nil), []games.MessageID{"leaderboard.column_streak", "leaderboard.column_best"}},
}

// score tells what a standing is ranked by: in words, and as the figures under the order's headings.
func score(s *store.Standing, by store.Order) (games.Phrase, []games.Value) {
	switch by {
	case store.ByWins:
		wins, played := games.Int(s.Wins), games.Int(s.Wins+s.Draws+s.Losses)
		return games.Say("leaderboard.wins", games.Args{"Count": wins, "Played": played}), []games.Value{wins, played}
	case store.ByStreak:
		streak, best := games.Int(s.Streak), games.Int(s.BestStreak)
		return games.Say("leaderboard.streak", games.Args{"Streak": streak, "Best": best}), []games.Value{streak, best}
	default:
		return games.Say("leaderboard.strength", games.Args{"Strength": games.Int(s.Strength)}), []games.Value{games.Int(s.Strength)}
	}
}

func (l Leaderboard) page(by store.Order, from store.Position, back bool) button.Button {
	return button.Leaderboard{Game: store.GameID(l.Game.Info().ID), By: by, Season: l.Season, From: from, Back: back}.Button()
}

func (r Renderer) inSeason(title games.Phrase, l Leaderboard) string {
	if l.Season > 1 || l.Past {
		return r.Facts(title, games.Say("leaderboard.season", games.Args{"Number": games.Int(l.Season)}))
	}
	return r.Facts(title)
}

// ownRow tells the reader's rank, if they have one, and what lies ahead of them.
func (r Renderer) ownRow(l Leaderboard) []chat.Line {
	if l.Mine == nil {
		return nil
	}
	told, _ := score(l.Mine.Standing, l.By)
	mine := games.Args{"Rank": games.Int(l.Mine.Rank), "Score": told}
	if l.Mine.Resting {
		mine["Score"] = games.Facts.Of(told, games.Say("tier.is_resting", nil))
	}
	lines := []chat.Line{r.Line("leaderboard.mine", mine)}
	switch {
	case l.By != store.ByRating || l.Past:
		return lines
	case rating.Held(l.Mine.Standing):
		return append(lines, r.held())
	}
	return append(lines, r.tier(l.Mine.Standing))
}

// list adds a row to a leaderboard's table.
func (r *ranking) list(row standings.Ranked, by store.Order, name games.Literal) {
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
		cells[1] = append(chat.Line{restingIcon, chat.Plain(" ")}, cells[1]...)
	}
	if by == store.ByRating {
		r.Rows[len(r.Rows)-1] = append(cells, chat.Line{TierIcon(tier)})
	}
}

// Leaderboard shows the page. It uses stored names, since a platform shows a raw id for a mention that it has not loaded.
func (r Renderer) Leaderboard(l Leaderboard) chat.Card {
	title := r.inSeason(games.Say("leaderboard.title", games.Args{"Game": l.Game.Info().Title(), "Order": orders[l.By].by}), l)
	if len(l.Rows) == 0 {
		return r.Titled(title, chat.Section{Lines: []chat.Line{r.Line("leaderboard.empty", nil)}, Buttons: Rows([]chat.Button{r.playButton(l.Game)})})
	}
	table := r.ranking(orders[l.By].headings...)
	names := r.Shortened(l.People, tableName)
	besideBadge := names
	if l.By == store.ByRating { // a badge and a tier together take the room of some letters
		table.Columns, besideBadge = append(table.Columns, chat.Column{Numbers: true}), r.Shortened(l.People, tableName-3)
	}
	for _, row := range l.Rows {
		if badge(row) == (chat.Icon{}) {
			table.list(row, l.By, r.shortly(names, l.People, row.Player))
		} else {
			table.list(row, l.By, r.shortly(besideBadge, l.People, row.Player))
		}
	}
	var turns, sorts []chat.Button
	if l.Earlier {
		turns = append(turns, r.Button(games.Say("button.previous", nil), chat.Ordinary, l.page(l.By, l.Rows[0].Position(l.By), true)))
	}
	if l.Later {
		turns = append(turns, r.Button(games.Say("button.next", nil), chat.Ordinary, l.page(l.By, l.Rows[len(l.Rows)-1].Position(l.By), false)))
	}
	for _, by := range store.Orders {
		if by != l.By {
			sorts = append(sorts, r.Button(games.Say("button.order", games.Args{"Order": orders[by].by}), chat.Ordinary, l.page(by, store.Position{}, false)))
		}
	}
	below := chat.Section{Lines: r.ownRow(l), Buttons: append(Rows(turns), sorts)}
	if l.Rows[len(l.Rows)-1].Resting {
		below.Lines = append([]chat.Line{r.resting()}, below.Lines...)
	}
	card := r.Titled(title, chat.Section{Table: &table.Table}, below)
	card.Spoken = speak(title, append(table.spoken, r.ownRow(l)...))
	return card
}

// Tops shows the top of each game's leaderboard.
func (r Renderer) Tops(boards []Leaderboard) chat.Card {
	card := r.Titled(r.inSeason(games.Say("leaderboard.tops", games.Args{"Order": orders[boards[0].By].by}), boards[0]))
	if !slices.ContainsFunc(boards, func(l Leaderboard) bool { return len(l.Rows) > 0 }) {
		return r.onward(r.Titled(card.Title, r.Section("leaderboard.empty", nil)), toMenu)
	}
	var buttons []chat.Button
	for _, l := range boards {
		lines := []chat.Line{r.Heading(l.Game.Info().Title())}
		for _, row := range l.Rows {
			words := r.medallist(badge(row), row.Rank, r.ShownName(l.People, row.Player), row.Figure(l.By))
			if l.By == store.ByRating {
				words = append(words, chat.Plain(" "), TierIcon(rating.TierOf(row.Strength)))
			}
			lines = append(lines, words)
		}
		if len(l.Rows) == 0 {
			lines = append(lines, r.Line("leaderboard.empty", nil))
		} else if l.Mine != nil {
			lines[0] = r.Line("leaderboard.heading_with_mine", games.Args{"Game": l.Game.Info().Title(), "Rank": games.Int(l.Mine.Rank)})
		}
		card.Sections = append(card.Sections, chat.Section{Lines: lines})
		buttons = append(buttons, r.Button(l.Game.Info().Title(), chat.Ordinary, l.page(l.By, store.Position{}, false)))
	}
	card.Sections[len(boards)-1].Buttons = Rows(buttons)
	return card
}

// medallist is one of the first three.
func (r Renderer) medallist(icon chat.Icon, rank int, name games.Value, score int) chat.Line {
	return r.Line("leaderboard.medallist", games.Args{"Medal": prose.Span{Span: icon}, "Place": games.Ordinal(rank), "Player": name, "Score": games.Int(score)})
}
