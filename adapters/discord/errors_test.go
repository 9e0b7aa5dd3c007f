package discord

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func (w *world) refuse(route discordtest.Route, status, code, times int) {
	w.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Route: route, Status: status, Code: code, Times: times})
}

func (w *world) logged(words string) int { return strings.Count(w.log.String(), words) }

func TestAPassingRefusalIsNotPermanent(t *testing.T) {
	w := connected(t, noLimits)
	posted, _ := w.post(w.games, board("a"))
	for _, code := range []int{40004, 40333, 987654} {
		w.refuse("", 403, code, 2)
		for _, err := range []error{w.Edit(w.ctx, posted, board("b")), errorOf(w.PostDirect(w.ctx, userID(w.bob), "", note("c")))} {
			if _, permanent := errors.AsType[*chat.PermanentError](err); permanent || err == nil {
				t.Errorf("code %d gave %v", code, err)
			}
		}
		run, input := w.command(w.games, "hands help")
		w.refuse(discordtest.RouteCallback, 403, code, 1)
		w.ok(errorOf(input.Reply.Private(w.ctx, note("help"))))
		equal(t, texts(run.Replies()), []string{"help"})
	}
}

func TestAPassingRefusalAtTheStartIsWaitedOut(t *testing.T) {
	w := newWorld(t, noLimits)
	w.refuse(discordtest.RouteApplication, 403, 40333, 2)
	w.run(w.inputs)
	w.until("connected or ended", func() bool { return w.Ready() || len(w.ended) > 0 })
	equal(t, w.Ready(), true)
}

func TestOneRefusalOfTheTokenStopsNothing(t *testing.T) {
	w := connected(t, noLimits)
	w.refuse(discordtest.RouteCreateMessage, 401, 0, 1)
	w.wantError(errorOf(w.Post(w.ctx, channelID(w.games), "", note("a"))), "401")
	w.until("asked again or ended", func() bool { return w.fake.Stats().Calls[discordtest.RouteApplication] == 2 || len(w.ended) > 0 })
	equal(t, len(w.ended), 0)
	w.alice.SendDM("still there")
	w.next()
}

func TestABanPausesEveryCall(t *testing.T) {
	w := connected(t, noLimits)
	ban := w.fake.Inject(discordtest.Fault{Effect: discordtest.AddressBanned, Times: 1000})
	for range 10 {
		_ = errorAs[*chat.RateLimitError](t, errorOf(w.Post(w.ctx, channelID(w.club.AddChannel("own")), "", note("a"))))
	}
	_, input := w.command(w.games, "hands help")
	_ = errorAs[*chat.RateLimitError](t, input.Reply.Acknowledge(w.ctx))
	equal(t, []int{ban.Hits(), w.logged("banned this machine")}, []int{1, 1})
	w.wantError(errors.Join(w.Check(w.ctx)...), "banned this machine")
}

func TestAQuarantinePausesNewDMsAlone(t *testing.T) {
	w := newWorld(t, noLimits)
	must(w.PostDirect(w.ctx, userID(w.alice), "", note("before")))
	w.fake.SetQuarantined(true)
	for range 10 {
		err := errorOf(w.PostDirect(w.ctx, userID(w.bob), "", note("a")))
		equal(t, errorAs[*chat.PermanentError](t, err).Reason, chat.DMsClosed)
	}
	equal(t, []int{len(w.fake.Refusals()), w.logged("quarantined")}, []int{1, 1})
	must(w.PostDirect(w.ctx, userID(w.alice), "", note("after")))
	w.post(w.games, board("a"))
}

func TestTheEntryPointCommandIsKept(t *testing.T) {
	w := newWorld(t, noLimits)
	w.ok(w.fake.Register(discordtest.Command{Type: discordtest.EntryPointCommand, Name: "launch", Description: "Launch it", Handler: 2}))
	launch := w.fake.Commands()[0]
	w.run(w.inputs)
	w.until("connected or ended", func() bool { return w.Ready() || len(w.ended) > 0 })
	equal(t, len(w.fake.Commands()), len(w.definitions(false))+1)
	equal(t, slices.ContainsFunc(w.fake.Commands(), func(c discordtest.Command) bool { return c.ID == launch.ID && c.Handler == 2 }), true)
	w.ok(errors.Join(w.Check(w.ctx)...))
}

