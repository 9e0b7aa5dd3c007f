//go:build unix

package endtoend

import (
	"context"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

func TestEveryGameIsPlayedInADiscordFriendsDM(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c, l := h.withDiscord(), new(ledger)
	bot := h.serve()
	var matches []*match
	for _, kind := range everyPair {
		friends := c.newTable(l, 0, 2)
		must(t, friends.people[0].OnDiscord.Install())
		friends.room = c.discord().PrivateChannel(friends.people...)
		m, err := friends.begin(h.ctx, kind.game, "")
		must(t, err)
		must(t, m.moveOnce(h.ctx))
		matches = append(matches, m)
	}
	bot.kill()
	must(t, l.audit(h.readFile()))

	bot = h.serve()
	for _, m := range matches {
		m.room.OnDiscord.ExpireTokens()
	}
	h.finishAll(matches)
	for _, m := range matches {
		h.resignPastTheHandle(m)
	}
	bot.terminate()
	must(t, l.audit(h.readFile()))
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

// resignPastTheHandle ends the friends' next match away from its board, whose handles have expired. A press must then show the end.
func (h *host) resignPastTheHandle(earlier *match) {
	h.t.Helper()
	m, err := earlier.begin(h.ctx, earlier.game.ID, "")
	must(h.t, err)
	fake, board := m.discord().Fake, m.board()
	before := len(fake.Refusals())
	m.room.OnDiscord.ExpireTokens()
	question, err := m.ask(h.ctx, "/hands resign")
	must(h.t, err)
	must(h.t, m.sent(m.Press(m.people[0], question, question.Buttons[0].ID)))
	h.await("an expired handle to be tried", func(ctx context.Context) error {
		return fake.WaitUntil(ctx, func() bool { return len(fake.Refusals()) > before })
	})
	must(h.t, m.press(m.people[1], board.Message, board.Controls(button.Pick)[0]))
	h.await("the final board", func(ctx context.Context) error {
		_, err := m.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == m.id && v.Over })
		return err
	})
}
