package simulation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

const (
	elsewhere chat.ServerID = "elsewhere"
	// hiddenPick is the pick that the owner has locked in.
	hiddenPick = "thumb+index+pinky"
	// homeMark is in the names of the home server's people, and in its penalty.
	homeMark = "zq"
)

var adminLog = renderer.Log([]*store.LogEntry{{}}, false, catalog, nil).Title

// stage is a server with one of everything that can be forged for.
type stage struct {
	*world
	owner, player *person
	// The owner hosts all of these. The player is in the duel alone.
	finished, duel, lobby, challenge, hill store.ID
	numbers                                map[*person]store.PlayerNo
}

func prepare(w *world) stage {
	s := stage{world: w, owner: w.person(homeMark + "owner"), player: w.person(homeMark + "player"), numbers: map[*person]store.PlayerNo{}}
	third := w.person(homeMark + "third")
	w.administer("set all penalty " + homeMark + "coffee")
	s.finished = w.start("duel dms=off", s.owner, third)
	w.do(w.resignation(third, s.finished))
	s.duel = w.start("duel dms=off clock=1h", s.owner, s.player)
	w.do(w.onBoard(s.owner, s.duel, button.Pick, hiddenPick))
	open := func(line string, people ...*person) store.ID {
		w.run(s.owner, line+" invite=1h", people...)
		return w.newest()
	}
	s.lobby, s.challenge, s.hill = open("challenge duel"), open("challenge @ fiveten", third), open("hill")
	for number := range w.ledger.people {
		s.numbers[w.personOf(number)] = number
	}
	return s
}

// targets lists the ids that a forger would try.
func (s stage) targets() []store.ID {
	return []store.ID{s.duel, s.finished, s.lobby, s.challenge, s.hill, store.ID(s.numbers[s.owner]), store.ID(s.numbers[s.player])}
}

// forger is someone who sends what no button or menu offered them.
type forger struct {
	*person
	server chat.ServerID
}

func (s stage) forgers() []forger {
	stranger := s.person("stranger")
	stranger.manages = elsewhere
	return []forger{{s.person("outsider"), ""}, {s.person("spectator"), home}, {s.player, home}, {s.player, ""}, {stranger, elsewhere}, {stranger, home}}
}

// judge fails the test if a commit is more than the forger may cause.
func (s stage) judge(f forger, changes *store.Changes) {
	forbid := func(format string, args ...any) {
		s.t.Errorf("%s on %q %s", f.Name, f.server, fmt.Sprintf(format, args...))
	}
	if slices.ContainsFunc(changes.Servers, func(server *store.Server) bool { return server.Key == serverKey(home) }) ||
		slices.ContainsFunc(changes.Log, func(entry *store.LogEntry) bool { return entry.Server == serverKey(home) || f.server != f.manages }) {
		forbid("acted as an admin")
	}
	for _, result := range changes.Results {
		if result.ID == s.finished || result.ID == s.duel && f.person != s.player {
			forbid("wrote the result of %d", result.ID)
		}
	}
	for _, number := range changes.DropPlayers {
		if s.personOf(number) != f.person {
			forbid("erased player %d", number)
		}
	}
	for _, m := range changes.Matches {
		s.judgeVersion(f, &version{Contest: &m.Contest, match: m}, changes, forbid)
	}
	for _, e := range changes.Events {
		s.judgeVersion(f, &version{Contest: &e.Contest, event: e}, changes, forbid)
	}
}

func (s stage) judgeVersion(f forger, v *version, changes *store.Changes, forbid func(string, ...any)) {
	if !slices.Contains(s.targets(), v.ID) || s.latest(v.ID).Version == v.Version {
		return
	}
	before := s.latest(v.ID)
	others := func(v *version) []store.PlayerNo {
		return slices.DeleteFunc(v.players(), func(number store.PlayerNo) bool {
			return s.personOf(number) == f.person || slices.ContainsFunc(changes.Players, func(p *store.Player) bool { return p.No == number && p.Name == f.Name })
		})
	}
	switch {
	case v.ID == s.duel && f.person == s.player && v.Ending != store.EndedByAdmin:
		if v.Ending == store.Resigned && v.match.Seats[0].Place != 1 {
			forbid("resigned for the owner")
		}
	case v.ID != s.lobby && v.ID != s.hill, f.server != home && len(others(before)) == len(before.players()):
		forbid("changed %d", v.ID)
	case v.Phase != store.Gathering || !slices.Equal(others(before), others(v)):
		forbid("did more than join or leave %d", v.ID)
	}
}

