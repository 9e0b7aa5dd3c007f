package render

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/bot/rating"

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
	// Practice holds their record against the computer in each game.
	Practice map[store.GameID]store.Progress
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
		return cmp.Or(cmp.Compare(played(a), played(b)), cmp.Compare(a.Title.Latest, b.Title.Latest), len(a.SeasonsWon)-len(b.SeasonsWon),
			s.practice(a).Played()-s.practice(b).Played())
	})
}

func (s Stats) practice(c standings.Career) store.Progress {
	return s.Practice[store.GameID(c.Game.Info().ID)]
}

func (s Stats) button(action button.Action, game games.ID) button.Button {
	return button.Button{Action: action, ID: store.ID(s.Player), Arg: string(game)}
}

func (r Renderer) record(c standings.Career, player store.PlayerNo) []chat.Line {
	lines := []chat.Line{r.Line("stats.none_this_season", nil)}
	if s := c.Standing; s != nil {
		lines[0] = r.Line("stats.tally", games.Args{"Wins": games.Int(s.Wins), "Draws": games.Int(s.Draws), "Losses": games.Int(s.Losses)})
		lines = append(lines, r.Line("stats.streak", games.Args{"Streak": games.Int(s.Streak), "Best": games.Int(s.BestStreak)}))
	}
	if c.Rivalry != nil {
		theirs, mine := c.Rivalry.LowWins, c.Rivalry.HighWins
		if c.Rivalry.Pair.High == player {
			theirs, mine = mine, theirs
		}
		lines = append(lines, r.Line("stats.rivalry", games.Args{"Wins": games.Int(theirs), "Draws": games.Int(c.Rivalry.Draws), "Losses": games.Int(mine)}))
	}
	if len(c.SeasonsWon) > 0 {
		seasons := ListOf(games.And, c.SeasonsWon, func(season int) games.Value { return games.Int(season) })
		if older := len(seasons.Items) - namedSeasons; older > 0 {
			seasons.Items = slices.Replace(seasons.Items, 0, older, games.Value(games.Literal("…")))
		}
		lines = append(lines, r.Line("tier.seasons_won", games.Args{"Count": games.Int(len(c.SeasonsWon)), "Seasons": seasons}))
	}
	if c.Title.Count > 0 {
		lines = append(lines, r.Line("stats.titles", games.Args{"Count": games.Int(c.Title.Count), "Date": Date(c.Title.Latest)}))
	}
	return lines
}

// Stats shows the record in one game, with its history, and leads to the others.
func (r Renderer) Stats(s Stats) chat.Card {
	focus := s.focus()
	title := focus.Game.Info().Title()
	card := r.Titled(r.Facts(r.ShownName(s.People, s.Player), title))
	if focus.Standing != nil {
		card.Sections = []chat.Section{{Size: chat.Large, Lines: []chat.Line{r.headline(focus)}}, {Lines: r.prospects(s, focus.Standing)}}
		card.Picture = picture.History(r.Writer, r.Text("stats.history", games.Args{"Game": title}), focus.History)
	}
	var buttons []chat.Button
	if len(s.Recent) > 0 {
		buttons = append(buttons, r.Button(games.Say("button.recent", nil), chat.Ordinary, s.button(button.Recent, s.Game)))
	}
	for _, c := range s.Careers {
		if info := c.Game.Info(); info.ID != focus.Game.Info().ID && (c.Standing != nil || c.Title.Count > 0 || len(c.SeasonsWon) > 0 || s.practice(c).Played() > 0) {
			buttons = append(buttons, r.Button(info.Title(), chat.Ordinary, s.button(button.Stats, info.ID)))
		}
	}
	if focus.Standing == nil {
		buttons = append(buttons, r.playButton(focus.Game))
	}
	practice := r.practiceRecord(focus.Game, s.practice(focus), s.Own)
	if practice != nil && s.Own {
		buttons = append(buttons, r.ladderButton(games.Say("rival.title", nil), focus.Game.Info().ID))
	}
	card.Sections = append(card.Sections, chat.Section{Lines: append(r.record(focus, s.Player), practice...), Buttons: Rows(buttons)})
	return card
}

