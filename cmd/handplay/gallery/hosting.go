package gallery

import (
	"time"

	"handplay/bot/button"
)

// hosting shows a scheduled event, and the cards that manage it.
func (s *stage) hosting() {
	admin, host, first := s.cast[0], s.cast[1], len(s.messages)
	s.showAnswer("refusal-start", s.run(host, "hands tournament start=fri 7"))
	other := s.open(admin, "hands hill start=fri 19:00")
	c := s.open(host, "hands tournament dms=off name=Friday Fight start=2m repeat=weekly")
	c.each(button.Join, s.cast[2:]...)
	c.showBoard("scheduled-lobby")
	manage := button.Button{Action: button.Manage, ID: c.id}
	s.showAnswer("manage-menu", c.do(host, button.Manage))
	s.showAnswer("refusal-manage", c.do(s.cast[2], button.Manage))
	picker := s.showAnswer("manage-entrants", s.tap(host, manage.To(button.StepWhomToDrop, 1)))
	drop := buttons(picker, button.Manage)[0]
	s.showAnswer("manage-drop-confirm", s.tap(host, drop))
	s.showAnswer("manage-done", s.tap(host, drop.Confirmed()))
	s.showAnswer("admin-events", s.run(admin, "hands-admin manage"))
	reminder := len(s.messages)
	s.wait(time.Minute)
	s.showPosted("scheduled-reminder", s.messages[reminder])
	c.each(button.Leave, s.cast[4:]...)
	c.each(button.Join, admin)
	s.showAnswer("manage-start-confirm", s.tap(host, manage.To(button.StepStart, 0)))
	offer := len(s.messages)
	s.tap(host, manage.To(button.StepStart, 0).Confirmed())
	s.showPosted("scheduled-early-start", s.messages[offer])
	s.wait(time.Minute)
	s.showAnswer("manage-playing-host", c.do(host, button.Manage))
	s.playOn(first)
	c.showBoard("scheduled-over")
	for _, open := range append(s.contests(first+2, button.Join), other) {
		s.tap(admin, button.Button{Action: button.ConfirmEnd, ID: open.id})
	}
}
