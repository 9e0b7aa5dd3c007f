package render

import (
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

func (r Renderer) podium(won []store.Medal, catalog games.Catalog, people People) []chat.Section {
	if len(won) == 0 {
		return []chat.Section{r.Section("season.no_medals", nil)}
	}
	var parts []chat.Section
	for i, medal := range won {
		if i == 0 || medal.Game != won[i-1].Game {
			parts = append(parts, chat.Section{Lines: []chat.Line{r.Heading(gameTitle(catalog, medal.Game))}})
		}
		part := &parts[len(parts)-1]
		part.Lines = append(part.Lines, r.medallist(medals[medal.Rank], medal.Rank, r.ShownName(people, medal.Player), medal.Strength))
	}
	return parts
}

// ConfirmSeason previews a season's podium.
func (r Renderer) ConfirmSeason(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	question := r.Confirm(button.Button{Action: button.ConfirmSeason, N: season}, "season.confirm", nil)
	question.Sections[0].Divided = true
	return r.Titled(r.Text("season.confirm_title", games.Args{"Season": games.Int(season)}), append(r.podium(medals, catalog, people), question.Sections...)...)
}

// Podium announces the end of a season.
func (r Renderer) Podium(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	next := r.Section("season.next", games.Args{"Next": games.Int(season + 1)})
	next.Divided, next.Buttons = true, Rows([]chat.Button{
		r.CommandButton(games.Say("season.final_table", nil), chat.Ordinary, chat.CmdLeaderboard, strconv.Itoa(season)),
		r.commandButtons(toMenu)[0],
	})
	card := r.Titled(r.Text("season.over", games.Args{"Season": games.Int(season)}), append(r.podium(medals, catalog, people), next)...)
	card.Tone = chat.Done
	return card
}