// headline is a career's strength, and its rank unless the player is off the leaderboards.
func (r Renderer) headline(c standings.Career) chat.Line {
	facts := games.Facts.Of(games.Say("stats.strength", games.Args{"Strength": games.Int(c.Strength)}))
	if c.Rank > 0 {
		facts.Items = append(facts.Items, games.Say("stats.rank", games.Args{"Rank": games.Int(c.Rank)}))
	}
	words := r.Writer.Line(facts)
	if icon := badge(c.Ranked); icon != (chat.Icon{}) {
		return append(words, chat.Plain(" "), icon)
	}
	return words
}

// prospects is a standing's tier, and whatever keeps it down that the reader may know.
func (r Renderer) prospects(s Stats, standing *store.Standing) []chat.Line {
	lines := []chat.Line{r.tier(standing)}
	if standing.Resting {
		lines = append(lines, r.resting())
	}
	if s.Own && rating.Held(standing) {
		lines = append(lines, r.held())
		if rating.MainOpponentsOf(standing).Exclusive {
			lines = append(lines, r.Line("tier.held_exclusive", nil))
		}
	}
	if main, suspect := rating.Suspect(standing); s.ToModerator && suspect {
		named := ListOf(games.And, main.Players, func(player store.PlayerNo) games.Value { return r.ShownName(s.People, player) })
		if main.Exclusive {
			named.Items = append(named.Items, games.Say("tier.exclusive_opponents", nil))
		}
		lines = append(lines, r.Line("tier.feeders", games.Args{"Percent": games.Int(100 * main.Wins / standing.Beaten.All), "Players": named}))
	}
	return lines
}

// Recent lists the latest matches.
func (r Renderer) Recent(s Stats) chat.Card {
	card := r.Titled(r.Facts(r.ShownName(s.People, s.Player), games.Say("button.recent", nil)))
	for _, result := range s.Recent {
		card.Sections = append(card.Sections, r.recent(s, result)...)
	}
	back := r.Button(games.Say("button.back", nil), chat.Ordinary, s.button(button.Stats, s.Game))
	card.Sections = append(card.Sections, chat.Section{Buttons: [][]chat.Button{{back}}})
	return card
}

func (r Renderer) recent(s Stats, result *store.Result) []chat.Section {
	var verdict rating.Verdict
	var against games.Value
	for i, player := range result.Players {
		if player == s.Player {
			verdict = rating.VerdictOf(result.Places, i)
		} else {
			against = r.ShownName(s.People, player)
		}
	}
	if rung := games.Level(result.Terms.Level).Rung(); rung >= 0 {
		against = games.Rivals[rung].Name()
	}
	if len(result.Players) > 2 {
		against = games.Say("stats.others", games.Args{"Count": games.Int(len(result.Players) - 1)})
	}
	match := games.Args{"Opponent": against}
	told := r.Section("stats.drew", match)
	switch verdict {
	case rating.Win:
		told = r.Section("stats.won", match)
	case rating.Loss:
		told = r.Section("stats.lost", match)
	case rating.Draw:
	}
	facts := []games.Value{gameTitle(s.Catalog, result.Terms.Game)}
	switch {
	case result.Voided:
		facts = append(facts, games.Say("stats.void", nil))
	case result.Terms.Unrated != 0 || slices.Contains(result.Idle, s.Player):
		facts = append(facts, games.Say("stats.unrated", nil))
	}
	small := r.Writer.Line(games.Facts.Of(append(facts, Date(result.At), matchID(result.ID))...))
	return []chat.Section{told, {Size: chat.Small, Lines: []chat.Line{small}}}
}
