package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// role is someone's name, which for these four is all that they are.
type role string

const (
	member    role = "member"
	host      role = "host"
	moderator role = "moderator"
	admin     role = "admin"
)

var (
	roles      = []role{member, host, moderator, admin}
	hostAlone  = []role{host}
	moderators = []role{moderator, admin}
	admins     = []role{admin}
)

// permit says who may send an input. It must work for them, and change nothing for anyone else.
type permit struct {
	to    []role
	input chat.Action
}

func commandPermits(s *scene) []permit {
	permits := []permit{{admins, line("hands-admin moderator @ann")}}
	if s.gated {
		permits[0].to = nil // the platform names them
	}
	add := func(to []role, root chat.Root, commands ...string) {
		for _, command := range commands {
			permits = append(permits, permit{to, line("%s %s", root, command)})
		}
	}
	add(roles, chat.Hands, "challenge @cat", "decide", "play", "resign", "leaderboard", "stats", "rules", "practice chopsticks", "rivals", "daily",
		"hill", "tournament", "settings dms off", "forget", "privacy", "help")
	add(moderators, chat.Admin, fmt.Sprint("end ", s.match), fmt.Sprint("void ", s.result), "void @bob", "remove @bob", "inspect @bob",
		"ban", "ban @bob", "unban @troll", "manage", "log")
	add(admins, chat.Admin, "set all clock 1m", "reset all", "channels add", "season", "live", "roles", "export", "setup", "usage")
	return permits
}

func buttonPermits(s *scene, who role) (permits []permit) {
	add := func(to []role, like button.Button, actions ...button.Action) {
		for _, like.Action = range actions {
			permits = append(permits, permit{to, private(like)})
		}
	}
	type b = button.Button
	own, ann := s.own[who], s.number("ann")
	add(roles, b{ID: own.invitation}, button.Accept, button.Decline)
	add(roles, b{ID: own.lobby}, button.Leave)
	add(roles, b{ID: own.cup}, button.ConfirmLeave)
	add(roles, b{ID: own.match, N: 1, Arg: "rock"}, button.Pick, button.Play, button.Open, button.DMMe, button.Resign, button.ConfirmResign)
	add(roles, b{ID: own.practice}, button.Hint)
	add(roles, b{ID: own.result}, button.Rematch, button.Review)
	add(roles, b{ID: s.number(who)}, button.ConfirmForget)
	add(roles, b{ID: own.arena}, button.MyBoard, button.ArenaTable)
	add(roles, b{ID: own.decision}, button.Again)
	add(roles, b{ID: own.draft}, button.PickStart)
	add(roles, b{ID: s.series}, button.Follow, button.Unfollow)
	add(roles, b{ID: s.vacancy}, button.Join)
	add(roles, b{ID: s.match, Arg: "rps"}, button.MatchRules, button.RulesPage)
	add(roles, b{ID: ann}, button.Stats, button.Recent)
	add(roles, b{ID: ann, Arg: string(button.Stats) + " "}, button.Share)
	add(roles, button.Leaderboard{Game: "rps", Season: 1}.Button(), button.Page)
	add(roles, b{Arg: "help"}, button.Run)
	add(roles, b{}, button.Daily, button.Menu, button.PractiseWhich)
	add(roles, button.GamePlan{Kind: button.ChallengePlan}.Button(button.UsualRules), button.NewGame)
	add(roles, b{Arg: "rps"}, button.Rivals, button.Rival, button.OwnLobby)
	add(roles, b{}, button.StopPings)

	// No rank gives a part in others' play.
	add(nil, b{ID: s.match, N: 1, Arg: "rock"}, button.Pick, button.Play, button.Resign, button.ConfirmResign, button.DMMe)
	add(nil, b{ID: s.result}, button.Rematch, button.Again)
	add(nil, b{ID: ann}, button.ConfirmForget)

	add(hostAlone, b{ID: s.lobby}, button.Cancel, button.Start, button.AddComputer)
	add(hostAlone, b{ID: s.hill}, button.Close, button.ConfirmClose)
	add(hostAlone, b{ID: s.signUp}, button.Manage)
	add(moderators, b{ID: s.signUp}, button.Moderate)
	for _, step := range []button.Step{button.StepStart, button.StepDrop, button.StepHandOver, button.StepLastTime} {
		confirmed := b{ID: s.signUp}.To(step, int(ann)).Confirmed()
		add(hostAlone, confirmed, button.Manage)
		add(moderators, confirmed, button.Moderate)
	}
	add(hostAlone, b{ID: s.signUp}.To(button.StepEnd, 0).Confirmed(), button.Manage)

	add(moderators, b{ID: s.match}, button.ConfirmEnd)
	add(moderators, b{ID: s.result}, button.ConfirmVoid)
	add(moderators, b{ID: ann, N: int(s.match)}, button.ConfirmVoidPlayer, button.Relist)
	add(moderators, b{ID: s.number("troll")}, button.Bans)
	add(moderators, b{}, button.Bans, button.OlderLog, button.AdminHelp)

	add(admins, b{Arg: "Europe/Paris"}, button.SetZone)
	add(admins, b{}, button.Setup, button.HouseRules, button.Live, button.GameNight, button.Usage)
	add(admins, b{N: button.InThisChannel, Arg: "recap weekly"}, button.PostIn)
	add(admins, b{Arg: "add"}, button.Channels)
	add(admins, b{N: 1}, button.ConfirmSeason, button.Moderators, button.Roles)

	onHome := func(action button.Action) chat.Press {
		return chat.Press{Button: b{Action: action, Arg: "all"}.Encode(), On: chat.Home}
	}
	block := chat.Press{Button: b{Action: button.Block, Arg: "unblock"}.Encode(), On: chat.Private, Chosen: &chat.Selection{People: []chat.User{{ID: "stranger"}}}}
	rulesForm := chat.Submission{Form: b{Action: button.HouseRules, Arg: "all/clock/typed"}.Encode(), Values: games.Settings{"value": "1m"}}
	return append(permits,
		permit{roles, block},
		permit{roles, onHome(button.Refresh)}, permit{roles, onHome(button.ChallengeForm)}, permit{admins, onHome(button.HouseRules)}, permit{admins, rulesForm})
}

