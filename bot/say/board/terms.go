package board

import (
	"maps"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

var unratedBecause = map[store.Unrated]games.MessageID{
	store.RatedOff:      "terms.unrated_rated_off",
	store.OtherRules:    "terms.unrated_other_rules",
	store.PairLimit:     "terms.unrated_pair_limit",
	store.NothingPlayed: "terms.unrated_nothing_played",
	store.NoServer:      "terms.unrated_no_server",
	store.WithComputer:  "terms.unrated_with_computer",
}

// Offer tells people what they would be agreeing to and by when, above the buttons for it.
func (v Voice) Offer(game games.Game, terms store.Terms, venue *store.Venue, actions []button.Action) chat.Section {
	pace := games.Say("terms.clock", args{"Clock": games.Period(terms.Clock)})
	if terms.BestOf > 1 {
		pace = games.Say("terms.best_of", args{"Count": number(terms.BestOf), "Clock": games.Period(terms.Clock)})
	}
	lines := v.Lines(game.Info().Summary(), pace)
	if unusual := unusualRules(game, terms); unusual != "" {
		lines = append(lines, v.Line("terms.house_rules", args{"Rules": unusual}))
	} else if terms.Unrated == store.OtherRules {
		lines = append(lines, v.Line("terms.standard", nil))
	}
	lines = append(lines, v.Penalty(terms)...)
	if terms.Unrated != 0 {
		lines = append(lines, v.Line(unratedBecause[terms.Unrated], nil))
	}
	return chat.Section{
		Lines:   append(lines, v.Line("terms.closes", args{"When": kit.Deadline(venue.Deadline.Time())})),
		Buttons: kit.Rows(v.On(venue.ID, append(actions, button.Cancel, button.MatchRules)...)),
	}
}

func (v Voice) Penalty(terms store.Terms) []line {
	if terms.Penalty == "" {
		return nil
	}
	return []line{v.Line("terms.penalty", args{"Penalty": literal(terms.Penalty)})}
}

func (v Voice) ChallengeNotice(host, title games.Value) string {
	return v.Text("terms.challenge_notice", args{"Host": host, "Game": title})
}

// unusualRules lists the game's rules that differ from its defaults.
func unusualRules(game games.Game, terms store.Terms) literal {
	standard, err := game.Configure()
	if err != nil {
		return ""
	}
	unusual := maps.Clone(games.Settings(terms.GameRules))
	usual := standard.Settings()
	maps.DeleteFunc(unusual, func(name, value string) bool { return usual[name] == value })
	return SettingsText(unusual)
}

func SettingsText(settings games.Settings) literal {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		pairs = append(pairs, name+"="+settings[name])
	}
	return literal(strings.Join(pairs, " "))
}

var levels = map[games.Level]games.MessageID{games.Easy: "terms.easy", games.Normal: "terms.normal", games.Perfect: "terms.perfect"}

func (v Voice) Footer(venue *store.Venue) string {
	id := literal(kit.ID(venue.ID))
	switch {
	case venue.Terms.Level != "":
		return v.Text("terms.footer_computer", args{"Level": games.Say(levels[games.Level(venue.Terms.Level)], nil), "ID": id})
	case venue.Terms.Unrated != 0:
		return v.Text("terms.footer_unrated", args{"ID": id})
	default:
		return v.Text("terms.footer_rated", args{"ID": id})
	}
}

// CalledOff words the endings that give no result.
var CalledOff = map[store.Ending]games.MessageID{
	store.Declined:     "result.declined",
	store.Cancelled:    "result.cancelled",
	store.Expired:      "result.expired",
	store.Abandoned:    "result.abandoned",
	store.EndedByAdmin: "result.ended_by_admin",
	store.BoardLost:    "result.board_lost",
}

func Tone(phase store.Phase) chat.Tone {
	return [...]chat.Tone{store.Gathering: chat.Waiting, store.Playing: chat.Live, store.Over: chat.Done}[phase]
}

// Ping points people to a board.
func (v Voice) Ping(venue *store.Venue, game games.Game, people kit.People) chat.Card {
	pinged := venue.Ping.Players
	ping := args{"Players": v.Mentions(people, pinged), "Count": number(len(pinged)), "Game": game.Info().Title(), "When": kit.Deadline(venue.Deadline.Time())}
	var words line
	switch venue.Ping.Kind {
	case store.PingStarted:
		words = v.Line("match.ping_started", ping)
	case store.PingTurn:
		words = v.Line("match.ping_turn", ping)
	default:
		words = v.Line("match.ping_reminder", ping)
	}
	card := v.Paragraph([]line{v.Linked(words, venue)})
	card.Notify = people.Users(pinged)
	return card
}
