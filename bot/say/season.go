package say

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

func (v Voice) medals(medals []store.Medal, catalog games.Catalog, people People) []chat.Section {
	if len(medals) == 0 {
		return []chat.Section{v.Section("season.no_medals", nil)}
	}
	var parts []chat.Section
	for i, medal := range medals {
		if i == 0 || medal.Game != medals[i-1].Game {
			parts = append(parts, chat.Section{Lines: []line{v.Heading(gameTitle(catalog, medal.Game))}})
		}
		part := &parts[len(parts)-1]
		part.Lines = append(part.Lines, v.Line("season.medal", args{
			"Medal": []literal{"🥇", "🥈", "🥉"}[medal.Rank-1], "Place": games.Ordinal(medal.Rank),
			"Player": v.Shown(people, medal.Player), "Count": number(medal.Strength),
		}))
	}
	return parts
}

// ConfirmSeason previews a season's podium.
func (v Voice) ConfirmSeason(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	question := v.Confirm(button.Button{Action: button.ConfirmSeason, N: season}, "season.confirm", nil)
	return v.Titled(v.Text("season.confirm_title", args{"Season": number(season)}), append(v.medals(medals, catalog, people), question.Sections...)...)
}

// Podium announces the end of a season.
func (v Voice) Podium(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	next := v.Section("season.next", args{"Next": number(season + 1), "Season": number(season)})
	card := v.Titled(v.Text("season.over", args{"Season": number(season)}), append(v.medals(medals, catalog, people), next)...)
	card.Tone = chat.Done
	return card
}