func withPass(s *scene, press chat.Press) chat.Press {
	press.Button = button.WithPass(press.Button, store.TimeOf(s.Now().Add(time.Minute)))
	return press
}

func (s *scene) try(who role, input chat.Action, allowed bool) {
	s.Helper()
	s.records.asked.Store(false)
	switch err := s.send(who, input); {
	case allowed && err != nil:
		s.Errorf("the %s may send %+v, but was %v", who, input, err)
	case !allowed && (err == nil || !strings.HasPrefix(err.Error(), "refused") || s.records.asked.Load()):
		s.Errorf("the %s was not refused %+v (%v)", who, input, err)
	}
}

func TestRanks(t *testing.T) {
	t.Parallel()
	for name, gated := range map[string]bool{"where admins name moderators": false, "where the platform does": true} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, gated)
			for _, who := range roles {
				for _, p := range slices.Concat(commandPermits(s), buttonPermits(s, who)) {
					switch input := p.input.(type) {
					case chat.CommandLine:
						if gated && input.Root == chat.Admin && !slices.Contains(moderators, who) {
							continue // the platform would not let them send it
						}
					case chat.Press:
						if gated && who == moderator {
							p.input = withPass(s, input)
						}
					}
					s.try(who, p.input, slices.Contains(p.to, who))
				}
			}
			checkSideDoors(s)
			checkComplete(s)
		})
	}
}

// checkSideDoors tries the other ways to what is for moderators.
func checkSideDoors(s *scene) {
	for _, p := range slices.Concat(commandPermits(s), buttonPermits(s, moderator)) {
		if !slices.Equal(p.to, moderators) {
			continue
		}
		switch input := p.input.(type) {
		case chat.CommandLine:
			s.try(moderator, withPass(s, private(button.Button{Action: button.Run, Arg: input.Text.String()})), false)
			s.try(moderator, chat.Typed{Text: input.Text}, false)
		case chat.Press:
			passed := withPass(s, input)
			if !s.gated {
				s.try(member, passed, false)
				continue
			}
			s.try(moderator, input, false)
			s.try(moderator, chat.Press{Button: passed.Button, On: chat.Posted, Current: true}, false)
			s.try(moderator, chat.Press{Button: passed.Button, On: chat.Private}, false)
		}
	}
}

func checkComplete(s *scene) {
	tried := map[string]bool{}
	for _, p := range slices.Concat(commandPermits(s), buttonPermits(s, member)) {
		switch input := p.input.(type) {
		case chat.CommandLine:
			tried["command "+strings.Fields(input.Text.Body)[0]] = true
		case chat.Press:
			pressed, _ := button.Decode(input.Button)
			tried["button "+string(pressed.Action)] = true
		}
	}
	var all []string
	for _, root := range chat.Roots {
		for _, command := range root.Commands {
			all = append(all, "command "+string(command.Name))
		}
	}
	for _, action := range bot.Actions() {
		all = append(all, "button "+string(action))
	}
	if missing := slices.DeleteFunc(all, func(name string) bool { return tried[name] }); len(missing) > 0 {
		s.Errorf("no permit says who may use %q", missing)
	}
}
