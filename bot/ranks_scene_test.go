package bot_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/bottest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/rps"
	"handplay/store"
)

var everyGame = games.Catalog{duel.New(), chopsticks.New(), fiveten.New(), rps.New()}

// scene is a server with something for every command and button to act on.
type scene struct {
	*bottest.Harness
	bot     *bot.Bot
	records *rehearsal
	// gated makes the platform one that itself says who is a moderator.
	gated    bool
	inputs   int
	outcomes chan string
	// The host has opened the lobbies and the hill. Only others are in the rest.
	lobby, signUp, hill, vacancy, series, match, result store.ID
	own                                                 map[role]belongings
}

// belongings is what each role has alike.
type belongings struct{ invitation, lobby, cup, match, practice, result, draft, decision, arena store.ID }

// rehearsal is a store that, once it is frozen, only notes that it was asked for a change.
type rehearsal struct {
	store.Store
	frozen, asked atomic.Bool
}

func (s *rehearsal) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	return s.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		changes, err := decide(tx)
		if !s.frozen.Load() {
			return changes, err
		}
		if changes != nil && len(changes.Players)+len(changes.Servers)+len(changes.Matches)+len(changes.Events) > 0 {
			s.asked.Store(true)
		}
		return nil, err
	})
}

type scenePlatform struct {
	*bottest.Platform
	gated bool
}

func (p scenePlatform) Capabilities() chat.Capabilities {
	return chat.Capabilities{FileBytes: 1 << 20, Unthrottled: true, GatesAdmin: p.gated, Roles: noRoles{}}
}

type noRoles struct{ chat.RoleManager }

func (noRoles) Roles(context.Context, chat.ServerID, chat.UserID) (chat.ServerRoles, error) {
	return chat.ServerRoles{}, nil
}

func (s *scene) Input(_ chat.PlatformName, _, outcome string, _ time.Duration) { s.outcomes <- outcome }
func (s *scene) Delivery(chat.PlatformName, string)                            {}

// reply keeps the first card that it is given.
type reply struct {
	answers
	admin bool
	card  atomic.Pointer[chat.Card]
}

func (r *reply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.card.CompareAndSwap(nil, &card)
	return r.answers.Private(ctx, card)
}

func (r *reply) Replace(ctx context.Context, card chat.Card) error {
	_, err := r.Private(ctx, card)
	return err
}

func (r *reply) Ask(context.Context, chat.Form) error  { return nil }
func (r *reply) IsAdmin(context.Context) (bool, error) { return r.admin, nil }

// send returns nil if the input was taken, and otherwise the answer.
func (s *scene) send(who role, action chat.Action) error {
	s.inputs++
	to := &reply{admin: who == admin}
	s.bot.Submit(chat.Input{
		Platform: s.Platform.Name(), ID: fmt.Sprint(s.inputs), Time: s.Now(), Server: chat.ServerID(s.Server.ID), Channel: "games",
		User: bottest.User(string(who)), SeemsAdmin: to.admin, Action: action, Reply: to,
	})
	if outcome := <-s.outcomes; outcome != "ok" {
		return fmt.Errorf("%s: %v", outcome, to.card.Load().Sections[0].Lines[0])
	}
	return nil
}

// line reads a command such as "hands-admin ban @troll".
func line(format string, values ...any) chat.CommandLine {
	words := strings.Fields(fmt.Sprintf(format, values...))
	var text chat.Text
	for i, word := range words {
		if name, mentioned := strings.CutPrefix(word, "@"); mentioned {
			words[i], text.Mentions = chat.MentionMark, append(text.Mentions, bottest.User(name))
		}
	}
	text.Body = strings.Join(words[1:], " ")
	return chat.CommandLine{Root: chat.Root(words[0]), Text: text}
}

func private(b button.Button) chat.Press {
	return chat.Press{Button: b.Encode(), On: chat.Private, Current: true}
}

func (s *scene) do(who role, action chat.Action) {
	s.Helper()
	s.Must(s.send(who, action))
	s.Must(s.bot.Settle(s.Context()))
}

