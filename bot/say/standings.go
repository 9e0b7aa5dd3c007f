package say

import (
	"fmt"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/bot/rating"
	"handplay/games"
	"handplay/store"
)

// OrderNames spells each store.Order as the leaderboard command takes it.
var OrderNames = []string{store.ByRating: "rating", store.ByWins: "wins", store.ByStreak: "streak"}

// Ranked is a standing and its rank. Players who are level share one.
type Ranked struct {
	Rank int
	*store.Standing
}

// Leaderboard is one page of one game's leaderboard.
type Leaderboard struct {
	Game   games.Game
	By     store.Order
	Season int
	// Past is set when the season is over.
	Past bool
	Rows []Ranked
	// Mine is the reader's own row, if they have one.
	Mine           *Ranked
	Earlier, Later bool
	People         People
}

const pointsExplained = "Points are the rating minus twice its uncertainty, so they rise as you play more. A ? marks a rating that is still uncertain."

func score(s *store.Standing, by store.Order) string {
	switch by {
	case store.ByWins:
		return count(s.Wins, "win", "wins") + " in " + strconv.Itoa(s.Wins+s.Draws+s.Losses)
	case store.ByStreak:
		return fmt.Sprintf("streak %d (best %d)", s.Streak, s.BestStreak)
	default:
		return fmt.Sprintf("%d points (rating %s)", s.Points, ratingText(rating.Shown(s), rating.Provisional(s)))
	}
}

// lines uses stored names, since a platform shows a raw id for a mention that it has not loaded.
func (l Leaderboard) lines() []line {
	if len(l.Rows) == 0 {
		return []line{{text("No rated matches yet.")}}
	}
	var lines []line
	for _, row := range l.Rows {
		lines = append(lines, line{textf("#%d ", row.Rank), strong(l.People.Name(row.Player)), text(" · " + score(row.Standing, l.By))})
	}
	if l.Mine != nil {
		lines = append(lines, line{textf("You are #%d", l.Mine.Rank), text(" · " + score(l.Mine.Standing, l.By))})
	}
	return lines
}

func (l Leaderboard) page(label string, by store.Order, from store.Position, back bool) chat.Button {
	page := button.Leaderboard{Game: store.GameID(l.Game.Info().ID), By: by, Season: l.Season, From: from, Back: back}
	return press(label, chat.Ordinary, page.Button())
}

func (l Leaderboard) frame(title string, parts ...chat.Section) chat.Card {
	card := titled(title+" by "+OrderNames[l.By], parts...)
	if l.Season > 1 || l.Past {
		card.Title += " · Season " + strconv.Itoa(l.Season)
	}
	if l.By == store.ByRating {
		card.Footer = pointsExplained
	}
	return card
}

// Card shows the page.
func (l Leaderboard) Card() chat.Card {
	var buttons []chat.Button
	if l.Earlier {
		buttons = append(buttons, l.page("Previous", l.By, l.Rows[0].Position(l.By), true))
	}
	if l.Later {
		buttons = append(buttons, l.page("Next", l.By, l.Rows[len(l.Rows)-1].Position(l.By), false))
	}
	for _, by := range store.Orders {
		if by != l.By {
			buttons = append(buttons, l.page("By "+OrderNames[by], by, store.Position{}, false))
		}
	}
	return l.frame(l.Game.Info().Title+" leaderboard", chat.Section{Lines: l.lines(), Buttons: rows(buttons)})
}

func (l Leaderboard) top() chat.Section {
	return chat.Section{Lines: append([]line{{strong(l.Game.Info().Title)}}, l.lines()...)}
}

// Tops shows the top of each game's leaderboard.
func Tops(boards []Leaderboard) chat.Card {
	var parts []chat.Section
	var buttons []chat.Button
	for _, board := range boards {
		parts = append(parts, board.top())
		buttons = append(buttons, board.page("All of "+board.Game.Info().Title, board.By, store.Position{}, false))
	}
	parts[len(parts)-1].Buttons = rows(buttons)
	return boards[0].frame("Leaderboards", parts...)
}

