package delivery

import (
	"cmp"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/jobs"
	"handplay/bot/referee"
	"handplay/store"
)

// threadOf returns the message whose thread takes what a match keeps out of its channel.
func threadOf(v *store.Venue) chat.Message {
	return chat.Message{Channel: chat.ChannelID(v.Channel), ID: chat.MessageID(cmp.Or(v.Thread, v.Board.Message))}
}

// isBeside reports whether an input was made where a contest's board may stand.
func isBeside(in *chat.Input, contest referee.Contest) bool {
	m, isMatch := contest.(*referee.Match)
	channel := chat.ChannelID(contest.Place().Channel)
	return in.Channel == channel || isMatch && m.Event != 0 && in.Parent == channel
}

// threadFailed reports whether a board was refused where its channel might still take it.
func (s setback) threadFailed() bool {
	v, outcome := s.contest.Place(), outcomeOf(s.tried.err)
	switch {
	case s.tried.Slot != store.BoardSlot:
		return false
	case v.Board.Message == "":
		return v.Thread != "" && (outcome == Barred || outcome == Gone)
	}
	return outcome == Barred && v.Board.Channel != v.Channel && v.Phase == store.Playing
}

// leaveThread moves a match's messages to its event's channel for good.
func (s setback) leaveThread(m *referee.Match) error {
	m.Thread = ""
	if m.Board.Message != "" {
		repost(&m.Venue)
		m.Interrupt(s.u.Now)
		return nil
	}
	barrier, barred := errors.AsType[*chat.Barrier](s.tried.err)
	if !barred || len(barrier.Permissions) == 0 {
		return nil
	}
	event, err := s.courier.Referee.Find(&s.u.Reader, m.Event)
	if event == nil || event.Place().ThreadRefused {
		return err
	}
	event.Place().ThreadRefused = true
	s.u.Save(event)
	_, err = jobs.Add(s.u, store.ThreadJob, m.Server, s.u.Now, store.ThreadRefusal{Event: m.Event, Permissions: barrier.Permissions})
	return err
}