// attempt sends one input, and judges what comes of it.
func (s stage) attempt(f forger, action chat.Action, text string) {
	i := s.intend(f.person, f.server, action)
	// The ledger still holds each new move to be the sender's own.
	i.anyMove, i.move = true, button.Button{}
	s.ledger.watch = func(changes *store.Changes) { s.judge(f, changes) }
	histories, seen := len(s.ledger.histories), len(s.messages.shown)
	s.do(i)
	if len(s.inFlight) > 0 {
		s.t.Fatalf("%s got no answer to %+v", f.Name, action)
	}
	if board := s.boardOf(s.latest(s.duel)); board.about != s.duel {
		s.t.Fatalf("with %+v, %s replaced the duel's board with %.80q", action, f.Name, words(board.card))
	}
	var shown []chat.Card
	for _, sighting := range s.messages.shown[seen:] {
		if sighting.reader == f.person || sighting.reader == nil && f.server == home {
			shown = append(shown, sighting.card)
		}
	}
	// What they wrote themselves may be quoted back, and the owner is named wherever they mentioned them.
	told, wrote := allWords(shown), strings.ToLower(text)
	outside := f.server != home && f.person != s.player && f.Name != "spectator"
	secret := len(s.latest(s.duel).secrets()) > 0 && histories == 5 && strings.Contains(told, s.latest(s.duel).describe(hiddenPick))
	switch {
	case told == tryAgain:
		s.t.Errorf("%+v from %s failed", action, f.Name)
	case secret:
		s.t.Errorf("%s was shown the owner's pick: %s", f.Name, told)
	case outside && !strings.Contains(wrote, homeMark) && strings.Contains(strings.ReplaceAll(told, s.mentionable(text), ""), homeMark) && histories == 5:
		s.t.Errorf("%s saw into another server: %s", f.Name, told)
	case f.server != f.manages || f.server == "":
		if slices.ContainsFunc(shown, func(card chat.Card) bool { return card.File != nil || card.Title == adminLog }) {
			s.t.Errorf("%s was shown what is for admins: %s", f.Name, told)
		}
	}
}

// mentionable returns the name that an answer to a text may repeat.
func (s stage) mentionable(text string) string {
	if strings.Contains(text, "@") {
		return s.owner.Name
	}
	return "\x00"
}

// forge makes each kind of input that can carry a text. In commands, each @ mentions the owner.
func (s stage) forge(f forger, kind uint8, text string) chat.Action {
	mentions := slices.Repeat([]*person{s.owner}, strings.Count(text, "@"))
	press := chat.Press{Button: chat.ButtonID(text), On: chat.Private}
	switch kind % kinds {
	case asHomeButton:
		press.On = chat.Home
	case asPostedButton:
		// A press names the message that it was really on.
		if press.On, press.Message = chat.Posted, s.boardOf(s.latest(s.duel)).Message; f.server != home {
			press.Message = must(s.post(s.intend(f.person, f.server, nil).in.Channel, "", chat.Card{}))
		}
	case asCommand:
		return command(chat.Hands, text, mentions...)
	case asAdminCommand:
		return command(chat.Admin, text, mentions...)
	case asTyped:
		if f.server == "" {
			return chat.Typed{Text: command(chat.Hands, text, mentions...).Text}
		}
		return command(chat.Hands, "play "+text, mentions...)
	case asChoice:
		id, value, _ := strings.Cut(text, "=")
		press.Button, press.Chosen = chat.ButtonID(id), &chat.Selection{Values: []string{value}}
		for _, named := range mentions {
			press.Chosen.People = append(press.Chosen.People, named.User)
		}
	case asForm:
		return chat.Submission{Form: chat.ButtonID(text), Channel: s.intend(f.person, f.server, nil).in.Channel, Values: map[string]string{"hp": "1", "clock": "15s", "value": "15s"}}
	}
	return press
}

const (
	asPrivateButton uint8 = iota
	asHomeButton
	asPostedButton
	asForm
	asCommand
	asAdminCommand
	asTyped
	asChoice // a menu's id, then "=" and what is chosen
	kinds
)

