package render

import (
	"slices"

	"handplay/bot/activity"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/games"
	"handplay/store"
)

// count adds up a week's counts for a game, or for every game when it is nil.
func count(byGame map[store.GameID]int, game games.Game) (sum int) {
	for id, n := range byGame {
		if game == nil || games.ID(id) == game.Info().ID {
			sum += n
		}
	}
	return sum
}

// weekLabel is a week's Monday, as month and day.
func weekLabel(week activity.Week) string { return week.Start.Format("01-02") }

func (r Renderer) usageButton(label games.Phrase, page int) chat.Button {
	return r.Button(label, chat.Ordinary, button.Button{Action: button.Usage, N: page})
}

// UsageGraph shows how much a server has played, over some weeks of which the last is under way.
func (r Renderer) UsageGraph(weeks []activity.Week, catalog games.Catalog) chat.Card {
	title := r.Text("activity.heading", games.Args{"Count": games.Int(len(weeks))})
	if !slices.ContainsFunc(weeks, func(week activity.Week) bool { return len(week.Matches) > 0 }) {
		buttons := append(r.commandButtons(toMenu), r.SetupButton())
		return r.Titled(title, chat.Section{Lines: []chat.Line{r.Line("activity.none", nil)}, Buttons: Rows(buttons)})
	}
	summary := func(when games.Phrase, week activity.Week) chat.Line {
		return r.Line("activity.summary", games.Args{
			"When":    when,
			"Players": games.Say("activity.player_count", games.Args{"Count": games.Int(week.Players()), "New": games.Int(week.New)}),
			"Matches": games.Say("activity.match_count", games.Args{"Count": games.Int(count(week.Matches, nil))}),
		})
	}
	byGame := ListOf(games.Facts, catalog, func(game games.Game) games.Value {
		var matches int
		for _, week := range weeks {
			matches += count(week.Matches, game)
		}
		return games.Say("activity.game_total", games.Args{"Game": game.Info().Title(), "Total": games.Int(matches)})
	})
	note := r.Line("activity.note", games.Args{"Zone": games.Literal(weeks[0].Start.Location().String())})
	card := r.Titled(title,
		chat.Section{Lines: []chat.Line{summary(games.Say("activity.this_week", nil), weeks[len(weeks)-1]),
			summary(games.Say("activity.last_week", nil), weeks[len(weeks)-2])}},
		chat.Section{
			Size: chat.Small, Lines: []chat.Line{r.Line("activity.by_game", games.Args{"Games": byGame}), note},
			Buttons: Rows([]chat.Button{
				r.usageButton(games.Say("activity.players", nil), button.UsagePlayers), r.usageButton(games.Say("activity.matches", nil), button.UsageMatches), r.SetupButton(),
			}),
		})
	var bars []picture.Week
	for _, week := range weeks {
		bars = append(bars, picture.Week{
			Label: weekLabel(week), New: week.New, Returning: week.Returning, Matches: count(week.Matches, nil), Practice: count(week.Practice, nil),
		})
	}
	card.Picture = picture.Weeks(r.Writer, bars)
	return card
}

// UsagePlayers counts each week's players, the newest week first. It is no table, as Slack's would not fit a phone.
func (r Renderer) UsagePlayers(weeks []activity.Week) chat.Card {
	var list chat.Section
	for _, week := range slices.Backward(weeks) {
		list.Lines = append(list.Lines, r.Line("activity.players_row", games.Args{
			"Week": games.Literal(weekLabel(week)), "Total": games.Int(week.Players()), "New": games.Int(week.New), "Returning": games.Int(week.Returning),
		}))
	}
	return r.Titled(r.Text("activity.players_each_week", nil), list, r.belowWeeks(r.Line("activity.new_explained", nil)))
}

// UsageMatches counts each week's matches of a game, or with nil of all games.
func (r Renderer) UsageMatches(weeks []activity.Week, game games.Game, catalog games.Catalog) chat.Card {
	list := chat.Section{Menu: r.gameMenu(button.Button{Action: button.Usage, N: button.UsageMatches}, game, catalog)}
	for _, week := range slices.Backward(weeks) {
		list.Lines = append(list.Lines, r.Line("activity.matches_row", games.Args{
			"Week": games.Literal(weekLabel(week)), "Total": games.Int(count(week.Matches, game)), "Practice": games.Int(count(week.Practice, game)),
		}))
	}
	return r.Titled(r.Text("activity.matches_each_week", nil), list, r.belowWeeks(r.Line("activity.practice_explained", nil)))
}

func (r Renderer) belowWeeks(note chat.Line) chat.Section {
	return chat.Section{Size: chat.Small, Lines: []chat.Line{note}, Buttons: Rows([]chat.Button{r.usageButton(games.Say("button.back", nil), button.UsageGraph)})}
}

// StillCounting answers while a server has more results than can be counted at once.
func (r Renderer) StillCounting() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("activity.counting", nil)}, r.usageButton(games.Say("button.refresh", nil), button.UsageGraph))
}
