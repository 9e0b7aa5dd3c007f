package say

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Stats is a player's record on one server.
type Stats struct {
	Player  store.PlayerNo
	Careers []standings.Career
	Recent  []*store.Result
	Catalog games.Catalog
	People  People
}

func (v Voice) record(r standings.Career, player store.PlayerNo) []line {
	var lines []line
	title := r.Game.Info().Title()
	if s := r.Standing; s != nil {
		standing := args{"Game": title, "Rating": number(s.Strength), "Rank": number(r.Rank)}
		summary := games.Say("stats.unranked", standing)
		if r.Rank > 0 {
			summary = games.Say("stats.ranked", standing)
		}
		lines = v.Lines(summary, games.Say("stats.tally", args{"Wins": number(s.Wins), "Draws": number(s.Draws), "Losses": number(s.Losses), "Streak": score(s, store.ByStreak)}))
	}
	if r.Rivalry != nil {
		theirs, mine := r.Rivalry.LowWins, r.Rivalry.HighWins
		if r.Rivalry.Pair.High == player {
			theirs, mine = mine, theirs
		}
		lines = append(lines, v.Line("stats.rivalry", args{"Wins": number(theirs), "Draws": number(r.Rivalry.Draws), "Losses": number(mine)}))
	}
	if r.Title.Count > 0 {
		lines = append(lines, v.Line("stats.titles", args{"Game": title, "Count": number(r.Title.Count), "Date": kit.Date(r.Title.Latest)}))
	}
	return lines
}

// Stats shows the record, with the rating history of the game last played.
func (v Voice) Stats(s Stats) chat.Card {
	card := v.Titled(v.Text("stats.title", args{"Player": v.Shown(s.People, s.Player)}))
	var latest standings.Career
	for _, record := range s.Careers {
		card.Sections = append(card.Sections, chat.Section{Lines: v.record(record, s.Player)})
		if record.Standing != nil && (latest.Standing == nil || record.LastPlayed > latest.LastPlayed) {
			latest = record
		}
	}
	if latest.Standing == nil {
		card.Sections = append(card.Sections, v.Section("stats.none_this_season", nil))
	} else {
		card.Picture = picture.History(v.Writer, v.Text("stats.history", args{"Game": latest.Game.Info().Title()}), latest.History)
	}
	if len(s.Recent) > 0 {
		recent := v.Section("stats.recent", nil)
		for _, result := range s.Recent {
			recent.Lines = append(recent.Lines, v.recent(s, result))
		}
		card.Sections = append(card.Sections, recent)
	}
	card.Sections = kit.Sections(card.Sections...)
	return card
}

func (v Voice) recent(s Stats, result *store.Result) line {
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
	match := args{"Game": gameTitle(s.Catalog, result.Terms.Game), "Opponent": against}
	var facts []games.Value
	switch verdict {
	case rating.Win:
		facts = append(facts, games.Say("stats.won", match))
	case rating.Loss:
		facts = append(facts, games.Say("stats.lost", match))
	default:
		facts = append(facts, games.Say("stats.drew", match))
	}
	switch {
	case result.Voided:
		facts = append(facts, games.Say("stats.void", nil))
	case result.Terms.Unrated != 0 || slices.Contains(result.Idle, s.Player):
		facts = append(facts, games.Say("stats.unrated", nil))
	}
	return v.Writer.Line(games.Facts.Of(append(facts, kit.Date(result.At), kit.IDFact(result.ID))...))
}
