package conversation

import (
	"math"
	"testing"

	"handplay/adapters/slack/slacktest"
)

// asSlackGuest plays a script in each kind of place that lacks the bot, where the Web API must be left alone.
func asSlackGuest(t *testing.T, script string) {
	for name, kind := range map[string]slacktest.ChannelKind{
		"friends' DM": slacktest.DMBetweenPeople, "group DM": slacktest.GroupDM, "private channel": slacktest.NamedPrivateWithoutBot,
	} {
		t.Run(name, func(t *testing.T) {
			inSlack(t, func(w *world, s *slackStage) {
				w.here.channel = "friends"
				s.RoomOfKind(w.here.server, w.here.channel, kind)
				w.play("%s", script)
				for _, refused := range s.Fake.Refusals() {
					if refused.Method != "chat.getPermalink" {
						w.Errorf("the bot tried what a guest cannot do: %s", refused)
					}
				}
			})
		})
	}
}

func TestSlackGuestsMatchesAreTheWorkspaces(t *testing.T) {
	asSlackGuest(t, `
		alice: /hands challenge @bob duel
		? pinged bob
		bob: [Accept]
		do outfight bob alice
		? board has 🏆 bob
		! keep $first board
		alice: [Rematch]
		? pinged bob
		bob: [Accept]
		do outfight bob alice
		? $first has 🏆 bob
		? count boards 2
		? count posts 2
		! in club games
		alice: /hands leaderboard duel
		? alice has row 1 bob`)
}

func TestSlackGuestsPrivateAnswersLeaveTheBoard(t *testing.T) {
	asSlackGuest(t, `
		alice: /hands challenge @bob @carol duel
		bob: [Accept]
		carol: [Accept]
		! keep $board board
		! restart
		bob: [:pick thumb] on $board
		? bob has alice | carol
		? channel is quiet
		bob: [:play]
		? $board has Waiting for alice and carol
		bob: [:pick pinky] on $board
		? bob has 3 slow
		? channel is quiet
		? turn 1
		? count posts 1`)
}

func TestSlackGuestsKeepToTheChannelsLimit(t *testing.T) {
	asSlackGuest(t, `
		! in club games
		alice: /hands-admin channels add
		! in club friends
		alice: /hands challenge @bob
		? refused #games
		alice: /hands-admin channels add
		? refused only a guest`)
}

func TestSlackGuestsAreToldWhatNeedsTheBot(t *testing.T) {
	asSlackGuest(t, `
		for command in tournament | hill
			alice: /hands $command
			? refused only a guest | /invite @Handplay
		end`)
}

func TestSlackGuestsClockIsSettledAtTheNextPress(t *testing.T) {
	asSlackGuest(t, `
		do start alice bob chopsticks clock=1h
		alice: [:pick]
		bob: [:pick]
		wait 2h
		? turn 3
		alice: [:pick]
		? board has bob wins: the other side ran out of time | [Rematch]
		? count posts 1`)
}

func TestSlackGuestsDecide(t *testing.T) {
	asSlackGuest(t, `
		alice: /hands decide washes up
		alice: [rock]
		carol: [scissors]
		wait 61s
		? board has carol loses: washes up
		? count posts 1`)
}

func TestSlackKnowsAMatchsDMWithoutALookup(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play("do start alice bob duel\n! keep $dm alice dm\n! restart")
		s.Fake.Inject(slacktest.Fault{Effect: slacktest.ServerError, Method: "conversations.open", Times: math.MaxInt})
		w.play(`
			alice: [:pick thumb] on $dm
			bob: [pinky]
			? alice dm has Round 2`)
	})
}
