package conversation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/cmd/internal/driver"
)

func inSlack(t *testing.T, test func(*world, *slackStage)) {
	each(t, []setting{onSlack}, func(w *world) { test(w, w.stage.(*slackStage)) })
}

// act takes an action in a view, and waits for all that follows.
func (s *slackStage) act(what string, action func() *slacktest.Delivery) {
	s.w.line = what
	s.w.wait(s.w.pace)
	s.w.begin(what)
	s.sent(s.Sent(action()))
	s.w.catchUp()
}

func (s *slackStage) openHome(who string) { s.act(who+" opens Home", s.user(who).OpenHome) }

func (s *slackStage) checkHome(who, patterns string, want bool) {
	home, _ := s.user(who).Home()
	if fault := s.w.checkText([]*message{{text: home.Text, buttons: driver.SlackButtons(home.Content)}}, patterns, want); fault != "" {
		s.w.fail("%s", fault)
	}
}

func (s *slackStage) checkAlicesModal(pattern string) {
	if modal, open := s.user("alice").Modal(); !open || !holds(modal.Text, pattern) {
		s.w.fail("want a modal with %q, but open is %t, with %q", pattern, open, modal.Text)
	}
}

func (s *slackStage) pressHome(who, label string) {
	home, _ := s.user(who).Home()
	s.act(who+" presses "+label, func() *slacktest.Delivery { return s.user(who).PressView(home, label) })
}

// submit fills in the open modal, and returns the fields that it then complains of and whether it stays open.
func (s *slackStage) submit(who string, values map[string]string) (complaints string, open bool) {
	for field, value := range values {
		s.w.must(s.user(who).Fill(field, value))
	}
	s.act(who+" submits", s.user(who).Submit)
	modal, open := s.user(who).Modal()
	for _, field := range modal.Fields {
		if field.Error != "" {
			complaints += fmt.Sprintf("%s: %s\n", field.Label, field.Error)
		}
	}
	return complaints, open
}

// submitRefused, submitTaken, pressInModal and chooseInModal act as alice.
func (s *slackStage) submitRefused(values map[string]string, complaint string) {
	if got, open := s.submit("alice", values); !open || !holds(got, complaint) {
		s.w.fail("want the modal open with %q, but open is %t, with %q", complaint, open, got)
	}
}

func (s *slackStage) submitTaken(values map[string]string) {
	if got, _ := s.submit("alice", values); got != "" {
		s.w.fail("the modal complains: %s", got)
	}
}

// moveFromHome opens the first match that awaits someone, and moves there.
func (s *slackStage) moveFromHome(who, move string) {
	s.pressHome(who, "Your move")
	modal, _ := s.user(who).Modal()
	at := slices.IndexFunc(modal.Buttons, func(b slacktest.Button) bool { return strings.HasSuffix(b.ActionID, ":"+move) })
	if at < 0 {
		s.w.fail("no %s in the modal: %s", move, modal.Text)
	}
	s.act(who+" plays "+move, func() *slacktest.Delivery { return s.user(who).PressViewRaw(modal, modal.Buttons[at]) })
	s.user(who).CloseModal()
}

func TestSlackHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play(`
			! not-admin bob
			do beat alice bob
			do start alice bob duel
			do start carol alice fiveten`)
		s.openHome("alice")
		s.checkHome("alice", "Duel · bob | 5 10 15 20 · carol | strength: 1082 in Duel | [Your move] | [Leaderboard] | [Set up]", true)
		s.checkHome("alice", "HP | [View]", false)
		s.moveFromHome("alice", "dodge")
		w.play("? board has alice … 🔒")
		s.openHome("alice")
		s.checkHome("alice", "5 10 15 20 · carol … Duel · bob | [Your move] … [View]", true)
		s.openHome("bob")
		s.checkHome("bob", "[Set up] | carol | picked", false)
		s.moveFromHome("bob", "thumb")
		w.play("? turn 2")
	})
}

func TestSlackHomeHoldsTenMatches(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play("repeat 10\ndo start rival$n alice duel\nend")
		s.openHome("alice")
		s.checkHome("alice", "Duel · rival1⏎ | Duel · rival10⏎ | [Set up]", true)
	})
}

func (s *slackStage) pressInModal(label string) {
	modal, _ := s.user("alice").Modal()
	s.act("alice presses "+label, func() *slacktest.Delivery { return s.user("alice").PressView(modal, label) })
}

