package commands

import (
	"maps"
	"regexp"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// aroundPenalty is what people type around a penalty: the rule's name as in a challenge, or the board's own question.
var aroundPenalty = regexp.MustCompile(`(?i)^([:,]\s+)?(penalty\s*[=:]|who\s)?|[?.]+$`)

func Decide(req *request.Request, command chat.Command) error {
	at := slices.IndexFunc(req.Games, canDecide)
	if at < 0 {
		return refusal.Unplayable
	}
	wanted := match.Proposal{Game: req.Games[at], Decides: true, Changes: games.Settings{rules.BestOf.Name: "1", rules.Rated.Name: games.Off, rules.DMs.Name: games.Off}}
	maps.Copy(wanted.Changes, wanted.Game.(games.Decider).LoserRules())
	if typed := aroundPenalty.ReplaceAllString(command.Arg(chat.OptPenalty), ""); typed != "" {
		penalty, err := rules.Penalty.Parse(typed)
		if err != nil {
			return err
		}
		wanted.Changes[rules.Penalty.Name] = penalty
	}
	others := slices.DeleteFunc(slices.Clone(command.Users), func(user chat.User) bool { return user.ID == req.In.User.ID })
	if err := invite(req, &wanted, others, wanted.Game.Info().MaxPlayers); err != nil {
		return err
	}
	return open(req, wanted)
}

// firstPick joins the sender to a decision that has yet to throw.
func firstPick(req *request.Request, u *txn.Update, m *match.Match, move match.Move) (outcome, error) {
	if m.Channel != req.Actor.Channel && m.SeatOf(req.Actor) == 0 {
		return outcome{}, refusal.JoinOnBoard
	}
	if seat := m.SeatOf(req.Actor); move.Typed && seat != 0 {
		if err := people.DeduplicateAs(u, req.Actor, m.Seats[seat-1].Player); err != nil {
			return outcome{}, err
		}
		if !(match.PlayerMatch{Match: m, Seat: seat}).ReachedBy(req.Actor.Input.At) {
			return asking(func() chat.Card { return req.Render.TooEarly(req.Cards(m).Board()) }), m.Load()
		}
	}
	earlier, err := m.FirstPick(u, req.Actor, move.Move)
	if earlier != "" {
		return asking(func() chat.Card { return req.Cards(m).FirstPick(earlier) }), nil
	}
	return outcome{card: func() chat.Card { return req.Cards(m).Played(m.Opening().View().Describe(move.Move)) }}, err
}

// awaitingMove returns the matches that a typed move could be meant for, with any decisions that await a first pick.
func awaitingMove(req *request.Request, player *store.Player, mine []match.PlayerMatch, typed chat.Text) ([]match.PlayerMatch, error) {
	awaiting := slices.DeleteFunc(slices.Clone(mine), func(m match.PlayerMatch) bool { return !m.Awaits(m.Seat) })
	for _, m := range awaiting {
		// Another game's move is no first pick, which spares most moves the search.
		if _, err := readMove(req, m, typed); err == nil && !canDecide(m.Game) {
			return awaiting, nil
		}
	}
	asked, err := txn.Read(req.DB, func(r *txn.Reader) ([]match.PlayerMatch, error) { return req.Referee.AwaitedDecisions(r, player) })
	return append(asked, awaiting...), err
}

func canDecide(game games.Game) bool {
	_, ok := game.(games.Decider)
	return ok
}
