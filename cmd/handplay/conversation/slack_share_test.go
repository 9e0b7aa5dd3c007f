package conversation

import "testing"

func TestSlackGuestsShareByAnswering(t *testing.T) {
	asSlackGuest(t, `
		do beat alice bob
		bob: /hands leaderboard duel
		bob: [Share]
		? channel has Shared by bob | alice
		? pinged nobody`)
}
