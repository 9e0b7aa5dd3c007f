package public

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Live is a leaderboard that keeps itself current.
func (v Voice) Live(pages []standings.Page, people say.People) chat.Card {
	card := v.Leaderboards(pages, people)
	card.Tone = chat.Live
	card.Sections = slices.Insert(card.Sections, 0, chat.Section{Size: chat.Small, Lines: []chat.Line{v.Line("live.note", nil)}})
	return card
}

// LiveOpened answers the admin who asked for one.
func (v Voice) LiveOpened() chat.Card {
	return v.Paragraph([]chat.Line{v.Line("live.opened", nil)}, v.Run(games.Say("button.start_a_game", nil), chat.Ordinary, ""))
}

// Timetable tells an admin when a routine next comes round, and in which channel if it has one.
func (v Voice) Timetable(kind store.JobKind, due store.Time, channel store.ChannelID) chat.Line {
	next := args{"Date": kit.Date(due), "Channel": kit.Channel(channel)}
	switch {
	case kind == store.TurnJob && channel != "":
		return v.Line("calendar.season", next)
	case kind == store.TurnJob:
		return v.Line("calendar.season_nowhere", next)
	case channel != "":
		return v.Line("calendar.recap", next)
	}
	return v.Line("calendar.recap_nowhere", nil)
}

// Notice tells an admin that a kind of job could not write in a channel.
func (v Voice) Notice(about store.JobKind, channel store.ChannelID) chat.Card {
	where := args{"Channel": kit.Channel(channel)}
	switch about {
	case store.LiveJob:
		return v.Answer("live.refused", where)
	case store.RecapJob:
		return v.Answer("calendar.recap_refused", where)
	default:
		return v.Answer("calendar.podium_refused", where)
	}
}
