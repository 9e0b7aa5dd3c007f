package discord

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

// impatient returns a world in which every interaction is deferred at once.
func impatient(t *testing.T) *world {
	w := newWorld(t, noLimits)
	w.deferAfter = 0
	w.connect()
	return w
}

func TestAMatchCostsFiveCalls(t *testing.T) {
	w := connected(t, discordtest.Options{})
	before := w.fake.Stats().TotalCalls()
	run, input := w.command(w.games, "hands challenge", discordtest.UserArg("opponent", w.bob))
	must(input.Reply.Private(w.ctx, note("Challenge sent")))
	equal(t, w.answer(run).Message.Ephemeral(), true)
	posted, shown := w.post(w.games, board("invited"))
	for _, stage := range []string{"accepted", "one picked", "won"} {
		press, input := w.press(shown)
		equal[chat.Action](t, input.Action, chat.Press{Button: secret, Current: true, On: chat.Posted, Message: posted})
		w.ok(input.Reply.Replace(w.ctx, board(stage)))
		w.ok(input.Reply.Acknowledge(w.ctx))
		equal(t, w.answer(press).Type, discordtest.Update)
	}
	equal(t, texts(w.games.Messages()), []string{"### Duel\nwon"})
	equal(t, w.fake.Stats().TotalCalls()-before, 5)
}

// Whatever the order of the calls, and whether or not they come late, the board
// shows only what replaced it and everything else stays private.
func TestPrivateAnswersToAPressStayPrivate(t *testing.T) {
	for name, w := range map[string]*world{"prompt": connected(t, noLimits), "late": impatient(t)} {
		for _, order := range []string{"A", "P", "R", "PP", "RP", "PR", "AP", "AR", "RR", "PRP", "RPR"} {
			t.Run(name+" "+order, func(t *testing.T) {
				in := w.club.AddChannel("own")
				_, shown := w.post(in, board("old"))
				press, input := w.press(shown)
				if name == "late" || order[0] == 'A' && input.Reply.Acknowledge(w.ctx) == nil {
					equal(t, w.answer(press).Type, discordtest.DeferredUpdate)
				}
				wantBoard, wantPrivate := "old", []string(nil)
				for i, call := range order {
					text := strconv.Itoa(i)
					switch call {
					case 'P':
						must(input.Reply.Private(w.ctx, note(text)))
						wantPrivate = append(wantPrivate, text)
					case 'R':
						w.ok(input.Reply.Replace(w.ctx, board(text)))
						wantBoard = text
					}
				}
				equal(t, texts(in.Messages()), []string{"### Duel\n" + wantBoard})
				equal(t, texts(press.Replies()), wantPrivate)
			})
		}
	}
}

func TestLateAnswersToACommandFillAPrivatePlaceholder(t *testing.T) {
	w := impatient(t)
	run, input := w.command(w.games, "hands play")
	equal(t, w.answer(run).Type, discordtest.DeferredReply)
	must(input.Reply.Private(w.ctx, pictured(board("one"), "png")))
	must(input.Reply.Private(w.ctx, note("two")))
	w.ok(input.Reply.Acknowledge(w.ctx))
	equal(t, texts(w.alice.Ephemeral()), []string{"### Duel\none", "two"})
	equal(t, texts(w.games.Messages()), nil)

	run, input = w.command(w.games, "hands play")
	w.answer(run)
	w.ok(input.Reply.Acknowledge(w.ctx))
	equal(t, texts(run.Replies()), nil)
}

func TestPressOnAPrivateCardReplacesIt(t *testing.T) {
	w := connected(t, noLimits)
	run, input := w.command(w.games, "hands stats")
	must(input.Reply.Private(w.ctx, pictured(board("page 1"), "first")))
	card := w.answer(run).Message

	_, input = w.press(card)
	equal[chat.Action](t, input.Action, chat.Press{Button: secret, Current: true, On: chat.Private})
	w.ok(input.Reply.Replace(w.ctx, pictured(board("page 2"), "second")))
	equal(t, len(card.Latest().Attachments), 1)
	equal(t, string(card.Latest().Attachments[0].Data), "second")

	_, input = w.press(card)
	w.ok(input.Reply.Replace(w.ctx, note("done")))
	card = card.Latest()
	equal(t, []int{len(card.Attachments), len(card.Buttons())}, []int{0, 0})
	equal(t, texts(w.alice.Ephemeral()), []string{"done"})
}

