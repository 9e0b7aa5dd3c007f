package say

import (
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
)

// Champion announces who has won an event.
func (v Voice) Champion(event Event) chat.Card {
	ending := eventCard{Event: event, voice: v}.ending()
	onward := chat.Section{Buttons: kit.Rows([]chat.Button{
		v.Run(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard, string(event.Terms.Game)),
		v.commandButtons(toMenu)[0],
	})}
	if link := v.Linked(nil, &event.Venue); link != nil {
		onward.Size, onward.Lines = chat.Small, []line{link[1:]}
	}
	card := v.Titled(v.Facts(contestTitle(event.Catalog, &event.Venue, event.Format)), ending, onward)
	card.Tone = chat.Done
	for _, run := range ending.Lines[0] {
		card.Notice += chat.TextOf(run)
	}
	return v.Hosting(event).Named(card)
}

// ThreadRefused tells an event's host which permissions would keep its matches out of the channel.
func (v Voice) ThreadRefused(event Event, missing []string) chat.Card {
	return v.Answer("thread.refused", args{"Host": v.Mention(event.People, event.Host), "Permissions": kit.ListOf(games.Commas, missing, permission)})
}
