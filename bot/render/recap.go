package render

import (
	"strconv"

	"handplay/bot/chat"

	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Recap is a server's week.
type Recap struct {
	// Matches counts the rated ones.
	Matches int
	// Top is the head of the leaderboard of the game that was played most.
	Top                  standings.Page
	Climb, Streak, Upset Feat
}

// Feat is the week's best of something. It has no Player if there was none.
type Feat struct {
	Player store.PlayerNo
	Game   store.GameID
	// Size is the strength gained, the wins in a row, or how much stronger Beaten was.
	Size   int
	Beaten store.PlayerNo
}

// Recap tells the week.
func (r Renderer) Recap(week Recap, catalog games.Catalog, people People) chat.Card {
	facts := games.Facts.Of(games.Say("recap.matches", games.Args{"Count": games.Int(week.Matches)}))
	if week.Top.Past {
		facts.Items = append(facts.Items, games.Say("leaderboard.season", games.Args{"Number": games.Int(week.Top.Season)}))
	}
	card := r.Titled(r.Text("recap.title", nil), chat.Section{Size: chat.Small, Lines: []chat.Line{r.Writer.Line(facts)}})
	card.Tone = chat.Done
	game := week.Top.Game.Info().ID
	var medals []store.Medal
	for _, row := range week.Top.Rows {
		medals = append(medals, store.Medal{Game: store.GameID(game), Rank: row.Rank, Player: row.Player, Strength: row.Strength})
	}
	if len(medals) > 0 {
		card.Sections = append(card.Sections, r.Medallists(medals, catalog, people)...)
	}
	feats := chat.Section{Divided: true, Buttons: Rows([]chat.Button{
		r.CommandButton(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard, string(game), strconv.Itoa(week.Top.Season)),
		r.CommandButton(games.Say("button.play", games.Args{"Game": week.Top.Game.Info().Title()}), chat.Primary, chat.CmdChallenge, string(game)),
	})}
	tell := func(feat Feat, emoji string, words games.Phrase) {
		if feat.Player != 0 {
			feats.Lines = append(feats.Lines, append(chat.Line{chat.Icon{Emoji: emoji}, chat.Plain(" ")}, r.Writer.Line(words)...))
		}
	}
	tell(week.Climb, "📈", games.Say("recap.climb", r.featArgs(week.Climb, catalog, people)))
	tell(week.Streak, "🔥", games.Say("recap.streak", r.featArgs(week.Streak, catalog, people)))
	tell(week.Upset, "💥", games.Say("recap.upset", r.featArgs(week.Upset, catalog, people)))
	card.Sections = append(card.Sections, feats)
	return card
}

func (r Renderer) featArgs(feat Feat, catalog games.Catalog, people People) games.Args {
	return games.Args{
		"Player": r.ShownName(people, feat.Player), "Opponent": r.ShownName(people, feat.Beaten),
		"Game": catalog.Stored(games.ID(feat.Game)).Info().Title(), "Count": games.Int(feat.Size),
	}
}
