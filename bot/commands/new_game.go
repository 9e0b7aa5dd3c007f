package commands

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// newGame is a game that someone is setting up by tapping. It ends as the command that they could have typed.
type newGame struct {
	button.GamePlan
	req     *request.Request
	game    games.Game
	command chat.CommandName
	open    func(*request.Request, chat.Command) error
	// offered lists the rules that this kind of game takes.
	offered []games.Rule
	usual   rules.Set
	// key is where the player's rules are kept, and kept is all of them, offered or not.
	key  string
	kept games.Settings
}

// OldChallengeButton answers New challenge on a home page that an earlier version drew.
func OldChallengeButton(req *request.Request, _ button.Button) error {
	return NewGame(req, button.GamePlan{Kind: button.ChallengePlan}.Button(button.ShowPlan))
}

// NewGame takes one step in setting up a game.
func NewGame(req *request.Request, pressed button.Button) error {
	pressed, ruleStep, inRules := pressed.CutRuleStep()
	plan, step := pressed.GamePlan(), button.NewGameStep(pressed.N)
	switch chosen := req.Chosen().Value(); {
	case chosen == "" && (step == button.ChooseGame || step == button.ChooseKind):
		return refusal.UnknownChoice
	case step == button.ChooseGame:
		plan.Game = games.ID(chosen)
	case step == button.ChooseKind:
		plan.Kind = chosen
	}
	n, err := readNewGame(req, plan)
	switch {
	case err != nil:
		return err
	case inRules:
		return stepInRules(req, n.card().Rules, ruleStep, n.setRule)
	case step == button.UsualRules:
		return n.keep(games.Settings{})
	case step == button.Send || step == button.SendTo:
		return n.send(step, pressed.ID)
	}
	req.AnswerInPlace(req.Render.NewGame(n.card()))
	return nil
}

func readNewGame(req *request.Request, plan button.GamePlan) (*newGame, error) {
	if plan.Kind == button.DecisionPlan {
		at := slices.IndexFunc(req.Games, canDecide)
		if at < 0 {
			return nil, refusal.Unplayable
		}
		plan.Game = req.Games[at].Info().ID
	}
	plan.Game = cmp.Or(plan.Game, req.Games[0].Info().ID)
	game, known := req.Games.Get(plan.Game)
	n := &newGame{GamePlan: plan, req: req, game: game, key: string(plan.Game)}
	if !known || !n.chooseCommand() {
		return nil, refusal.UnknownChoice
	}
	_, err := req.Read(func(r *txn.Reader) error {
		player, err := people.Account(r, req.In.User)
		if err != nil {
			return err
		}
		if player != nil {
			n.kept = games.Settings(player.LastRules[n.key])
		}
		server, err := r.Store.Server(req.Actor.Server)
		n.usual = req.Referee.Defaults.On(server, game)
		return err
	})
	return n, err
}

// chooseCommand fills in what follows from the plan's kind, and reports whether there is such a kind.
func (n *newGame) chooseCommand() bool {
	eventRules := slices.Concat(rules.EventRules, rules.For(n.game))
	if n.Kind != string(store.Arena) {
		eventRules = slices.DeleteFunc(eventRules, func(rule games.Rule) bool { return rule.Name == rules.Length.Name })
	}
	switch {
	case n.Kind == button.ChallengePlan:
		n.command, n.open, n.offered = chat.CmdChallenge, Challenge, rules.For(n.game)
	case n.Kind == button.DecisionPlan:
		n.command, n.open, n.offered, n.key = chat.CmdDecide, Decide, DecideRules(n.req.Games), button.DecisionPlan
	case n.Kind == string(store.Hill):
		n.command, n.open, n.offered = chat.CmdHill, Hill, eventRules
	case isChoiceOf(chat.CmdTournament, chat.OptFormat, n.Kind):
		n.command, n.open, n.offered = chat.CmdTournament, Tournament, eventRules
	case isChoiceOf(chat.CmdPractice, chat.OptLevel, n.Kind):
		n.command, n.open, n.offered = chat.CmdPractice, Practice, append(n.game.Rules(), rules.BestOf, rules.Clock)
	}
	return n.open != nil
}

func isChoiceOf(command chat.CommandName, name chat.OptionName, value string) bool {
	_, spec, _ := chat.Spec(command)
	return slices.ContainsFunc(spec.Options, func(option chat.OptionSpec) bool {
		return option.Name == name && slices.Contains(option.Choices, value)
	})
}

func (n *newGame) changes() games.Settings { return among(n.kept, n.offered) }

// values gives each rule's value under some changes, with what follows from them, as the rules of a preset do.
func (n *newGame) values(changes games.Settings) games.Settings {
	values := games.Settings{}
	for _, rule := range n.offered {
		values[rule.Name] = rule.Default
	}
	// Rules that have stopped going together still show, so that they can be changed. Sending them says what is wrong.
	usual, _ := n.usual.Values()
	maps.Copy(values, usual)
	if terms, err := n.usual.Terms(changes); err == nil {
		maps.Copy(values, terms.GameRules)
		values[rules.BestOf.Name] = rules.ValueIn(terms, rules.BestOf)
	}
	maps.Copy(values, changes)
	return values
}

