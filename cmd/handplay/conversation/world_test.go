package conversation

import (
	"context"
	"encoding/json"
	"flag"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/console"
	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
	"handplay/store/postgres/postgrestest"
)

var opening = time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC)

var printTranscripts = flag.Bool("transcripts", false, "log each conversation in full")

// hangLimit ends a conversation that is stuck. It leaves room for the race detector on a busy machine.
const hangLimit = 8 * time.Minute

// usualPace is the time between two lines. It keeps one person within the bot's limit on inputs,
// and one DM within Slack's limit on posts.
const usualPace = 1250 * time.Millisecond

// stage is a platform as its people know it.
type stage interface {
	// adapter makes the real adapter for a new process, and connect returns once it takes inputs.
	adapter(p *process) chat.Platform
	connect(p *process)
	// say sends a command or a DM. It and the next three return once the bot has the input.
	say(who string, line console.Line)
	press(who string, line console.Line, on *message, button chat.Button)
	choose(who string, line console.Line, on *message, menu chat.ButtonID, chosen chat.Selection)
	submitForm(who string, line console.Line, entered chat.Submission)
	// news returns what has been shown since the last call.
	news() []*message
	account(who string) (id string)
	shape(who string, persona driver.Persona)
}

// setting is an adapter with a store.
type setting struct {
	platform string
	postgres bool
	newStage func(*world) stage
}

var (
	onConsole  = setting{platform: "console", newStage: newConsoleStage}
	onDiscord  = setting{platform: "discord", newStage: newDiscordStage}
	onSlack    = setting{platform: "slack", newStage: newSlackStage}
	onPostgres = setting{platform: "discord", postgres: true, newStage: newDiscordStage}
	everywhere = []setting{onConsole, onDiscord, onSlack, onPostgres}
)

// each runs a test in a new world for every setting, or under -short for the first.
func each(t *testing.T, settings []setting, test func(*world)) {
	t.Parallel()
	if testing.Short() {
		settings = settings[:1]
	}
	for _, s := range settings {
		name := s.platform
		if s.postgres {
			name = "postgres"
		}
		// A parallel subtest would keep its world in memory, through its cleanups, until all the scripts had ended.
		t.Run(name, func(t *testing.T) { test(newWorld(t, s)) })
	}
}

// place is a channel of a server.
type place struct{ server, channel string }

// world is one conversation: a platform, a store, a clock, and the bot's present process.
type world struct {
	*testing.T
	setting
	screen
	ctx       context.Context
	stage     stage
	process   *process
	openStore func() (store.Archive, error)
	configure func(*bot.Config)
	pseudo    *proofreader // set under the pseudo-locale
	tape      tape
	replaying *tape // set while another world's script is played in its language
	// These are durations: since the opening, by which the host is ahead of the platform, and by which the next input is late.
	elapsed, skew, sentAgo atomic.Int64
	endSilence             func()
	pace                   time.Duration
	fileBytes              int // in place of the platform's own limit, if set
	here                   place
	speaker                string
	kept                   map[string]*message
	// An error in the log fails the test, unless it is expected.
	expectsErrors atomic.Bool
	errorsLogged  atomic.Int64
	// line is the script's line in hand, and storedBefore the records before the last input.
	line, storedBefore string
}

func newWorld(t *testing.T, s setting) *world {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), hangLimit)
	t.Cleanup(cancel)
	w := &world{
		T: t, setting: s, ctx: ctx, pace: usualPace, here: place{"club", "games"},
		kept: map[string]*message{},
	}
	path := filepath.Join(t.TempDir(), "handplay.db")
	w.openStore = func() (store.Archive, error) { return bolt.OpenScratch(path) }
	if s.postgres {
		url := postgrestest.URL(t)
		w.openStore = func() (store.Archive, error) { return postgres.Open(ctx, url) }
	}
	w.stage = s.newStage(w)
	t.Cleanup(w.stop)
	if *printTranscripts {
		t.Cleanup(func() { t.Log("\n" + strings.Join(w.transcript, "\n")) })
	}
	w.start()
	return w
}

func (w *world) now() time.Time { return opening.Add(time.Duration(w.elapsed.Load())) }

// fail ends the test, and shows the conversation's last messages.
func (w *world) fail(format string, values ...any) {
	w.Helper()
	w.Logf("the conversation ended:\n%s", strings.Join(w.transcript[max(0, len(w.transcript)-6):], "\n"))
	w.Fatalf("%s: "+format, append([]any{w.line}, values...)...)
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.fail("%v", err)
	}
}

// settle lets the bot do all that is due now.
func (w *world) settle() {
	w.must(w.process.Settle(w.ctx))
	w.display(w.stage.news()...)
}

func (w *world) display(news ...*message) {
	if w.pseudo != nil {
		w.pseudo.unaccent(news)
	}
	w.show(news, w.isEvent)
}

func (w *world) isEvent(id store.ID) (is bool) {
	w.must(w.process.records.View(w.ctx, func(r store.Reader) error {
		event, err := r.Event(id)
		is = event != nil
		return err
	}))
	return is
}

// wait moves the clock on, stopping wherever something is due.
func (w *world) wait(length time.Duration) {
	for goal := w.now().Add(length); w.now().Before(goal); w.settle() {
		next, anyDue, err := w.process.NextDue(w.ctx)
		w.must(err)
		if !anyDue || next.After(goal) {
			next = goal
		}
		w.elapsed.Store(int64(next.Sub(opening)))
	}
}

// catchUp settles, and waits out any rate limit that has kept a message back.
func (w *world) catchUp() {
	for w.settle(); w.process.limitedFor() > 0; {
		w.wait(w.process.limitedFor())
	}
}

// stored spells out every record, and apart from them what the adapters keep.
func (w *world) stored() (records, notes string) {
	w.must(w.process.records.Walk(w.ctx, func(batch *store.Batch) error {
		for _, note := range batch.Notes {
			notes += note.Key + string(note.Value)
		}
		for i, job := range batch.Jobs { // in base64 it would hide a name, or spell one by chance
			bare := *job
			records, bare.Data, batch.Jobs[i] = records+string(job.Data), nil, &bare
		}
		batch.Notes = nil
		spelt, err := json.Marshal(batch.Changes)
		records += string(spelt)
		return err
	}))
	return records, notes
}
