package bot_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"handplay/bot"
	"handplay/bot/bottest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// adminScreen is what an admin sees, and all that they can tap.
type adminScreen struct {
	*bottest.Harness
	chat.BaseResponder
	bot    *bot.Bot
	inputs int
	member bool
	card   chat.Card
	form   chat.Form
	// reason is the latest correction of a form.
	reason string
}

func newAdminScreen(t *testing.T) *adminScreen {
	s := &adminScreen{Harness: bottest.Open(t)}
	var err error
	s.bot, err = bot.New(bot.Config{Store: s.DB.Store, Games: everyGame, Platforms: []chat.Platform{scenePlatform{Platform: s.Platform}}, Now: s.Now})
	s.Must(err)
	return s
}

func (s *adminScreen) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	s.card = card
	return chat.Message{}, nil
}

func (s *adminScreen) Replace(_ context.Context, card chat.Card) error { s.card = card; return nil }
func (s *adminScreen) Ask(_ context.Context, form chat.Form) error     { s.form = form; return nil }
func (s *adminScreen) IsAdmin(context.Context) (bool, error)           { return !s.member, nil }

func (s *adminScreen) Correct(_ context.Context, _, reason string) error {
	s.reason = reason
	return nil
}

func (s *adminScreen) submit(in chat.Input) {
	s.inputs++
	in.Platform, in.ID, in.Time, in.Server = s.Platform.Name(), fmt.Sprint(s.inputs), s.Now(), chat.ServerID(s.Server.ID)
	s.bot.Submit(in)
	s.Must(s.bot.Settle(s.Context()))
}

func (s *adminScreen) send(action chat.Action) {
	s.form, s.reason = chat.Form{}, ""
	s.submit(chat.Input{Channel: "games", User: bottest.User("ann"), Action: action, Reply: s})
}

func choice(menu chat.ButtonID, values ...string) chat.Press {
	return chat.Press{Button: menu, On: chat.Private, Chosen: &chat.Selection{Values: values}}
}

// choose chooses a value from whichever menu on the card offers it.
func (s *adminScreen) choose(value string) {
	s.Helper()
	for _, section := range s.card.Sections {
		if menu := section.Menu; menu != nil && slices.ContainsFunc(menu.Choices, func(c chat.Choice) bool { return c.Value == value }) {
			s.send(choice(menu.ID, value))
			return
		}
	}
	s.Fatalf("no menu of %q offers %s", s.card.Title, value)
}

// tap presses a button, if the card has it.
func (s *adminScreen) tap(label string) {
	for _, section := range s.card.Sections {
		for _, b := range slices.Concat(section.Buttons...) {
			if b.Label == label {
				s.send(chat.Press{Button: b.ID, On: chat.Private})
				return
			}
		}
	}
}

// state is the server's settings and its log, without their numbering.
func (s *adminScreen) state() string {
	return bottest.Read(s.Harness, func(r *txn.Reader) (state string, err error) {
		if server, _ := r.Store.Server(s.Server); server != nil {
			state = fmt.Sprint(server.Rules, server.Channels, len(server.Live), len(server.OpenEvents), server.Recap.Destination, server.AutoSeason.Destination)
		}
		entries, err := r.Store.Log(s.Server, 0, 1000)
		for _, entry := range entries {
			state += fmt.Sprintln(entry.Action, entry.Game, entry.Rule, entry.Value, entry.Channel)
		}
		return state, err
	})
}

