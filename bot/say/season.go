package say

import (
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

func (v Voice) podium(won []store.Medal, catalog games.Catalog, people People) []chat.Section {
	if len(won) == 0 {
		return []chat.Section{v.Section("season.no_medals", nil)}
	}
	var parts []chat.Section
	for i, medal := range won {
		if i == 0 || medal.Game != won[i-1].Game {
			parts = append(parts, chat.Section{Lines: []line{v.Heading(gameTitle(catalog, medal.Game))}})
		}
		part := &parts[len(parts)-1]
		part.Lines = append(part.Lines, v.medallist(medals[medal.Rank], medal.Rank, v.Shown(people, medal.Player), medal.Strength))
	}
	return parts
}

// ConfirmSeason previews a season's podium.
func (v Voice) ConfirmSeason(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	question := v.Confirm(button.Button{Action: button.ConfirmSeason, N: season}, "season.confirm", nil)
	question.Sections[0].Divided = true
	return v.Titled(v.Text("season.confirm_title", args{"Season": number(season)}), append(v.podium(medals, catalog, people), question.Sections...)...)
}

// Podium announces the end of a season.
func (v Voice) Podium(season int, medals []store.Medal, catalog games.Catalog, people People) chat.Card {
	next := v.Section("season.next", args{"Next": number(season + 1)})
	next.Divided, next.Buttons = true, kit.Rows([]chat.Button{
		v.Run(games.Say("season.final_table", nil), chat.Ordinary, chat.CmdLeaderboard, strconv.Itoa(season)),
		v.commandButtons(toMenu)[0],
	})
	card := v.Titled(v.Text("season.over", args{"Season": number(season)}), append(v.podium(medals, catalog, people), next)...)
	card.Tone = chat.Done
	return card
}
