package render

import (
	"slices"

	"handplay/bot/chat"

	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Live is a leaderboard that keeps itself current.
func (r Renderer) Live(pages []standings.Page, people People) chat.Card {
	card := r.Leaderboards(pages, people)
	card.Tone = chat.Live
	card.Sections = slices.Insert(card.Sections, 0, chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("live.note", nil)}})
	return card
}

// LiveOpened answers the admin who asked for one.
func (r Renderer) LiveOpened() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("live.opened", nil)}, r.CommandButton(games.Say("button.start_a_game", nil), chat.Ordinary, ""))
}

// Timetable tells an admin when a recurring post next comes round, and in which channel if it has one.
func (r Renderer) Timetable(kind store.JobKind, due store.Time, channel store.ChannelID) chat.Line {
	next := games.Args{"Date": Date(due), "Channel": Channel(channel)}
	switch {
	case kind == store.EndSeasonJob && channel != "":
		return r.Line("calendar.season", next)
	case kind == store.EndSeasonJob:
		return r.Line("calendar.season_nowhere", next)
	case channel != "":
		return r.Line("calendar.recap", next)
	}
	return r.Line("calendar.recap_nowhere", nil)
}

// Notice tells an admin that a kind of job could not write in a channel.
func (r Renderer) Notice(about store.JobKind, channel store.ChannelID) chat.Card {
	where := games.Args{"Channel": Channel(channel)}
	switch about {
	case store.LiveJob:
		return r.Answer("live.refused", where)
	case store.RecapJob:
		return r.Answer("calendar.recap_refused", where)
	default:
		return r.Answer("calendar.podium_refused", where)
	}
}