func TestEverySettingAndHouseRuleIsSetByMenuAsByCommand(t *testing.T) {
	t.Parallel()
	for _, game := range append(games.Catalog{nil}, everyGame...) {
		tapped, typed, scope := newAdminScreen(t), newAdminScreen(t), string(rules.Scope(game))
		for _, rule := range rules.For(game) {
			// Some values contradict others.
			tapped.send(line("hands-admin reset %s", scope))
			typed.send(line("hands-admin reset %s", scope))
			tapped.send(line("hands-admin setup"))
			if !slices.ContainsFunc(rules.ServerSettings(), func(setting games.Rule) bool { return setting.Name == rule.Name }) {
				tapped.tap("House rules")
				tapped.choose(scope)
			}
			tapped.choose(rule.Name)
			value := rule.Examples()[len(rule.Examples())-1]
			if rule.Kind == games.FreeText {
				value = "sings"
				tapped.send(chat.Submission{Form: tapped.form.ID, On: chat.Private, Values: map[string]string{tapped.form.Fields[0].Name: value}})
			} else {
				tapped.choose(value)
			}
			tapped.tap("This channel")
			typed.send(line("hands-admin set %s %s %s", scope, rule.Name, value))
			value, _ = rule.Parse(value)
			if got := typed.ServerRecord().Rules[store.GameID(scope)][rule.Name]; got != value {
				t.Fatalf("%s %s is %q, not %q", scope, rule.Name, got, value)
			}
			if got, want := tapped.state(), typed.state(); got != want {
				t.Fatalf("setting %s %s by menu leaves\n%s\nand by command\n%s", scope, rule.Name, got, want)
			}
		}
	}
}

func TestABadChoiceOrFormChangesNothingAndSaysWhy(t *testing.T) {
	t.Parallel()
	s := newAdminScreen(t)
	s.send(line("hands-admin set all clock 1m"))
	s.Platform.Deleted = []chat.ChannelID{"gone"}
	channel := func(menu chat.ButtonID, id chat.ChannelID) chat.Press {
		return chat.Press{Button: menu, On: chat.Private, Chosen: &chat.Selection{Channel: id}}
	}
	night := func(field, value string, in chat.ChannelID) chat.Submission {
		values := map[string]string{"name": "Cup", "start": "Friday 19:00", "game": "duel", "format": "league"}
		values[field] = value
		return chat.Submission{Form: button.Button{Action: button.GameNight}.Encode(), On: chat.Private, Values: values, Channel: in}
	}
	value := func(form chat.ButtonID, typed string) chat.Submission {
		return chat.Submission{Form: form, On: chat.Private, Values: map[string]string{render.ValueField: typed}}
	}
	refused := func(action chat.Action, why string) {
		t.Helper()
		before := s.state()
		if s.send(action); s.reason == "" {
			s.reason = render.Reason(s.card)
		}
		if after := s.state(); after != before || !strings.Contains(s.reason, why) {
			t.Errorf("%+v is answered with %q, want %q; it changed\n%s\nto\n%s", action, s.reason, why, before, after)
		}
	}
	const notOffered = "not on offer"
	refused(choice("setup:0:0:/", "hp"), notOffered)
	refused(choice("setup:0:0:/hosts", "everyone"), notOffered)
	refused(choice("setup:0:0:/hosts", "anyone", "moderators"), notOffered)
	refused(choice("rules:0:0:", "chess"), notOffered)
	refused(choice("rules:0:0:duel/timezone", "UTC"), notOffered)
	refused(choice("rules:0:0:duel/hp", "99"), notOffered)
	refused(private(button.Button{Action: button.HouseRules, N: button.ResetRules, Arg: "duel"}), "Nothing to reset")
	refused(private(button.Button{Action: button.PostIn, N: button.InThisChannel, Arg: "hosts moderators"}), notOffered)
	refused(private(button.Button{Action: button.Live, N: button.InChosenChannel, Arg: "all"}), notOffered)
	refused(channel("live:0:2:all", "gone"), "cannot see that channel")
	refused(channel("post:0:2:recap weekly", "gone"), "cannot see that channel")
	refused(channel("channels:0:2:remove", "lounge"), "not on the list")
	refused(value("setup:0:0:/pair_limit/typed", "0"), "1 to 1000")
	refused(night("game", "chess", "games"), notOffered)
	refused(night("format", "decision", "games"), notOffered)
	refused(night("start", "", "games"), "start")
	refused(night("start", "none", "games"), "start")
	refused(night("name", "Cup", "gone"), "cannot see that channel")
	// The form of rules that an earlier version opened.
	refused(chat.Submission{Form: "rules:0:0:duel", On: chat.Home, Values: map[string]string{"hp": "4"}}, "no longer")

	s.member = true
	for _, action := range []chat.Action{
		choice("setup:0:0:/hosts", "moderators"), choice("rules:0:0:duel/hp", "4"), value("rules:0:0:all/clock/typed", "2m"),
		channel("live:0:2:all", "lounge"), channel("post:0:2:recap weekly", "lounge"), channel("channels:0:2:add", "lounge"), night("name", "Cup", "games"),
	} {
		refused(action, "admins")
	}
}

