package say

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// namedSeasons is how many of the latest seasons that a player won fit their stats.
const namedSeasons = 6

// Stats is a player's record on one server.
type Stats struct {
	Player store.PlayerNo
	// Careers holds one for each game.
	Careers []standings.Career
	// Game is the one that was asked for, if any.
	Game    games.ID
	Recent  []*store.Result
	Catalog games.Catalog
	People  People
	// Own is set when the player is the reader, and ToModerator when the reader may see whom their wins come from.
	Own, ToModerator bool
}

// focus is the career to tell in full: the one asked for, or else the one last played.
func (s Stats) focus() standings.Career {
	if asked := slices.IndexFunc(s.Careers, func(c standings.Career) bool { return c.Game.Info().ID == s.Game }); asked >= 0 {
		return s.Careers[asked]
	}
	played := func(c standings.Career) store.Time { return cmp.Or(c.Standing, &store.Standing{}).LastPlayed }
	return slices.MaxFunc(s.Careers, func(a, b standings.Career) int {
		return cmp.Or(cmp.Compare(played(a), played(b)), cmp.Compare(a.Title.Latest, b.Title.Latest), len(a.SeasonsWon)-len(b.SeasonsWon))
	})
}

func (s Stats) button(action button.Action, game games.ID) button.Button {
	return button.Button{Action: action, ID: store.ID(s.Player), Arg: string(game)}
}

func (v Voice) record(c standings.Career, player store.PlayerNo) []line {
	lines := []line{v.Line("stats.none_this_season", nil)}
	if s := c.Standing; s != nil {
		lines[0] = v.Line("stats.tally", args{"Wins": number(s.Wins), "Draws": number(s.Draws), "Losses": number(s.Losses)})
		lines = append(lines, v.Line("stats.streak", args{"Streak": number(s.Streak), "Best": number(s.BestStreak)}))
	}
	if c.Rivalry != nil {
		theirs, mine := c.Rivalry.LowWins, c.Rivalry.HighWins
		if c.Rivalry.Pair.High == player {
			theirs, mine = mine, theirs
		}
		lines = append(lines, v.Line("stats.rivalry", args{"Wins": number(theirs), "Draws": number(c.Rivalry.Draws), "Losses": number(mine)}))
	}
	if len(c.SeasonsWon) > 0 {
		seasons := kit.ListOf(games.And, c.SeasonsWon, func(season int) games.Value { return number(season) })
		if older := len(seasons.Items) - namedSeasons; older > 0 {
			seasons.Items = slices.Replace(seasons.Items, 0, older, games.Value(literal("…")))
		}
		lines = append(lines, v.Line("tier.seasons_won", args{"Count": number(len(c.SeasonsWon)), "Seasons": seasons}))
	}
	if c.Title.Count > 0 {
		lines = append(lines, v.Line("stats.titles", args{"Count": number(c.Title.Count), "Date": kit.Date(c.Title.Latest)}))
	}
	return lines
}

// Stats shows the record in one game, with its history, and leads to the others.
func (v Voice) Stats(s Stats) chat.Card {
	focus := s.focus()
	title := focus.Game.Info().Title()
	card := v.Titled(v.Facts(v.Shown(s.People, s.Player), title))
	if focus.Standing != nil {
		card.Sections = []chat.Section{{Size: chat.Large, Lines: []line{v.headline(focus)}}, {Lines: v.prospects(s, focus.Standing)}}
		card.Picture = picture.History(v.Writer, v.Text("stats.history", args{"Game": title}), focus.History)
	}
	var buttons []chat.Button
	if len(s.Recent) > 0 {
		buttons = append(buttons, v.Press(games.Say("button.recent", nil), chat.Ordinary, s.button(button.Recent, s.Game)))
	}
	for _, c := range s.Careers {
		if info := c.Game.Info(); info.ID != focus.Game.Info().ID && (c.Standing != nil || c.Title.Count > 0 || len(c.SeasonsWon) > 0) {
			buttons = append(buttons, v.Press(info.Title(), chat.Ordinary, s.button(button.Stats, info.ID)))
		}
	}
	if focus.Standing == nil {
		buttons = append(buttons, v.playButton(focus.Game))
	}
	card.Sections = append(card.Sections, chat.Section{Lines: v.record(focus, s.Player), Buttons: kit.Rows(buttons)})
	return card
}

// headline is a career's strength, and its rank unless the player is off the leaderboards.
func (v Voice) headline(c standings.Career) line {
	facts := games.Facts.Of(games.Say("stats.strength", args{"Strength": number(c.Strength)}))
	if c.Rank > 0 {
		facts.Items = append(facts.Items, games.Say("stats.rank", args{"Rank": number(c.Rank)}))
	}
	words := v.Writer.Line(facts)
	if icon := badge(c.Ranked); icon != (chat.Icon{}) {
		return append(words, chat.Plain(" "), icon)
	}
	return words
}

// prospects is a standing's tier, and whatever keeps it down that the reader may know.
func (v Voice) prospects(s Stats, standing *store.Standing) []line {
	lines := []line{v.tier(standing)}
	if standing.Resting {
		lines = append(lines, v.resting())
	}
	if s.Own && rating.Held(standing) {
		lines = append(lines, v.held())
	}
	if feeders, percent := rating.Feeders(standing); s.ToModerator && feeders != nil {
		named := kit.ListOf(games.And, feeders, func(player store.PlayerNo) games.Value { return v.Shown(s.People, player) })
		lines = append(lines, v.Line("tier.feeders", args{"Percent": number(percent), "Players": named}))
	}
	return lines
}

// Recent lists the latest matches.
func (v Voice) Recent(s Stats) chat.Card {
	card := v.Titled(v.Facts(v.Shown(s.People, s.Player), games.Say("button.recent", nil)))
	for _, result := range s.Recent {
		card.Sections = append(card.Sections, v.recent(s, result)...)
	}
	back := v.Press(games.Say("button.back", nil), chat.Ordinary, s.button(button.Stats, s.Game))
	card.Sections = append(card.Sections, chat.Section{Buttons: [][]chat.Button{{back}}})
	return card
}

func (v Voice) recent(s Stats, result *store.Result) []chat.Section {
	var verdict rating.Verdict
	var against games.Value
	for i, player := range result.Players {
		if player == s.Player {
			verdict = rating.VerdictOf(result.Places, i)
		} else {
			against = v.Shown(s.People, player)
		}
	}
	if len(result.Players) > 2 {
		against = games.Say("stats.others", args{"Count": number(len(result.Players) - 1)})
	}
	match := args{"Opponent": against}
	told := v.Section("stats.drew", match)
	switch verdict {
	case rating.Win:
		told = v.Section("stats.won", match)
	case rating.Loss:
		told = v.Section("stats.lost", match)
	case rating.Draw:
	}
	facts := []games.Value{gameTitle(s.Catalog, result.Terms.Game)}
	switch {
	case result.Voided:
		facts = append(facts, games.Say("stats.void", nil))
	case result.Terms.Unrated != 0 || slices.Contains(result.Idle, s.Player):
		facts = append(facts, games.Say("stats.unrated", nil))
	}
	small := v.Writer.Line(games.Facts.Of(append(facts, kit.Date(result.At), kit.IDFact(result.ID))...))
	return []chat.Section{told, {Size: chat.Small, Lines: []line{small}}}
}
