package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/bot/prose"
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
func (r Renderer) Offer(game games.Game, terms store.Terms, people People) []chat.Line {
	return append(r.Lines(game.Info().Summary()), r.stakes(game, terms, r.author(terms, people))...)
}

// offer tells a match's terms and when it closes, above the buttons for it.
func (r Renderer) offer(game games.Game, terms store.Terms, contest *store.Contest, author games.Value, actions []button.Action) chat.Section {
	return chat.Section{
		Divided: true,
		Lines:   append(r.stakes(game, terms, author), r.Line("terms.closes", games.Args{"When": Deadline(contest.Deadline.Time())})),
		Buttons: PhoneRows(r.Buttons(contest.ID, append(actions, button.Cancel, button.MatchRules)...)),
	}
}

// author names whoever wrote a member's penalty, in a way that pings nobody.
func (r Renderer) author(terms store.Terms, people People) games.Value {
	return r.unmentioned(people, terms.Author)
}

// unmentioned is a player's name with no mention, which on Slack would ping them.
func (r Renderer) unmentioned(people People, player store.PlayerNo) games.Value {
	return prose.Span{Span: chat.Strong(r.ShownName(people, player))}
}

// stakes tells some terms in sentences.
func (r Renderer) stakes(game games.Game, terms store.Terms, author games.Value) []chat.Line {
	stakes := []games.Phrase{games.Say("terms.rated", nil), games.Say("terms.clock", games.Args{"Clock": games.Period(terms.Clock)})}
	if terms.Unrated != 0 {
		stakes[0] = games.Say(unratedBecause[terms.Unrated], nil)
	}
	if terms.BestOf > 1 {
		stakes[1] = games.Say("terms.best_of", games.Args{"Count": games.Int(terms.BestOf), "Clock": games.Period(terms.Clock)})
	}
	if terms.Hours != "" {
		stakes = append(stakes, games.Say("moderation.hours", games.Args{"Hours": games.Literal(terms.Hours), "Zone": games.Literal(terms.Zone)}))
	}
	if unusual := r.unusualRules(game, terms); unusual != nil {
		stakes = append(stakes, games.Say("terms.house_rules", games.Args{"Rules": games.Together(unusual...)}))
	} else if terms.Unrated == store.OtherRules {
		stakes = append(stakes, games.Say("terms.standard", nil))
	}
	switch penalty := (games.Args{"Penalty": games.Literal(terms.Penalty), "Host": author}); {
	case terms.Penalty == "":
	case terms.HostsPenalty:
		stakes = append(stakes, games.Say("terms.hosts_penalty", penalty))
	default:
		stakes = append(stakes, games.Say("terms.house_penalty", penalty))
	}
	return r.Lines(stakes...)
}

// ChallengeNotice is what an invitation's ping says on a phone.
func (r Renderer) ChallengeNotice(host, title games.Value) string {
	return r.Text("terms.challenge_notice", games.Args{"Host": host, "Game": title})
}

// unusualRules tells how the game's rules differ from its defaults.
func (r Renderer) unusualRules(game games.Game, terms store.Terms) (unusual []games.Phrase) {
	standard, standardErr := game.Configure()
	chosen, err := game.Configure(games.Settings(terms.GameRules))
	if standardErr != nil || err != nil {
		return nil
	}
	var usual []string
	for _, clause := range standard.Clauses() {
		usual = append(usual, r.Writer.Text(clause))
	}
	for _, clause := range chosen.Clauses() {
		if !slices.Contains(usual, r.Writer.Text(clause)) {
			unusual = append(unusual, clause)
		}
	}
	return unusual
}

// Footer is an event's footer.
func (r Renderer) Footer(event *store.Contest) string { return r.footer(event, eventID(event.ID)) }

// footer says whether a match or an event counts for the leaderboard, and gives its id.
func (r Renderer) footer(contest *store.Contest, id games.Phrase) string {
	switch terms := contest.Terms; {
	case contest.Phase == store.Gathering: // an invitation has said so already
		return r.Facts(id)
	case terms.Level != "":
		return r.Facts(games.Say("terms.footer_computer", games.Args{"Level": levelName(games.Level(terms.Level))}), id)
	case terms.Unrated != 0:
		return r.Facts(games.Say("terms.footer_unrated", nil), id)
	default:
		return r.Facts(games.Say("terms.footer_rated", nil), id)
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

// calledOff says why a contest has no result, and names any admin who ended it.
func (r Renderer) calledOff(contest *store.Contest, people People) chat.Line {
	if contest.EndedBy != 0 {
		return r.Line("moderation.ended_by", games.Args{"Admin": r.ShownName(people, contest.EndedBy)})
	}
	return r.Line(CalledOff[contest.Ending], nil)
}

// Tone is the mood of a phase.
func Tone(phase store.Phase) chat.Tone {
	return [...]chat.Tone{store.Gathering: chat.Waiting, store.Playing: chat.Live, store.Over: chat.Done}[phase]
}

// Ping points people to a board.
func (r Renderer) Ping(contest *store.Contest, game games.Game, people People) chat.Card {
	pinged := contest.Ping.Players
	ping := games.Args{"Icon": game.Info().Icon, "Players": r.Mentions(people, pinged), "Count": games.Int(len(pinged)), "Game": game.Info().Title(), "When": Deadline(contest.Deadline.Time())}
	var words chat.Line
	switch contest.Ping.Kind {
	case store.PingStarted:
		words = r.Line("match.ping_started", ping)
	case store.PingJoined:
		words = r.Line("lobby.joined", ping)
	case store.PingTurn:
		words = r.Line("match.ping_turn", ping)
	default:
		words = r.Line("match.ping_reminder", ping)
	}
	card := r.Paragraph([]chat.Line{r.Linked(words, contest)})
	card.Notify = people.Users(pinged)
	return card
}
