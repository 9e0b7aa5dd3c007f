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

func (r Renderer) usageButton(label games.Phrase, page int, game games.ID) chat.Button {
	return r.Button(label, chat.Ordinary, button.Button{Action: button.Usage, N: page, Arg: string(game)})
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
	card := r.Titled(title,
		chat.Section{Lines: []chat.Line{summary(games.Say("activity.this_week", nil), weeks[len(weeks)-1]),
			summary(games.Say("activity.last_week", nil), weeks[len(weeks)-2])}},
		chat.Section{
			Size: chat.Small, Lines: []chat.Line{r.Line("activity.by_game", games.Args{"Games": byGame}), r.usageNote(weeks)},
			Buttons: Rows([]chat.Button{r.usageButton(games.Say("activity.each_week", nil), button.UsageTable, ""), r.SetupButton()}),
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

func (r Renderer) usageNote(weeks []activity.Week) chat.Line {
	return r.Line("activity.note", games.Args{"Zone": games.Literal(weeks[0].Start.Location().String())})
}

// UsageTable gives each week's figures, newest first: of one game, or with nil of all games and their players.
func (r Renderer) UsageTable(weeks []activity.Week, game games.Game, catalog games.Catalog) chat.Card {
	headings := []games.MessageID{"activity.matches", "activity.practice"}
	if game == nil {
		headings = slices.Insert(headings, 0, "activity.players", "activity.new")
	}
	table := &chat.Table{Columns: []chat.Column{{Heading: r.Text("activity.week", nil), Numbers: true}}}
	for _, heading := range headings {
		table.Columns = append(table.Columns, chat.Column{Heading: r.Text(heading, nil), Numbers: true})
	}
	for _, week := range slices.Backward(weeks) {
		figures := []int{count(week.Matches, game), count(week.Practice, game)}
		if game == nil {
			figures = slices.Insert(figures, 0, week.Players(), week.New)
		}
		row := []chat.Line{{chat.Plain(weekLabel(week))}}
		for _, figure := range figures {
			row = append(row, r.Writer.Line(games.Int(figure)))
		}
		table.Rows = append(table.Rows, row)
	}
	buttons := []chat.Button{r.usageButton(games.Say("activity.graph", nil), button.UsageGraph, "")}
	if game != nil {
		buttons = append(buttons, r.usageButton(scopeTitle(nil), button.UsageTable, ""))
	}
	for _, other := range catalog {
		if info := other.Info(); game == nil || info.ID != game.Info().ID {
			buttons = append(buttons, r.usageButton(info.Title(), button.UsageTable, info.ID))
		}
	}
	return r.Titled(r.Facts(games.Say("activity.each_week", nil), scopeTitle(game)), chat.Section{Table: table},
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.usageNote(weeks)}, Buttons: PhoneRows(buttons)})
}

// StillCounting answers while a server has more results than can be counted at once.
func (r Renderer) StillCounting() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("activity.counting", nil)}, r.usageButton(games.Say("button.refresh", nil), button.UsageGraph, ""))
}
