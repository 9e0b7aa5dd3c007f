package conversation

import "testing"

func TestABanHoldsWhereTheBotIsASlackGuest(t *testing.T) {
	asSlackGuest(t, `
		alice: /hands-admin ban @bob
		bob: /hands challenge @alice
		? refused You are banned
		alice: /hands challenge
		bob: [Join]
		? refused You are banned`)
}
