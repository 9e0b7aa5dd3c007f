package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// Setup is a server as its admins' panel shows it.
type Setup struct {
	Server   *store.Server
	Catalog  games.Catalog
	Settings RuleMenu
	// PostedIn holds the channel of each setting that has something posted.
	PostedIn map[string]store.ChannelID
	// Nights holds the events that repeat, the next to start first.
	Nights []*store.Event
	// HasRoles is set on a platform that has roles, and OnHome if the panel stands in for the home page.
	HasRoles, OnHome bool
}

// These keep the panel within a phone's screen.
const (
	mostChannelsShown = 2
	nightNameLength   = 20
)

// SetupButton leads to the admins' panel.
func (r Renderer) SetupButton() chat.Button {
	return r.Button(games.Say("setup.button", nil), chat.Ordinary, button.Button{Action: button.Setup})
}

// Setup is the panel's first page.
func (r Renderer) Setup(s Setup) chat.Card {
	offer := func(label games.MessageID, wanted bool, b button.Button) chat.Button {
		style := chat.Ordinary
		if wanted {
			style = chat.Primary
		}
		return r.Button(games.Say(label, nil), style, b)
	}
	features := []games.Phrase{s.night(), counted("setup.live", len(s.Server.Live))}
	first := []chat.Button{
		offer("setup.night", len(s.Nights) == 0, button.Button{Action: button.GameNight}),
		offer("setup.live", false, button.Button{Action: button.Live}),
	}
	others := []chat.Button{
		offer("setup.channels", false, button.Button{Action: button.Channels}),
		offer("setup.house_rules", false, HouseRulesButton(nil)),
		offer("activity.title", false, button.Button{Action: button.Usage}),
	}
	if s.HasRoles {
		features = append(features, counted("setup.roles_given", len(s.Server.Roles.Rewards)+len(s.Server.Roles.ToCreate)))
		others = slices.Insert(others, 0, offer("setup.roles", false, button.Button{Action: button.Roles}))
	}
	if len(s.Nights) > 0 {
		others = append(others, offer("setup.events", false, button.Button{Action: button.Moderate}))
	}
	if s.OnHome {
		others = append(others, offer("setup.home", false, button.Button{Action: button.Refresh}))
	}
	settings := r.settings(s)
	settings.Divided = true
	return r.Titled(r.Text("setup.title", nil),
		chat.Section{Size: chat.Small, Lines: r.Lines(append(features, s.channels(), s.houseRules())...), Buttons: append(Rows(first), PhoneRows(others)...)},
		settings)
}

// ServerSettings is the first page's lower half alone, which leaves room for the news of a change.
func (r Renderer) ServerSettings(s Setup) chat.Card {
	settings := r.settings(s)
	settings.Buttons = Rows([]chat.Button{r.backToSetup()})
	return r.Titled("", settings)
}

func (r Renderer) settings(s Setup) chat.Section {
	section := chat.Section{Size: chat.Small, Menu: r.RuleList(s.Settings, games.Say("setup.change_setting", nil))}
	for _, rule := range s.Settings.Rules {
		fact := r.boldFact(s.Settings, rule)
		if channel := s.PostedIn[rule.Name]; channel != "" {
			fact = games.Say("setup.posted_in", games.Args{"Setting": fact, "Channel": Channel(channel)})
		}
		section.Lines = append(section.Lines, r.Writer.Line(fact))
	}
	return section
}

func fact(label games.MessageID, value games.Value) games.Phrase {
	return games.Say("setup.fact", games.Args{"Label": games.Say(label, nil), "Value": value})
}

func counted(label games.MessageID, count int) games.Phrase {
	if count == 0 {
		return fact(label, games.Say("value.none", nil))
	}
	return fact(label, games.Int(count))
}

// boldFact is RuleFact with the value standing out.
func (r Renderer) boldFact(m RuleMenu, rule games.Rule) games.Phrase {
	return fact(rule.Label, games.Literal(prose.Clip(r.ValueChoice(rule, m.Values[rule.Name]).Label, longestValue)))
}

