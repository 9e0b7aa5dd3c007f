package conversation

import "testing"

func TestPracticeFromSlacksHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		s.openHome("alice")
		s.pressHome("alice", "Challenge")
		s.pressInModal("Back")
		s.pressInModal("Practise")
		s.pressInModal("Play Duel")
		s.checkAlicesModal("Round 1")
		s.pressInModal("✊ Block")
		s.checkAlicesModal("Round 2")
	})
}