func (s *slackStage) chooseInModal(label, value string) {
	modal, _ := s.user("alice").Modal()
	at := slices.IndexFunc(modal.Menus, func(menu slacktest.Field) bool { return menu.Placeholder == label })
	if at < 0 {
		s.w.fail("no menu %s in the modal: %s", label, modal.Text)
	}
	s.act("alice chooses "+value, func() *slacktest.Delivery { return s.user("alice").Choose(modal, modal.Menus[at].ActionID, value) })
}

func TestSlackChallengeFromHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		s.openHome("alice")
		home, _ := s.user("alice").Home()
		s.act("alice presses an earlier version's New challenge", func() *slacktest.Delivery {
			return s.user("alice").PressViewRaw(home, slacktest.Button{ActionID: "form:0:0:"})
		})
		s.chooseInModal("Game", "chopsticks")
		s.chooseInModal("Change a rule", "best_of")
		s.chooseInModal("Choose", "3")
		s.chooseInModal("Change a rule", "penalty")
		s.submitTaken(map[string]string{"Loser's penalty": "sings"})
		s.checkAlicesModal("Games in a match: 3 … sings")
		s.pressInModal("Next")
		s.submitRefused(map[string]string{"Who to play": s.account("alice"), "Channel": s.channel().ID}, "Who to play: … yourself")
		w.play("? count posts 0")
		s.submitTaken(map[string]string{"Who to play": s.account("bob")})
		w.play(`
			? pinged bob
			? board has Chopsticks | alice challenges bob | Best of 3
			bob: [:accept]
			? board has Game 1 of 3`)
	})
}

func TestSlackChallengeModalNamesAChannelThatLacksTheBot(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		s.channel().SetKind(slacktest.NamedPrivateWithoutBot)
		s.openHome("alice")
		s.pressHome("alice", "Challenge")
		s.pressInModal("Next")
		s.submitRefused(map[string]string{"Who to play": s.account("bob"), "Channel": s.channel().ID}, "Channel: I cannot see that channel")
		w.play("? count posts 0\nalice: /hands play\n? alice has no match")
	})
}

func TestSlackKindsOfChannel(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		for _, kind := range []slacktest.ChannelKind{
			slacktest.Private, slacktest.PublicWithoutBot, slacktest.PrivateWithoutBot, slacktest.DMBetweenPeople, slacktest.GroupDM,
		} {
			w.here.channel = fmt.Sprint("kind", kind)
			s.RoomOfKind(w.here.server, w.here.channel, kind)
			w.play("do start alice bob duel\nalice dm: thumb\n? board has 🔒\ndo resign bob\n? board has 🏆 alice")
		}
	})
}

func TestSlackLosesNothingWithItsSockets(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play("do start alice bob duel")
		for round, trouble := range []func(*slacktest.Socket){
			func(socket *slacktest.Socket) { socket.Disconnect(slacktest.Warning) },
			func(socket *slacktest.Socket) { socket.Disconnect(slacktest.RefreshRequested) },
			(*slacktest.Socket).Drop,
		} {
			w.play("alice dm: pinky")
			old := s.Fake.Sockets()
			for _, socket := range old {
				trouble(socket)
			}
			w.must(s.Fake.WaitConnected(w.ctx, old...))
			w.play(`
				! redeliver
				bob dm: index
				! redeliver
				? board has Round %d | alice … %d HP⏎ | bob … %d HP⏎ | Waiting for both`, round+2, 8-2*round, 9-round)
		}
		w.play("? count dms to alice 7\n? count dms to bob 4")
	})
}

func TestSlackNotificationsSayWhatHappenedAndNameNoPick(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play("alice: /hands challenge @bob duel")
		if invitation := s.user("bob").DMs()[0].Fallback; !holds(invitation, "alice … Duel") {
			w.Errorf("the invitation's notification reads %q", invitation)
		}
		w.play("bob: [Accept]")
		seen := len(s.user("bob").DMs())
		w.play("bob dm: pinky\nbob dm: pinky\nbob dm: pinky please now")
		for _, dm := range s.user("bob").DMs()[seen:] {
			if dm.From != s.account("bob") && (dm.Fallback == "Handplay" || strings.Contains(strings.ToLower(dm.Fallback), "1 fast")) {
				w.Errorf("a notification reads %q", dm.Fallback)
			}
		}
	})
}

func TestSlackBringsBackADeletedBoardThoughItsResponseURLSaysOK(t *testing.T) {
	inSlack(t, func(w *world, _ *slackStage) {
		w.play(`
			! dms-closed alice
			do start alice bob duel
			alice: [thumb]
			! delete board
			bob dm: pinky
			wait 3s
			? count boards 2
			? board has Round 2`)
	})
}