func (s Setup) night() games.Phrase {
	if len(s.Nights) == 0 {
		return counted("setup.night", 0)
	}
	next := s.Nights[0]
	name := contestTitle(s.Catalog, &next.Contest, next.Format)
	if next.Plan.Name != "" {
		name = games.Literal(prose.Clip(prose.Tidy(next.Plan.Name), nightNameLength))
	}
	return games.Say("setup.next_night", games.Args{"Night": fact("setup.night", name), "When": moment(next.Plan.Start), "Channel": Channel(next.Channel)})
}

func (s Setup) channels() games.Phrase {
	switch listed := s.Server.Channels; {
	case len(listed) == 0:
		return fact("setup.channels", games.Say("setup.any_channel", nil))
	case len(listed) > mostChannelsShown:
		return fact("setup.channels", games.Say("setup.channel_count", games.Args{"Count": games.Int(len(listed))}))
	default:
		return games.Say("setup.some_channels", games.Args{"Channels": ListOf(games.And, listed, Channel)})
	}
}

func (s Setup) houseRules() games.Phrase {
	var changed []games.Value
	for _, game := range append(games.Catalog{nil}, s.Catalog...) {
		if HasHouseRules(s.Server, game) {
			changed = append(changed, scopeTitle(game))
		}
	}
	if changed == nil {
		return fact("setup.house_rules", games.Say("setup.usual_rules", nil))
	}
	return games.Say("setup.changed_rules", games.Args{"Games": games.Commas.Of(changed...)})
}

// HasHouseRules reports whether a server has set any rule of a game's matches, or with nil of every match.
func HasHouseRules(server *store.Server, game games.Game) bool {
	return slices.ContainsFunc(rules.HouseRules(game), func(rule games.Rule) bool {
		_, isSet := server.Rules[store.GameID(rules.Scope(game))][rule.Name]
		return isSet
	})
}

// HouseRulesButton leads to a game's house rules, or with nil to those of every match.
func HouseRulesButton(game games.Game) button.Button {
	return button.Button{Action: button.HouseRules, Arg: string(rules.Scope(game))}
}

// HouseRules is the panel's page for a game, or with nil for every match.
func (r Renderer) HouseRules(server *store.Server, game games.Game, menu RuleMenu, catalog games.Catalog) chat.Card {
	scopes := r.gameMenu(button.Button{Action: button.HouseRules}, game, catalog)
	list := chat.Section{Size: chat.Small, Menu: r.RuleList(menu, games.Say("setup.change_rule", nil))}
	for _, rule := range menu.Rules {
		list.Lines = append(list.Lines, r.Writer.Line(r.boldFact(menu, rule)))
	}
	buttons := []chat.Button{r.backToSetup()}
	if HasHouseRules(server, game) {
		reset := HouseRulesButton(game)
		reset.N = button.ResetRules
		buttons = append(buttons, r.Button(games.Say("setup.reset_rules", nil), chat.Ordinary, reset))
	}
	list.Buttons = Rows(buttons)
	return r.Titled(r.Text("admin.rules_title", games.Args{"Game": scopeTitle(game)}), chat.Section{Menu: scopes}, list)
}

// gameMenu offers each game and all of them, and shows one as chosen.
func (r Renderer) gameMenu(id button.Button, chosen games.Game, catalog games.Catalog) *chat.Menu {
	menu := &chat.Menu{ID: id.Encode(), Label: r.Text("setup.which_game", nil), Chosen: chat.Selection{Values: []string{string(rules.Scope(chosen))}}}
	menu.Choices = []chat.Choice{r.Choice(string(rules.All), games.Say("setup.all_games", nil), "")}
	for _, game := range catalog {
		menu.Choices = append(menu.Choices, r.ScopeChoice(game))
	}
	return menu
}

func (r Renderer) backToSetup() chat.Button {
	return r.Button(games.Say("button.back", nil), chat.Ordinary, button.Button{Action: button.Setup})
}

// Saved heads a page of the panel with the news of a change to its rules. Some games may keep their own setting of it.
func (r Renderer) Saved(page chat.Card, overriding []games.Game) chat.Card {
	page = headed(page, append([]chat.Line{r.Line("setup.saved", nil)}, r.overridden(overriding)...)...)
	page.Sections[0].Size = chat.Small // a new time zone brings several lines of news
	return page
}

