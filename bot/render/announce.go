package render

import (
	"handplay/bot/chat"

	"handplay/games"
)

// Champion announces who has won an event.
func (r Renderer) Champion(event Event) chat.Card {
	ending := eventCard{Event: event, renderer: r}.ending()
	onward := chat.Section{Buttons: Rows([]chat.Button{
		r.CommandButton(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard, string(event.Terms.Game)),
		r.commandButtons(toMenu)[0],
	})}
	if link := r.Linked(nil, &event.Contest); link != nil {
		onward.Size, onward.Lines = chat.Small, []chat.Line{link[1:]}
	}
	card := r.Titled(r.Facts(contestTitle(event.Catalog, &event.Contest, event.Format)), Sections(ending, chat.Section{Lines: r.Hosting(event).prize()}, onward)...)
	card.Tone = chat.Done
	for _, run := range ending.Lines[0] {
		card.Notice += chat.TextOf(run)
	}
	return r.Hosting(event).Named(card)
}

// ThreadRefused tells an event's host which permissions would keep its matches out of the channel.
func (r Renderer) ThreadRefused(event Event, missing []string) chat.Card {
	return r.Answer("thread.refused", games.Args{"Host": r.Mention(event.People, event.Host), "Permissions": ListOf(games.Commas, missing, permission)})
}
