package gallery

import (
	"errors"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
)

// hosting shows a scheduled event, and the cards that manage it.
func (s *stage) hosting() {
	admin, host, first := s.cast[0], s.cast[1], len(s.messages)
	s.showAnswer("refusal-start", s.run(host, "hands tournament start=soonish"))
	s.showAnswer("start-question", s.run(host, "hands tournament start=every fri 7"))
	s.showAnswer("start-question-day", s.run(host, "hands tournament start=14.02"))
	other := s.open(admin, "hands hill start=fri 19:00")
	c := s.open(host, "hands tournament dms=off name=Friday Fight start=2m repeat=weekly prize=a large pizza")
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
	s.showAnswer("scheduled-following", s.tap(s.cast[2], button.Button{Action: button.Follow, ID: c.id}))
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
	s.changedEvent()
	s.coffee()
}

// changedEvent shows a full knockout, whose start is then made earlier.
func (s *stage) changedEvent() {
	admin, host := s.cast[0], s.cast[1]
	c := s.open(host, "hands tournament name=Friday Fight best_of=3 start=+5h repeat=mon,thu")
	c.each(button.Join, s.cast[2:64]...)
	c.do(admin, button.Join)
	latecomer := chat.User{ID: admin.ID + "1", Name: "Ingrid Halvorsen", Locale: admin.Locale}
	s.showAnswer("waiting-list-joined", c.do(latecomer, button.Join))
	c.showBoard("waiting-list")
	c.do(s.cast[2], button.Leave)
	s.showPosted("waiting-list-admitted", s.latest(s.ids.Channel))
	c.each(button.Leave, append(s.cast[6:64:64], latecomer)...)

	edit := button.Button{Action: button.Manage, ID: c.id}.To(button.StepEdit, 0)
	s.exhibits = append(s.exhibits, Exhibit{Name: "form-event", Place: InPrivate, At: s.Now(), Form: s.tap(host, edit).form})
	s.showAnswer("manage-changed", s.send(host, chat.Submission{Form: edit.Encode(), Values: map[string]string{
		"start": "4 hours", "repeat": "mon,thu", "name": "Friday Fight", "prize": "a large pizza", "rules": "best_of=3",
	}}))
	s.showPosted("scheduled-changed", s.latest(s.ids.Channel))
	c.showBoard("scheduled-unconfirmed")

	s.showAnswer("zone-question", s.run(admin, "hands-admin set all timezone CET"))
	s.showAnswer("zone-changed", s.tap(admin, button.Button{Action: button.SetZone, Arg: "Europe/Paris"}))
	s.run(admin, "hands-admin reset all timezone")
	s.tap(admin, button.Button{Action: button.ConfirmEnd, ID: c.id})
}

// coffee shows a decision on a schedule, and its channel's tally.
func (s *stage) coffee() {
	office := s.cast[1:5]
	c := s.open(office[0], "hands decide @ @ @ buys the coffee start=1m repeat=weekdays", office[1:]...)
	c.showBoard("decide-scheduled")
	s.wait(90 * time.Second)
	for range 2 {
		board := s.latest(s.ids.Channel)
		picks := buttons(board.card, button.Pick)
		if len(picks) == 0 {
			s.fail(errors.New("no decision was opened"))
			return
		}
		for i, player := range office[:3] {
			s.press(player, board, picks[i%2])
		}
		s.press(office[0], board, s.offered(board.card, button.Start))
		s.press(office[0], board, s.offered(board.card, button.Again))
	}
	again := s.latest(s.ids.Channel)
	s.showPosted("decide-tally", s.messages[len(s.messages)-2])
	s.press(office[0], again, s.offered(again.card, button.Cancel))
	s.tap(s.cast[0], button.Button{Action: button.ConfirmEnd, ID: c.id})
}