func TestWhatIsPostedGoesToTheChannelThatWasChosen(t *testing.T) {
	t.Parallel()
	s := newAdminScreen(t)
	s.send(chat.Press{Button: "live:0:2:all", On: chat.Private, Chosen: &chat.Selection{Channel: "lounge"}})
	s.send(chat.Submission{Form: "night:0:0:", On: chat.Private, Channel: "lounge", Values: map[string]string{"start": "Friday 7", "game": "duel", "format": "league"}})
	s.send(chat.Press{Button: s.card.Sections[1].Buttons[0][0].ID, On: chat.Private}) // morning or evening
	if posts := s.Platform.Writes("lounge"); len(posts) != 2 {
		t.Errorf("the channel has %d posts, want a leaderboard and a sign-up", len(posts))
	}
}

func TestAServerIsWelcomedOnce(t *testing.T) {
	t.Parallel()
	joined, removed := chat.Input{Action: chat.Joined{}, Channel: "general"}, chat.Input{Action: chat.Removed{}}
	installed := chat.Input{Action: chat.Joined{}, User: bottest.User("general")}
	for name, c := range map[string]struct {
		inputs []chat.Input
		played bool
		want   int
	}{
		"in its channel":                         {inputs: []chat.Input{joined, joined, removed, joined}, want: 1},
		"by a DM":                                {inputs: []chat.Input{installed, installed, removed, installed}, want: 1},
		"not later, if at first it could not":    {inputs: []chat.Input{{Action: chat.Joined{}}, joined}},
		"not if it has played":                   {inputs: []chat.Input{joined}, played: true},
		"not if it had the bot and never played": {inputs: []chat.Input{removed, joined}},
	} {
		s := newAdminScreen(t)
		if c.played {
			s.Beat("ann", "bob")
		}
		for _, in := range c.inputs {
			s.submit(in)
		}
		if got := len(s.Platform.Writes("general")); got != c.want || s.ServerRecord().RemovedAt != 0 {
			t.Errorf("%s: %d welcomes, want %d; removed at %d", name, got, c.want, s.ServerRecord().RemovedAt)
		}
	}
}

func TestUsageShowsNoCountsThatAreBehind(t *testing.T) {
	t.Parallel()
	const results = 5050
	s := newAdminScreen(t)
	s.send(line("hands-admin set all clock 1m"))
	s.Do(func(u *txn.Update) error {
		for range results {
			id, err := u.Tx.NewID()
			if err != nil {
				return err
			}
			u.Changes.Results = append(u.Changes.Results, &store.Result{ID: id, Seq: id, Server: s.Server, At: u.Now, Players: []store.PlayerNo{1, 0}})
		}
		return nil
	})
	for _, want := range []string{"still counting", fmt.Sprint("1 player (1 new), ", results, " matches")} {
		if s.send(line("hands-admin usage")); !strings.Contains(strings.ReplaceAll(render.Reason(s.card), "5,0", "50"), want) {
			t.Errorf("the card says %q, want %q", render.Reason(s.card), want)
		}
	}
}