func TestFilesAndPictures(t *testing.T) {
	w := connected(t, noLimits)
	export := note("results")
	export.File = &chat.File{Name: "results.csv", Data: []byte(strings.Repeat("a,b\n", slowUploadBytes))}
	run, input := w.command(w.games, "hands stats")
	must(input.Reply.Private(w.ctx, export))
	equal(t, w.answer(run).Type, discordtest.DeferredReply)
	file := w.alice.Ephemeral()[0].Attachments[0]
	equal(t, []string{file.Filename, strconv.Itoa(len(file.Data))}, []string{"results.csv", strconv.Itoa(len(export.File.Data))})

	w.games.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.AttachFiles)
	run, input = w.command(w.games, "hands stats")
	must(input.Reply.Private(w.ctx, pictured(note("Rating"), "png")))
	equal(t, w.answer(run).Message.Text(), "Rating\n```\n1500 **\n1400 *\n```")
}

func TestAPictureBecomesTextWhereUploadsAreLimited(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.UploadsLimited, Route: discordtest.RouteCallback})
	run, input := w.command(w.games, "hands stats")
	must(input.Reply.Private(w.ctx, pictured(note("Rating"), "png")))
	equal(t, w.answer(run).Message.Text(), "Rating\n```\n1500 **\n1400 *\n```")
}

func TestAnswersAreRetriedAndShownOnce(t *testing.T) {
	w := connected(t, noLimits)
	for _, effect := range []discordtest.Effect{discordtest.RateLimit, discordtest.ServerError, discordtest.BadGateway, discordtest.ApplyThenDrop} {
		fault := w.fake.Inject(discordtest.Fault{Effect: effect, Route: discordtest.RouteCallback})
		w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, Route: discordtest.RouteFollowUp})
		run, input := w.command(w.games, "hands play")
		must(input.Reply.Private(w.ctx, note("one")))
		must(input.Reply.Private(w.ctx, note("two")))
		equal(t, fault.Hits(), 1)
		equal(t, texts(run.Replies()), []string{"one", "two"})
	}
}

func TestAnswerThatCannotWaitIsRateLimited(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, Route: discordtest.RouteCallback, RetryAfter: time.Minute})
	_, input := w.command(w.games, "hands play")
	equal(t, errorAs[*chat.RateLimitError](t, errorOf(input.Reply.Private(w.ctx, note("late")))).RetryAfter, time.Minute)
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestFailedAnswerNamesNoToken(t *testing.T) {
	w := connected(t, noLimits)
	_, shown := w.post(w.games, board("old"))
	_, input := w.press(shown)
	w.stop()
	w.fake.Close()
	input.Reply.(*responder).arrived = time.Time{} // no time is left to retry
	w.wantError(input.Reply.Replace(w.ctx, board(secret)), "answer an interaction")
}

func TestSuggestionsFitDiscordsLimits(t *testing.T) {
	w := connected(t, noLimits)
	ask := must(w.alice.Autocomplete(w.games, "hands challenge", discordtest.Arg("rules", "be"), discordtest.Arg("game", "duel")))
	input := w.next()
	equal[chat.Action](t, input.Action, chat.Completion{Focus: chat.OptRules, Command: chat.Command{
		Name: chat.CmdChallenge, Args: map[chat.OptionName]chat.Text{chat.OptGame: {Body: "duel"}, chat.OptRules: {Body: "be"}},
	}})
	choices := []chat.Choice{{Label: "too long", Value: strings.Repeat("v", 101)}}
	for i := range 30 {
		choices = append(choices, chat.Choice{Label: strings.Repeat("l", 200), Value: strconv.Itoa(i)})
	}
	w.ok(input.Reply.Suggest(w.ctx, choices))
	offered := w.answer(ask).Choices
	equal(t, []string{strconv.Itoa(len(offered)), offered[0].Text()}, []string{"25", "0"})

	var submitted []string
	for _, arg := range discordtest.Suggested("rules", offered[0]) {
		_, input = w.command(w.games, "hands challenge", arg)
		submitted = append(submitted, input.Action.(chat.Command).Args[chat.OptRules].Body)
	}
	equal(t, submitted, []string{"0", offered[0].Name})

	ask = must(w.alice.Autocomplete(w.games, "hands rules", discordtest.Arg("game", "")))
	reply := w.next().Reply
	must(reply.Private(w.ctx, note("Slow down")))
	equal(t, w.answer(ask).Type, discordtest.Suggestions)
	equal(t, errors.Is(reply.Ask(w.ctx, chat.Form{}), errors.ErrUnsupported), true)
	equal(t, errors.Is(reply.Correct(w.ctx, "", ""), errors.ErrUnsupported), true)
}