// LivePosted heads the panel with the news of a live leaderboard.
func (r Renderer) LivePosted(page chat.Card, channel chat.ChannelID) chat.Card {
	return headed(page, r.Line("setup.live_posted", games.Args{"Channel": Channel(store.ChannelID(channel))}))
}

// NightOpened heads the panel with the news of a game night.
func (r Renderer) NightOpened(page chat.Card) chat.Card {
	return headed(page, r.Line("setup.night_opened", nil))
}

func headed(page chat.Card, news ...chat.Line) chat.Card {
	page.Sections = slices.Insert(page.Sections, 0, chat.Section{Lines: news})
	return page
}

// where asks in which channel to do what a button does. It offers the one that the admin is in, if there is one.
func (r Renderer) where(question games.Phrase, b button.Button, inChannel bool) chat.Section {
	var buttons []chat.Button
	if b.N = button.InThisChannel; inChannel {
		buttons = append(buttons, r.Button(games.Say("setup.this_channel", nil), chat.Primary, b))
	}
	b.N = button.InChosenChannel
	return chat.Section{Lines: r.Lines(question), Menu: r.channelMenu(games.Say("setup.choose_channel", nil), b), Buttons: Rows(append(buttons, r.backToSetup()))}
}

func (r Renderer) channelMenu(label games.Phrase, id button.Button) *chat.Menu {
	return &chat.Menu{ID: id.Encode(), Kind: chat.ChannelMenu, Label: r.Writer.Text(label)}
}

// WhereToPost asks for the channel of a setting that has something posted.
func (r Renderer) WhereToPost(rule games.Rule, value string, inChannel bool) chat.Card {
	question := games.Say("setup.where", nil)
	if rule.Name == rules.Seasons.Name {
		question = games.Say("setup.where_podium", nil)
	}
	return r.Titled(r.Writer.Text(r.RuleFact(rule, value)), r.where(question, button.Button{Action: button.PostIn, Arg: rule.Name + " " + value}, inChannel))
}

// WhereLive asks for the game and the channel of a live leaderboard.
func (r Renderer) WhereLive(game games.Game, catalog games.Catalog, inChannel bool) chat.Card {
	explained := r.Section("setup.live_explained", nil)
	explained.Menu = r.gameMenu(button.Button{Action: button.Live}, game, catalog)
	return r.Titled(r.Text("setup.live", nil), explained,
		r.where(games.Say("setup.where", nil), button.Button{Action: button.Live, Arg: string(rules.Scope(game))}, inChannel))
}

// NightFormats lists what a game night can be, the default first.
var NightFormats = []store.Format{store.Knockout, store.League, store.Arena, store.Hill}

// GameNightForm asks for a weekly event. Only its name and its time are typed.
func (r Renderer) GameNightForm(catalog games.Catalog, zone string, channel chat.ChannelID) chat.Form {
	game := chat.Field{Name: string(chat.OptGame), Label: r.Text("home.game", nil), Value: string(catalog[0].Info().ID)}
	for _, each := range catalog {
		game.Choices = append(game.Choices, r.ScopeChoice(each))
	}
	format := chat.Field{Name: string(chat.OptFormat), Label: r.Text("setup.night_format", nil), Value: string(NightFormats[0])}
	for _, each := range NightFormats {
		format.Choices = append(format.Choices, r.Choice(string(each), games.Say(formats[each].title, nil), formats[each].explained))
	}
	return r.Form(button.Button{Action: button.GameNight}, games.Say("setup.night_title", nil), "setup.night_submit",
		chat.Field{Name: rules.Name.Name, Kind: chat.TextField, Label: r.Text(rules.Name.Label, nil), Example: r.Text("setup.night_name_example", nil), Optional: true},
		chat.Field{
			Name: rules.Start.Name, Kind: chat.TextField, Label: r.Text("setup.night_start", nil), Example: r.Text("setup.night_start_example", nil),
			Help: prose.Clip(r.Text("setup.night_start_help", games.Args{"Zone": games.Literal(zone)}), helpLength),
		},
		game, format,
		chat.Field{Name: PlaceField, Kind: chat.ChannelField, Label: r.Text("home.channel", nil), Help: r.Text("setup.night_channel_help", nil), Value: string(channel)})
}