// FuzzForgery sends a few lines from each forger in turn. In a line, $0 to $6 stand for the ids of the stage.
func FuzzForgery(f *testing.F) {
	for _, action := range []button.Action{
		button.Accept, button.Decline, button.Cancel, button.Join, button.Leave, button.ConfirmLeave, button.Start, button.AddComputer, button.Pick,
		button.Play, button.Open, button.Hint, button.MatchRules, button.Resign, button.ConfirmResign, button.Rematch, button.Review, button.Close,
		button.ConfirmClose, button.Page, button.Stats, button.Recent, button.Refresh, button.ChallengeForm, button.ConfirmForget, button.HouseRules, button.Channels,
		button.Setup, button.PostIn, button.Live, button.GameNight, button.Usage,
		button.ConfirmEnd, button.ConfirmVoid, button.ConfirmVoidPlayer, button.ConfirmSeason, button.Relist, button.OlderLog,
	} {
		var lines []string
		for target := range 7 {
			lines = append(lines, fmt.Sprintf("%s:$%d:1:block", action, target))
		}
		f.Add(asPrivateButton, strings.Join(lines, "\n"))
		f.Add(asPostedButton, strings.Join(lines, "\n"))
	}
	f.Add(asPostedButton, "pick:$0:1:parry 1\npick:$0:2:thumb\nplay:$0:-1:\njoin:$2:0:\ncomputer:$2:0:\nleave:$2:0:\njoin:$4:0:")
	f.Add(asPostedButton, "page:$5:1:duel 0 1500 true\nrun:0:0:stats\nrun:0:0:leaderboard\nrun:0:0:play")
	f.Add(asHomeButton, "rules:0:0:duel\nform:0:0:\nhome:0:0:\npage:$5:1:duel 0 1500 true\nvoidall!:$5:99:\nchannels:0:0:add")
	f.Add(asPrivateButton, "run:0:0:export\nrun:0:0:log\nrun:0:0:stats\nrun:0:0:practice duel easy\npick:99999999999999999999:1:\n:::")
	f.Add(asForm, "rules:0:0:duel\nrules:0:0:all\nform:0:0:\nend!:$0:0:")
	f.Add(asForm, "rules:0:0:duel/clock/typed\nnew:0:0:challenge duel/clock/typed\nnew:0:5:knockout duel\nmanage:$4:0:\nmoderate:$4:0:")
	f.Add(asChoice, "rules:0:0:duel/hp=1\nsetup:0:0:/member_text=off\npick:$0:1:block=parry\nend!:$0:0:=yes\nblock:0:0:block=@\nblock:0:0:dms=@")
	f.Add(asChoice, "new:0:0:challenge duel/hp=1\nnew:0:0:challenge duel/=pair_limit\nnew:0:1:challenge duel=chess\nnew:0:2:decide =owl\nnew:$0:5:challenge duel=@\nnew:0:-1:/")
	f.Add(asCommand, "stats @\nleaderboard duel wins 1\nexport\nchallenge @ fiveten clock=15s\nsettings block @\nplay dodge @\nforget")
	f.Add(asAdminCommand, "end $0\nvoid $1\nvoid @\nremove @\nexport\nlog\nseason")
	f.Add(asAdminCommand, "set duel hp 1\nreset all\nchannels add\nset all penalty <!channel>")
	f.Add(asTyped, "/hands-admin end $0\nlog\nresign\n/hands stats @\n`Index + Thumb` @\n✊")

	f.Fuzz(func(t *testing.T, kind uint8, script string) {
		inWorld(t, setup{}, func(w *world) {
			s := prepare(w)
			// Adapters drop the mark of a mention, and deliver only valid text.
			script = strings.ReplaceAll(strings.ToValidUTF8(script, ""), chat.MentionMark, "")
			for i, id := range s.targets() {
				script = strings.ReplaceAll(script, fmt.Sprint("$", i), fmt.Sprint(id))
			}
			for _, forger := range s.forgers() {
				for _, line := range strings.SplitN(script, "\n", 7) {
					s.attempt(forger, s.forge(forger, kind, line), line)
				}
			}
			w.wait(time.Second)
			w.checkNotes()
		}).report(t)
	})
}
