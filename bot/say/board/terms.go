package board

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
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

// Offer tells people the game and the terms that they would be agreeing to.
func (v Voice) Offer(game games.Game, terms store.Terms, people kit.People) []line {
	return append(v.Lines(game.Info().Summary()), v.stakes(game, terms, v.author(terms, people))...)
}

// offer tells a match's terms and when it closes, above the buttons for it.
func (v Voice) offer(game games.Game, terms store.Terms, venue *store.Venue, author games.Value, actions []button.Action) chat.Section {
	return chat.Section{
		Divided: true,
		Lines:   append(v.stakes(game, terms, author), v.Line("terms.closes", args{"When": kit.Deadline(venue.Deadline.Time())})),
		Buttons: kit.Phone(v.On(venue.ID, append(actions, button.Cancel, button.MatchRules)...)),
	}
}

// author names whoever wrote a member's penalty, in a way that pings nobody.
func (v Voice) author(terms store.Terms, people kit.People) games.Value {
	return prose.Run{Run: chat.Strong(v.Shown(people, terms.Author))}
}

// stakes tells some terms in sentences.
func (v Voice) stakes(game games.Game, terms store.Terms, author games.Value) []line {
	stakes := []phrase{games.Say("terms.rated", nil), games.Say("terms.clock", args{"Clock": games.Period(terms.Clock)})}
	if terms.Unrated != 0 {
		stakes[0] = games.Say(unratedBecause[terms.Unrated], nil)
	}
	if terms.BestOf > 1 {
		stakes[1] = games.Say("terms.best_of", args{"Count": number(terms.BestOf), "Clock": games.Period(terms.Clock)})
	}
	if terms.Hours != "" {
		stakes = append(stakes, games.Say("moderation.hours", args{"Hours": literal(terms.Hours), "Zone": literal(terms.Zone)}))
	}
	if unusual := v.unusualRules(game, terms); unusual != nil {
		stakes = append(stakes, games.Say("terms.house_rules", args{"Rules": games.Together(unusual...)}))
	} else if terms.Unrated == store.OtherRules {
		stakes = append(stakes, games.Say("terms.standard", nil))
	}
	switch penalty := (args{"Penalty": literal(terms.Penalty), "Host": author}); {
	case terms.Penalty == "":
	case terms.HostsPenalty:
		stakes = append(stakes, games.Say("terms.hosts_penalty", penalty))
	default:
		stakes = append(stakes, games.Say("terms.house_penalty", penalty))
	}
	return v.Lines(stakes...)
}

// ChallengeNotice is what an invitation's ping says on a phone.
func (v Voice) ChallengeNotice(host, title games.Value) string {
	return v.Text("terms.challenge_notice", args{"Host": host, "Game": title})
}

// unusualRules tells how the game's rules differ from its defaults.
func (v Voice) unusualRules(game games.Game, terms store.Terms) (unusual []phrase) {
	standard, standardErr := game.Configure()
	chosen, err := game.Configure(games.Settings(terms.GameRules))
	if standardErr != nil || err != nil {
		return nil
	}
	var usual []string
	for _, clause := range standard.Clauses() {
		usual = append(usual, v.Writer.Text(clause))
	}
	for _, clause := range chosen.Clauses() {
		if !slices.Contains(usual, v.Writer.Text(clause)) {
			unusual = append(unusual, clause)
		}
	}
	return unusual
}

var levels = map[games.Level]games.MessageID{games.Easy: "terms.easy", games.Normal: "terms.normal", games.Perfect: "terms.perfect"}

// Footer says whether a match or an event counts, and gives its id.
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
	store.Undecided:    "decide.undecided",
	store.BoardLost:    "result.board_lost",
}

// Tone is the mood of a phase.
func Tone(phase store.Phase) chat.Tone {
	return [...]chat.Tone{store.Gathering: chat.Waiting, store.Playing: chat.Live, store.Over: chat.Done}[phase]
}

// Ping points people to a board.
func (v Voice) Ping(venue *store.Venue, game games.Game, people kit.People) chat.Card {
	pinged := venue.Ping.Players
	ping := args{"Icon": game.Info().Icon, "Players": v.Mentions(people, pinged), "Count": number(len(pinged)), "Game": game.Info().Title(), "When": kit.Deadline(venue.Deadline.Time())}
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
