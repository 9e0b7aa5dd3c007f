package render

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/games"
	"handplay/store"
)

// Review is what the review of a finished match is made from.
type Review struct {
	Game   games.Game
	Result *store.Result
	People People
	// FromCoach is empty for three or more players.
	FromCoach games.Review
	// Rounds holds each game's, if the game lists them.
	Rounds [][][]games.Showing
}

// How many lines of rounds fit a phone: on a page of their own, and beside the coach's lessons.
const (
	reviewLines       = 16
	reviewLinesBeside = 6
)

type reviewPage struct {
	sections page
	picture  *chat.Picture
}

// ReviewPage shows one page of a review, counted from 1.
func (r Renderer) ReviewPage(review Review, number int) chat.Card {
	pages, id := r.reviewPages(review), review.Result.ID
	number = max(1, min(number, len(pages)))
	shown := pages[number-1]
	var buttons []chat.Button
	turn := func(label games.MessageID, to int) {
		buttons = append(buttons, r.Button(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.Review, ID: id, N: to}))
	}
	if number > 1 {
		turn("button.back", number-1)
	}
	last := len(pages)
	charted := pages[last-1].picture != nil
	if number+1 < last || number+1 == last && !charted {
		turn("button.more", number+1)
	}
	if number < last && charted {
		turn("review.chances", last)
	}
	shown.sections.offer(Rows(buttons)...)
	card := r.Titled(r.Text("result.review", games.Args{"Game": review.Game.Info().Title()}), shown.sections...)
	card.Picture, card.Footer = shown.picture, r.Facts(matchID(id))
	if last > 1 {
		card.Footer = r.Facts(games.Say("help.page", games.Args{"Number": games.Int(number), "Most": games.Int(last)}), matchID(id))
	}
	return card
}

// reviewPages has the first rounds and the lessons, then any more rounds, and then the chart.
// With no rounds to list, the lessons and the chart share a page.
func (r Renderer) reviewPages(review Review) []reviewPage {
	result := review.Result
	seated := r.WithSeats(review.People, result.Players).withRival(result.Terms)
	short := seated.WithShortNames(review.People, result.Players)
	lessons := short.Lines(review.FromCoach.Lessons...)

	var pages []reviewPage
	for _, lines := range short.roundPages(review) {
		var sections page
		if len(result.Players) == 2 {
			sections.add(chat.Small, short.Line("review.players", games.Args{"First": games.Seat(1), "Second": games.Seat(2)}))
			sections.add(chat.Body, lines...)
		} else {
			sections.add(chat.Small, lines...) // so that two names and a move fit on a line
		}
		pages = append(pages, reviewPage{sections: sections})
	}
	listed := pages != nil
	switch {
	case listed:
		for _, lesson := range lessons {
			pages[0].sections.divide(chat.Small, lesson)
		}
	case len(lessons) > 0:
		pages = []reviewPage{{sections: page{{Lines: seated.Lines(review.FromCoach.Lessons...)}}}}
	default:
		pages = []reviewPage{{sections: page{r.Section("review.no_rounds", nil)}}}
	}

	var players [2]picture.Player
	for i := range players {
		players[i] = picture.Player{Name: chat.TextOf(seated.Writer.Seats[i]), Username: review.People.Username(result.Players[i]), Number: i + 1}
	}
	if rung := games.Level(result.Terms.Level).Rung(); rung >= 0 {
		// A picture's font has no emoji.
		players[1].Name = strings.TrimSpace(strings.ReplaceAll(players[1].Name, string(games.Rivals[rung].Face), ""))
	}
	if chart := picture.Chances(r.Writer, players, review.FromCoach.Chances); chart.Picture != nil {
		if listed {
			pages = append(pages, reviewPage{})
		}
		last := &pages[len(pages)-1]
		last.picture = chart.Picture
		last.sections.add(chat.Small, append(chart.Key, r.Line("result.review_chances", nil))...)
	}
	return pages
}

// roundPages fills pages with whole rounds. In a match of several games, each page says which it starts in.
func (r Renderer) roundPages(review Review) (pages [][]chat.Line) {
	space := reviewLines
	if review.FromCoach.Lessons != nil {
		space = reviewLinesBeside
	}
	var lines []chat.Line
	for game, rounds := range review.Rounds {
		var heading []chat.Line
		if len(review.Rounds) > 1 {
			heading = append(heading, r.Line("game.review_heading", games.Args{"Number": games.Int(game + 1)}))
		}
		for i, round := range rounds {
			told := r.roundLines(i+1, round, len(review.Result.Players))
			if i == 0 {
				told = slices.Concat(heading, told)
			}
			if len(lines)+len(told) > space {
				pages, lines, space = append(pages, lines), nil, reviewLines
				if i > 0 {
					lines = slices.Clone(heading)
				}
			}
			lines = append(lines, told...)
		}
	}
	if lines != nil {
		pages = append(pages, lines)
	}
	return pages
}

// roundLines gives two players' round one line, and in a larger match a line to each player.
func (r Renderer) roundLines(number int, round []games.Showing, players int) []chat.Line {
	if players == 2 {
		return []chat.Line{r.Line("review.pair", games.Args{
			"Round": games.Int(number), "First": round[0].Move, "Second": round[1].Move, "FirstHP": games.Int(round[0].Health), "SecondHP": games.Int(round[1].Health),
		})}
	}
	lines := []chat.Line{r.Line("review.round", games.Args{"Round": games.Int(number)})}
	for _, showing := range round {
		move := showing.Move
		if showing.Target != 0 {
			move = games.Say("review.aimed", games.Args{"Move": move, "Target": showing.Target})
		}
		lines = append(lines, r.Line("review.showing", games.Args{"Player": showing.Seat, "Move": move, "HP": games.Int(showing.Health)}))
	}
	return lines
}
