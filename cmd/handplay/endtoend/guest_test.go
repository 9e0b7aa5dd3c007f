//go:build unix

package endtoend

import (
	"context"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

// guestWays is how one fake plays its part in a DM that lacks the bot.
type guestWays struct {
	friendsDM     func(friends []*driver.Person) *driver.Room
	expireHandles func(*driver.Room)
	await         func(context.Context, func() bool) error
}

func TestEveryGameIsPlayedInADiscordFriendsDM(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := h.withDiscord()
	matches := h.playAsGuest(c, guestWays{
		friendsDM: func(friends []*driver.Person) *driver.Room {
			must(t, friends[0].OnDiscord.Install())
			return c.discord().PrivateChannel(friends...)
		},
		expireHandles: func(r *driver.Room) { r.OnDiscord.ExpireTokens() },
		await:         c.discord().Fake.WaitUntil,
	})
	for _, refused := range c.discord().Fake.Refusals() {
		if refused.Route != discordtest.RouteEditReply {
			t.Errorf("the bot tried what a guest cannot do: %s", refused)
		}
	}
	for _, m := range matches {
		if posts := m.room.OnDiscord.Messages(); len(posts) != 2 || len(m.people[1].OnDiscord.DMs()) > 0 {
			t.Errorf("%s took more than its two boards:%s", m.game.ID, m.room.Lately())
		}
	}
}

func TestEveryGameIsPlayedInASlackFriendsDM(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := h.withSlack()
	matches := h.playAsGuest(c, guestWays{
		friendsDM: func(friends []*driver.Person) *driver.Room {
			return c.slack().RoomOfKind(driver.Home, friends[0].Handle, slacktest.DMBetweenPeople)
		},
		expireHandles: func(r *driver.Room) { r.OnSlack.ExpireResponseURLs() },
		await:         c.slack().Fake.Wait,
	})
	for _, refused := range c.slack().Fake.Refusals() {
		if refused.Code != "expired_url" && refused.Code != "no_ack" { // an event can come while the bot is dead
			t.Errorf("the bot tried what a guest cannot do: %s", refused)
		}
	}
	for _, m := range matches {
		if len(m.room.OnSlack.Messages()) != 2 {
			t.Errorf("%s took more than its two boards:%s", m.game.ID, m.room.Lately())
		}
	}
}

// playAsGuest plays each game between friends through a kill, and again across an expired handle.
func (h *host) playAsGuest(c *club, ways guestWays) (matches []*match) {
	t, l := h.t, new(ledger)
	bot := h.serve()
	for _, kind := range everyPair {
		friends := c.newTable(l, 0, 2)
		friends.room = ways.friendsDM(friends.people)
		m, err := friends.begin(h.ctx, kind.game, "")
		must(t, err)
		must(t, m.moveOnce(h.ctx))
		matches = append(matches, m)
	}
	bot.kill()
	must(t, l.audit(h.readFile()))

	bot = h.serve()
	for _, m := range matches {
		ways.expireHandles(m.room)
	}
	h.finishAll(matches)
	for _, m := range matches {
		h.resignPastTheHandle(m, ways)
	}
	bot.terminate()
	must(t, l.audit(h.readFile()))
	return matches
}

// resignPastTheHandle ends the friends' next match away from its board, whose handles have expired. A press must then show the end.
func (h *host) resignPastTheHandle(earlier *match, ways guestWays) {
	h.t.Helper()
	m, err := earlier.begin(h.ctx, earlier.game.ID, "")
	must(h.t, err)
	board, before := m.board(), len(m.Refusals())
	ways.expireHandles(m.room)
	question, err := m.ask(h.ctx, "/hands resign")
	must(h.t, err)
	must(h.t, m.sent(m.Press(m.people[0], question, question.Buttons[0].ID)))
	h.await("an expired handle to be tried", func(ctx context.Context) error {
		return ways.await(ctx, func() bool { return len(m.Refusals()) > before })
	})
	must(h.t, m.press(m.people[1], board.Message, board.Controls(button.Pick)[0]))
	h.await("the final board", func(ctx context.Context) error {
		_, err := m.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == m.id && v.Over })
		return err
	})
}