func (n *newGame) card() render.NewGame {
	changes, show := n.changes(), n.Button(button.ShowPlan)
	terms, _ := n.usual.Terms(changes) // see values
	counts := n.command != chat.CmdPractice && n.command != chat.CmdDecide
	return render.NewGame{
		Plan: n.GamePlan, Command: n.command, Catalog: n.req.Games,
		Rules:   render.RuleMenu{Owner: show, Back: show, Rules: n.offered, Values: n.values(changes)},
		Changes: changes, Checksum: store.ID(crc32.ChecksumIEEE(fmt.Append(nil, changes))),
		Unrated:      counts && terms.Unrated == store.OtherRules,
		NeedsChannel: n.command != chat.CmdPractice && n.req.In.Server != "" && (n.req.In.Channel == "" || n.req.In.Direct()),
	}
}

func (n *newGame) setRule(rule games.Rule, value string) error {
	if rule.Name == rules.Start.Name && value != "" {
		if err := checkStart(n.req, value); err != nil {
			return err
		}
	}
	others := among(n.kept, rules.ForEvent(n.game))
	delete(others, rule.Name)
	// The latest choice wins over those that it settles, as a preset does.
	if variant, err := n.game.Configure(others, games.Settings{rule.Name: value}); err == nil {
		for name, settled := range variant.Settings() {
			if others[name] != settled {
				delete(others, name)
			}
		}
	}
	kept := maps.Clone(others)
	kept[rule.Name] = value
	if _, err := n.usual.Terms(among(kept, n.offered)); err != nil {
		return err
	}
	if maps.Equal(n.values(kept), n.values(others)) {
		kept = others
	}
	return n.keep(kept)
}

// checkStart refuses a start that cannot be read. One with several readings is asked about when it is sent.
func checkStart(req *request.Request, typed string) error {
	reader, err := startReader(req)
	if err == nil {
		_, err = reader.Read(typed)
	}
	if _, asked := errors.AsType[*datetime.Question](err); asked {
		return nil
	}
	return err
}

// keep saves the player's rules, and shows the plan with them.
func (n *newGame) keep(kept games.Settings) error {
	n.kept = kept
	return n.req.Change(func(u *txn.Update) error {
		players, err := people.Enrol(u, n.req.Actor)
		if err != nil {
			return err
		}
		setLastRules(u, players[0], n.key, kept)
		// The server needs a record, so that its players are purged with it.
		_, err = servers.Open(u, n.req.Actor.Server)
		return err
	}, func() chat.Card { return n.req.Render.NewGame(n.card()) })
}

// send opens the game, with the people who were chosen from the card's menu or in its form.
func (n *newGame) send(step button.NewGameStep, shown store.ID) error {
	req, card := n.req, n.card()
	if shown != card.Checksum {
		return request.Refuse(req.Render.RulesHaveChanged(card))
	}
	form, submitted := req.In.Action.(chat.Submission)
	switch chosen := req.Chosen(); {
	case submitted && !card.NeedsChannel: // no form was offered, and its channel may be one that the sender cannot write in
		return refusal.UnknownButton
	case submitted && form.Channel == "":
		return request.InField(render.PlaceField, refusal.NeedsPlace)
	case submitted:
		if err := actIn(req, form.Channel); err != nil {
			return request.InField(render.PlaceField, err)
		}
		if len(form.People) == 0 {
			return request.InField(render.PlaceField, n.openWith(nil))
		}
		return request.InField(render.PeopleField, n.openWith(form.People))
	case card.NeedsChannel:
		return req.Ask(req.Render.WhereForm(card))
	case step == button.Send:
		return n.openWith(nil)
	case chosen == nil || len(chosen.People) == 0: // the menu was emptied
		req.AnswerInPlace(req.Render.NewGame(card))
		return nil
	default:
		return n.openWith(chosen.People)
	}
}

func (n *newGame) openWith(named []chat.User) error {
	kind := chat.Text{Body: n.Kind}
	err := n.open(n.req, chat.Command{Name: n.command, Users: named, Args: map[chat.OptionName]chat.Text{
		chat.OptGame: {Body: string(n.Game)}, chat.OptFormat: kind, chat.OptLevel: kind, chat.OptRules: {Body: spellRules(n.changes())},
	}})
	if kept := lasting(n.kept, n.game); err == nil && len(kept) < len(n.kept) {
		keepAfterOpening(n.req, n.key, kept)
	}
	return err
}

// spellRules writes rules as they are typed, each value in quotation marks that it does not hold.
func spellRules(changes games.Settings) string {
	var spelt []string
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		value, mark := changes[name], "`"
		if strings.Contains(value, mark) {
			mark = `"`
		}
		spelt = append(spelt, name+"="+mark+cmp.Or(value, "none")+mark)
	}
	return strings.Join(spelt, " ")
}