func TestAVoiceChannelsChatNamesConnect(t *testing.T) {
	w := connected(t, noLimits)
	voice := w.club.AddVoiceChannel("lounge")
	posted, _ := w.post(voice, board("a"))
	voice.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.Connect)
	_, input := w.command(voice, "hands help")
	w.ok(input.Reply.Acknowledge(w.ctx))
	equal(t, input.CannotPost, &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: []string{"Connect"}})
	equal(t, errorAs[*chat.PermanentError](t, w.Edit(w.ctx, posted, board("b"))).Permissions, []string{"View Channel", "Connect"})
}

// cardSender sends a card in one of the ways that there are, after calling ready, and returns what then stands last.
type cardSender func(w *world, card chat.Card, ready func()) (discordtest.Message, error)

func lastOf(messages []discordtest.Message) discordtest.Message {
	return last(append([]discordtest.Message{{}}, messages...))
}

var (
	writers = map[string]cardSender{
		"post": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			ready()
			err := errorOf(w.Post(w.ctx, channelID(w.games), "key", card))
			return lastOf(w.games.Messages()), err
		},
		"DM": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			must(w.PostDirect(w.ctx, userID(w.bob), "first", note("first")))
			ready()
			err := errorOf(w.PostDirect(w.ctx, userID(w.bob), "key", card))
			return last(w.bob.DMs()), err
		},
		"edit": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			posted, shown := w.post(w.games, board("old"))
			ready()
			err := w.Edit(w.ctx, posted, card)
			return shown.Latest(), err
		},
	}
	answerers = map[string]cardSender{
		"answer": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			run, input := w.command(w.games, "hands help")
			ready()
			err := errorOf(input.Reply.Private(w.ctx, card))
			return lastOf(run.Replies()), err
		},
		"follow-up": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			run, input := w.command(w.games, "hands help")
			must(input.Reply.Private(w.ctx, note("first")))
			ready()
			err := errorOf(input.Reply.Private(w.ctx, card))
			return last(run.Replies()), err
		},
		"replacement": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			_, shown := w.post(w.games, board("old"))
			press, input := w.press(shown)
			ready()
			err := input.Reply.Replace(w.ctx, card)
			return last(append(w.games.Messages(), press.Replies()...)), err
		},
		"answer in a DM": func(w *world, card chat.Card, ready func()) (discordtest.Message, error) {
			w.alice.SendDM("help")
			input := w.next()
			ready()
			err := errorOf(input.Reply.Private(w.ctx, card))
			return last(w.alice.DMs()), err
		},
	}
)

func TestARejectedCardIsSentAgainAsPlainText(t *testing.T) {
	for _, senders := range []map[string]cardSender{writers, answerers} {
		for name, send := range senders {
			t.Run(name, func(t *testing.T) {
				w := connected(t, noLimits)
				for _, code := range []int{50035, 200000} {
					shown, err := send(w, pictured(board(secret), "png"), func() { w.refuse("", 400, code, 2) })
					w.ok(err)
					equal(t, shown.Text(), "### Duel\n"+secret+"\n```\n1500 **\n1400 *\n```")
					equal(t, []int{strings.Count(string(shown.Payload()), "accent_color"), len(shown.Attachments), len(shown.Buttons())}, []int{0, 0, 1})
				}
				equal(t, w.logged("rejected a card"), 2)
			})
		}
	}
}

func TestACardRejectedInEveryFormIsAPermanentErrorAndThePersonIsTold(t *testing.T) {
	for told, senders := range map[bool]map[string]cardSender{false: writers, true: answerers} {
		for name, send := range senders {
			t.Run(name, func(t *testing.T) {
				w := connected(t, noLimits)
				shown, err := send(w, board(secret), func() { w.refuse("", 400, 200000, 2) })
				equal(t, errorAs[*chat.PermanentError](t, err).Reason, chat.Rejected)
				equal(t, strings.HasPrefix(shown.Text(), "Discord would not show") && shown.OnlyFor == w.alice, told)
			})
		}
	}
}

func TestAPostedPictureBecomesTextWhereUploadsAreLimited(t *testing.T) {
	w := newWorld(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.UploadsLimited})
	w.ok(errorOf(w.Post(w.ctx, channelID(w.games), "", pictured(board("a"), "png"))))
	equal(t, texts(w.games.Messages()), []string{"### Duel\na\n```\n1500 **\n1400 *\n```"})
}