// open has someone open a match or an event, and others press a button on it.
func (s *scene) open(who role, command chat.CommandLine, action button.Action, others ...role) store.ID {
	s.Helper()
	s.do(who, command)
	opener := s.account(who)
	id := slices.Max(slices.Concat(opener.Open, opener.Hosting))
	for _, other := range others {
		s.do(other, private(button.Button{Action: action, ID: id}))
	}
	return id
}

func (s *scene) account(who role) *store.Player {
	return bottest.Read(s.Harness, func(r *txn.Reader) (*store.Player, error) { return people.Account(r, bottest.User(string(who))) })
}

func (s *scene) number(who role) store.ID { return store.ID(s.account(who).No) }

func (s *scene) start(first, second role) store.ID {
	return s.open(first, line("hands challenge @%s rps", second), button.Accept, second)
}

// finish plays an unrated match, so that the moderator has no place on a leaderboard to gain.
func (s *scene) finish(winner, loser role) store.ID {
	id := s.open(winner, line("hands challenge @%s rps dms=off best_of=1 rated=off", loser), button.Accept, loser)
	s.do(winner, private(button.Button{Action: button.Play, ID: id, N: 1, Arg: "paper"}))
	s.do(loser, private(button.Button{Action: button.Play, ID: id, N: 1, Arg: "rock"}))
	return id
}

func (s *scene) decide(asker, other role) store.ID {
	id := s.open(asker, line("hands decide @%s", other), "")
	s.do(asker, private(button.Button{Action: button.Pick, ID: id, Arg: "paper"}))
	s.do(other, private(button.Button{Action: button.Pick, ID: id, Arg: "rock"}))
	return id
}

// draft has someone type a start that is asked about.
func (s *scene) draft(who role) store.ID {
	s.do(who, line("hands hill start=tomorrow 7"))
	return s.account(who).Drafts[0]
}

func (s *scene) begin(host role, command chat.CommandLine, entrants ...role) store.ID {
	id := s.open(host, command, button.Join, entrants...)
	s.do(host, private(button.Button{Action: button.Start, ID: id}))
	return id
}

func newScene(t *testing.T, gated bool) *scene {
	s := &scene{Harness: bottest.New(t), gated: gated, outcomes: make(chan string, 1), own: map[role]belongings{}}
	s.records = &rehearsal{Store: s.DB.Store}
	var err error
	s.bot, err = bot.New(bot.Config{Store: s.records, Games: everyGame, Platforms: []chat.Platform{scenePlatform{s.Platform, gated}}, Now: s.Now, Observer: s})
	s.Must(err)
	t.Cleanup(func() { s.Must(s.bot.Drain(context.Background())) })

	s.result, s.match = s.finish("ann", "bob"), s.start("ann", "bob")
	s.vacancy = s.open("ann", line("hands challenge"), "")
	s.series = s.open("ann", line("hands hill start=2h repeat=daily"), "")
	s.lobby = s.open(host, line("hands challenge duel invite=30m"), button.Join, "ann")
	s.signUp = s.open(host, line("hands tournament"), button.Join, "ann", "bob", "cat")
	s.hill = s.begin(host, line("hands hill fiveten"), "ann", "bob")
	for _, who := range roles {
		friend := who + "s-friend"
		s.own[who] = belongings{
			result:     s.finish(who, friend),
			decision:   s.decide(who, friend),
			draft:      s.draft(who),
			match:      s.start(who, friend),
			practice:   s.open(who, line("hands practice chopsticks"), ""),
			invitation: s.open(friend, line("hands challenge @%s", who), ""),
			lobby:      s.open(friend, line("hands challenge duel invite=30m"), button.Join, who),
			arena:      s.begin(friend, line("hands tournament rps arena"), "cat", who),
			cup:        s.begin(friend, line("hands tournament fiveten"), "cat", who),
		}
	}
	for _, command := range []string{"set all clock 5m", "remove @ann", "ban @troll"} {
		s.do(admin, line("hands-admin %s", command))
	}
	if !gated {
		s.do(admin, line("hands-admin moderator @%s", moderator))
	}
	s.records.frozen.Store(true)
	return s
}
