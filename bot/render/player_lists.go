package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

const playerListPageSize = 6

// PlayerListWords is how one of a server's lists of people is told.
type PlayerListWords struct {
	action             button.Action
	title, empty, drop games.MessageID
	added, dropped     func(player games.Value) games.Phrase
}

// The lists.
var (
	BanWords = PlayerListWords{
		button.Bans, "moderation.bans", "moderation.no_bans", "moderation.unban",
		func(player games.Value) games.Phrase {
			return games.Say("moderation.banned", games.Args{"Player": player})
		},
		func(player games.Value) games.Phrase {
			return games.Say("moderation.unbanned", games.Args{"Player": player})
		},
	}
	ModeratorWords = PlayerListWords{
		button.Moderators, "moderation.moderators", "moderation.no_moderators", "moderation.dismiss",
		func(player games.Value) games.Phrase {
			return games.Say("moderation.appointed", games.Args{"Player": player})
		},
		func(player games.Value) games.Phrase {
			return games.Say("moderation.dismissed", games.Args{"Player": player})
		},
	}
)

// PlayerListPage is some of a list. Number counts from zero.
type PlayerListPage struct {
	Players      []store.PlayerNo
	Number, Last int
}

// PlayerListPageOf returns the page of a list that is nearest to a number.
func PlayerListPageOf(players []store.PlayerNo, number int) PlayerListPage {
	pages := slices.Collect(slices.Chunk(players, playerListPageSize))
	if len(pages) == 0 {
		return PlayerListPage{}
	}
	number = max(0, min(number, len(pages)-1))
	return PlayerListPage{pages[number], number, len(pages) - 1}
}

func (w PlayerListWords) dropButton(r Renderer, player store.PlayerNo) chat.Button {
	return r.Button(games.Say(w.drop, nil), chat.Ordinary, button.Button{Action: w.action, ID: store.ID(player)})
}

func (w PlayerListWords) pageButton(r Renderer, label games.MessageID, page int) chat.Button {
	return r.Button(games.Say(label, nil), chat.Ordinary, button.Button{Action: w.action, N: page})
}

// Added confirms that someone is on the list, and offers to undo it.
func (w PlayerListWords) Added(locale chat.Locale, player store.PlayerNo, name string) chat.Card {
	r := In(locale)
	return r.Paragraph(r.Lines(w.added(Person(name))), w.dropButton(r, player), w.pageButton(r, w.title, 0))
}

// Dropped confirms that someone is off the list.
func (w PlayerListWords) Dropped(locale chat.Locale, name string) chat.Card {
	r := In(locale)
	return r.Paragraph(r.Lines(w.dropped(Person(name))), w.pageButton(r, w.title, 0))
}

// List shows a page, with a button beside each name that takes it off.
func (w PlayerListWords) List(locale chat.Locale, page PlayerListPage, people People) chat.Card {
	r := In(locale)
	if len(page.Players) == 0 {
		return r.Answer(w.empty, nil)
	}
	card := r.Titled(r.Text(w.title, nil))
	for _, player := range page.Players {
		card.Sections = append(card.Sections, chat.Section{Lines: []chat.Line{{r.Mention(people, player).Span}}, Beside: new(w.dropButton(r, player))})
	}
	var turns []chat.Button
	if page.Number > 0 {
		turns = append(turns, w.pageButton(r, "button.previous", page.Number-1))
	}
	if page.Number < page.Last {
		turns = append(turns, w.pageButton(r, "button.next", page.Number+1))
	}
	if turns != nil {
		card.Sections = append(card.Sections, chat.Section{Buttons: Rows(turns)})
		card.Footer = r.Text("help.page", games.Args{"Number": games.Int(page.Number + 1), "Most": games.Int(page.Last + 1)})
	}
	return card
}
