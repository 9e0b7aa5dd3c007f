package gallery

import "handplay/bot/button"

// rolls shows the cards of bans and moderators.
func (s *stage) rolls() {
	admin, moderator, banned := s.cast[0], s.cast[3], s.cast[50:58]
	s.showAnswer("admin-no-moderators", s.run(admin, "hands-admin moderator"))
	s.showAnswer("admin-appointed", s.run(admin, "hands-admin moderator @", moderator))
	listed := s.showAnswer("admin-moderators", s.run(admin, "hands-admin moderator"))
	s.showAnswer("moderator-help", s.run(moderator, "hands-admin"))
	s.showAnswer("refusal-moderator", s.run(moderator, "hands-admin season"))
	s.showAnswer("admin-no-bans", s.run(moderator, "hands-admin ban"))
	for _, player := range banned[1:] {
		s.run(moderator, "hands-admin ban @", player)
	}
	s.showAnswer("admin-banned", s.run(moderator, "hands-admin ban @", banned[0]))
	s.showAnswer("admin-bans", s.run(moderator, "hands-admin ban"))
	s.showAnswer("refusal-banned", s.run(banned[0], "hands challenge"))
	for _, player := range banned[1:] {
		s.run(moderator, "hands-admin unban @", player)
	}
	s.showAnswer("admin-unbanned", s.run(moderator, "hands-admin unban @", banned[0]))
	s.showAnswer("admin-dismissed", s.tap(admin, s.offered(listed, button.Moderators)))
}

// officeHours shows a slow match under a server's hours, with a member's penalty.
func (s *stage) officeHours() {
	admin := s.cast[0]
	s.run(admin, "hands-admin set all hours mon-fri 9-17")
	s.run(admin, "hands-admin set all timezone America/Los_Angeles")
	c := s.invite(string(s.games[0].Info().ID)+" clock=24h penalty=buys the coffee", s.cast[50:52]...)
	c.showBoard("invitation-within-hours")
	c.do(s.cast[50], button.Cancel)
	s.run(admin, "hands-admin set all member_text off")
	s.showAnswer("refusal-member-text", s.run(s.cast[50], "hands decide buys the coffee"))
	s.run(admin, "hands-admin reset all")
}
