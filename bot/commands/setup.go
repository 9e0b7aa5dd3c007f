package commands

import (
	"cmp"
	"slices"
	"strings"

	"handplay/bot/announce"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Setup shows the admins' panel.
func Setup(req *request.Request, _ chat.Command) error { return PressSetup(req, button.Button{}) }

// PressSetup shows the panel's first page, or takes a step in its menu of the server's settings.
func PressSetup(req *request.Request, pressed button.Button) error {
	panel, err := readSetup(req)
	if err != nil {
		return err
	}
	_, step, stepping := pressed.CutRuleStep()
	if req.InPanel = true; !stepping {
		return showPage(req, req.Render.Setup(panel))
	}
	return stepInRules(req, panel.Settings, step, func(rule games.Rule, value string) error {
		if posts(rule, value) {
			return showPage(req, req.Render.WhereToPost(rule, value, inChannel(req)))
		}
		return setRule(req, nil, rule, value, savedSetting(req))
	})
}

// PostIn sets a setting that has something posted, now that its channel is known.
func PostIn(req *request.Request, pressed button.Button) error {
	name, typed, _ := strings.Cut(pressed.Arg, " ")
	rule, err := games.FindRule(rules.ServerSettings(), name)
	if err != nil || !slices.Contains(rule.Examples(), typed) || !posts(rule, typed) {
		return refusal.UnknownChoice
	}
	if err := actInChosen(req, pressed); err != nil {
		return err
	}
	return setRule(req, nil, rule, typed, savedSetting(req))
}

func savedSetting(req *request.Request) rulesAnswer {
	return func(change servers.RulesChange, _ *store.Server) chat.Card {
		return req.Render.Saved(afterChange(req, req.Render.ServerSettings), change.Overriding)
	}
}

// afterChange draws a page of the panel as it now stands. The change must be answered, so if the store cannot be read there is only a button.
func afterChange(req *request.Request, draw func(render.Setup) chat.Card) chat.Card {
	panel, err := readSetup(req)
	if err != nil {
		return req.Render.Paragraph(nil, req.Render.SetupButton())
	}
	return draw(panel)
}

func readSetup(req *request.Request) (render.Setup, error) {
	panel := render.Setup{Catalog: req.Games, HasRoles: req.Platform.Capabilities().Roles != nil, OnHome: req.Surface() == chat.Home, PostedIn: map[string]store.ChannelID{}}
	_, err := req.Read(func(r *txn.Reader) error {
		server, err := r.Store.Server(req.Actor.Server)
		if err != nil {
			return err
		}
		panel.Server = cmp.Or(server, &store.Server{})
		events, err := req.Tournaments.OpenEvents(r, server)
		for _, e := range events {
			if e.Plan.Days > 0 && e.Format != store.Decision {
				panel.Nights = append(panel.Nights, e.Event)
			}
		}
		return err
	})
	if err != nil {
		return panel, err
	}
	slices.SortFunc(panel.Nights, func(a, b *store.Event) int { return cmp.Compare(a.Plan.Start, b.Plan.Start) })
	owner := button.Button{Action: button.Setup}
	panel.Settings = render.RuleMenu{Owner: owner, Back: owner, Rules: rules.ServerSettings()}
	panel.Settings.Values, err = req.Referee.Defaults.On(panel.Server, nil).Values()
	for _, rule := range panel.Settings.Rules {
		if posts(rule, panel.Settings.Values[rule.Name]) {
			panel.PostedIn[rule.Name] = announce.DestinationOf(panel.Server, recurringOf(panel.Server, rule.Name)).Channel
		}
	}
	return panel, err
}

// PressHouseRules shows the panel's page for a game, resets its rules, or takes a step in their menu.
func PressHouseRules(req *request.Request, pressed button.Button) error {
	owner, step, stepping := pressed.CutRuleStep()
	game, err := chosenScope(req, owner)
	if err != nil {
		return err
	}
	server, err := req.Server()
	if err != nil {
		return err
	}
	page := func(server *store.Server) chat.Card {
		return req.Render.HouseRules(cmp.Or(server, &store.Server{}), game, houseRulesMenu(req, server, game), req.Games)
	}
	saved := func(change servers.RulesChange, after *store.Server) chat.Card {
		return req.Render.Saved(page(after), change.Overriding)
	}
	req.InPanel = true
	switch {
	case stepping:
		return stepInRules(req, houseRulesMenu(req, server, game), step, func(rule games.Rule, value string) error {
			return setRule(req, game, rule, value, saved)
		})
	case pressed.N == button.ResetRules:
		return resetRules(req, game, rules.HouseRules(game), saved)
	default:
		return showPage(req, page(server))
	}
}

func houseRulesMenu(req *request.Request, server *store.Server, game games.Game) render.RuleMenu {
	inForce := req.Referee.Defaults.On(server, game)
	values, err := inForce.Values()
	if err != nil { // rules that contradict each other are shown as they were set, as this is where to mend them
		values = inForce.AsSet()
	}
	owner := render.HouseRulesButton(game)
	return render.RuleMenu{Owner: owner, Back: owner, Rules: rules.HouseRules(game), Values: values}
}

// chosenScope returns the game that a button names, or else the one chosen in its menu. Nil is all games.
func chosenScope(req *request.Request, pressed button.Button) (games.Game, error) {
	scope := games.ID(pressed.Arg)
	if scope == "" && req.Chosen() != nil {
		scope = games.ID(req.Chosen().Value())
	} else if scope == "" {
		scope = rules.All
	}
	game, known := req.Games.Get(scope)
	if !known && scope != rules.All {
		return nil, refusal.UnknownChoice
	}
	return game, nil
}

// showPage answers with a page of the panel.
func showPage(req *request.Request, page chat.Card) error {
	if _, submitted := req.In.Action.(chat.Submission); submitted {
		return refusal.UnknownButton // a form that the bot no longer has
	}
	req.InPanel = true
	req.AnswerInPlace(page)
	return nil
}

// actInChosen moves a request to the channel that was chosen, if the button is a menu of channels.
func actInChosen(req *request.Request, pressed button.Button) error {
	if req.InPanel = true; pressed.N != button.InChosenChannel {
		return nil
	}
	chosen := req.Chosen()
	if chosen == nil || chosen.Channel == "" {
		return refusal.UnknownChoice
	}
	return actIn(req, chosen.Channel)
}
