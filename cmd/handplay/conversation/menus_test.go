package conversation

import "testing"

func TestPracticeFromSlacksHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		s.openHome("alice")
		s.pressHome("alice", "Challenge")
		s.pressInModal("alice", "Back")
		s.pressInModal("alice", "Practise")
		s.pressInModal("alice", "Play Duel")
		s.checkAlicesModal("Round 1")
		s.pressInModal("alice", "✊ Block")
		s.checkAlicesModal("Round 2")
	})
}