// UnknownSeason names the seasons that there are.
func UnknownSeason(typed string, seasons int) chat.Card {
	if seasons == 1 {
		return sentence(text("There is no season " + games.Quote(typed) + ". This server is in season 1."))
	}
	return sentence(text("There is no season "+games.Quote(typed)+"."), textf(" Use a number from 1 to %d.", seasons))
}

// Record is a player's standing in one game.
type Record struct {
	Game games.Game
	// Ranked has no Standing before the first rated match, and no Rank off the leaderboards.
	Ranked
	// Rivalry is against the reader, if they have met.
	Rivalry *store.Rivalry
	Title   store.Title
}

// Stats is a player's record on one server.
type Stats struct {
	Player  store.PlayerNo
	Records []Record
	Recent  []*store.Result
	Catalog games.Catalog
	People  People
}

// NoRecord answers for someone who has not played.
func NoRecord(name string) chat.Card {
	return sentence(strong(name), text(" has not played here yet."))
}

func (r Record) lines(player store.PlayerNo) []line {
	var lines []line
	if s := r.Standing; s != nil {
		summary := line{strong(r.Game.Info().Title), text(" · rating " + ratingText(rating.Shown(s), rating.Provisional(s)))}
		if r.Rank > 0 {
			summary = append(summary, textf(" · #%d", r.Rank))
		}
		lines = append(lines, summary, line{textf("Won %d, drew %d, lost %d · streak %d (best %d)", s.Wins, s.Draws, s.Losses, s.Streak, s.BestStreak)})
	}
	if r.Rivalry != nil {
		theirs, mine := r.Rivalry.LowWins, r.Rivalry.HighWins
		if r.Rivalry.Pair.High == player {
			theirs, mine = mine, theirs
		}
		lines = append(lines, line{textf("Against you: won %d, drew %d, lost %d", theirs, r.Rivalry.Draws, mine)})
	}
	if r.Title.Count > 0 {
		lines = append(lines, line{text("🏆 " + r.Game.Info().Title + " champion: " + count(r.Title.Count, "title", "titles") + ", last won "), chat.Date(r.Title.Latest.Time())})
	}
	return lines
}

// Card shows the record, with the rating history of the game last played.
func (s Stats) Card() chat.Card {
	card := titled("Stats · " + s.People.Name(s.Player))
	var latest Record
	for _, record := range s.Records {
		card.Sections = append(card.Sections, chat.Section{Lines: record.lines(s.Player)})
		if record.Standing != nil && (latest.Standing == nil || record.LastPlayed > latest.LastPlayed) {
			latest = record
		}
	}
	if latest.Standing == nil {
		card.Sections = append(card.Sections, chat.Section{Lines: []line{{text("No rated matches this season.")}}})
	} else {
		card.Picture = picture.History(latest.Game.Info().Title+" rating", latest.History)
	}
	if len(s.Recent) > 0 {
		recent := []line{{strong("Recent matches")}}
		for _, result := range s.Recent {
			recent = append(recent, s.recent(result))
		}
		card.Sections = append(card.Sections, chat.Section{Lines: recent})
	}
	card.Sections = sections(card.Sections...)
	return card
}

func (s Stats) recent(result *store.Result) line {
	var verdict rating.Verdict
	var against string
	for i, player := range result.Players {
		if player == s.Player {
			verdict = rating.VerdictOf(result.Places, i)
		} else {
			against = s.People.Name(player)
		}
	}
	if len(result.Players) > 2 {
		against = count(len(result.Players)-1, "other", "others")
	}
	verb := map[rating.Verdict]string{rating.Win: "Won", rating.Draw: "Drew", rating.Loss: "Lost"}[verdict]
	note := ""
	switch {
	case result.Voided:
		note = " · void"
	case result.Terms.Unrated != 0:
		note = " · unrated"
	}
	return line{text(verb + " " + gameTitle(s.Catalog, result.Terms.Game) + " against "), text(against), text(note + " · "), chat.Date(result.At.Time()), text(" · id " + ID(result.ID))}
}
