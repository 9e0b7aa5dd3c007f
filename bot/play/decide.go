package play

import (
	"maps"
	"regexp"
	"slices"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

// aroundPenalty is what people type around a penalty: the rule's name as in a challenge, or the board's own question.
var aroundPenalty = regexp.MustCompile(`(?i)^([:,]\s+)?(penalty\s*[=:]|who\s)?|[?.]+$`)

func Decide(c *call.Call, command chat.Command) error {
	at := slices.IndexFunc(c.Games, canDecide)
	if at < 0 {
		return refusal.Unplayable
	}
	wanted := referee.Proposal{Game: c.Games[at], Decides: true, Changes: games.Settings{house.BestOf.Name: "1", house.Rated.Name: games.Off, house.DMs.Name: games.Off}}
	maps.Copy(wanted.Changes, wanted.Game.(games.Decider).LoserRules())
	if typed := aroundPenalty.ReplaceAllString(command.Arg(chat.OptPenalty), ""); typed != "" {
		penalty, err := house.Penalty.Parse(typed)
		if err != nil {
			return err
		}
		wanted.Changes[house.Penalty.Name] = penalty
	}
	others := slices.DeleteFunc(slices.Clone(command.Users), func(user chat.User) bool { return user.ID == c.In.User.ID })
	if err := invite(c, &wanted, others, wanted.Game.Info().MaxPlayers); err != nil {
		return err
	}
	return open(c, wanted)
}

// firstPick joins the sender to a decision that has yet to throw.
func firstPick(c *call.Call, u *records.Update, m *referee.Match, move referee.Move) (outcome, error) {
	if m.Channel != c.Actor.Channel && m.SeatOf(c.Actor) == 0 {
		return outcome{}, refusal.JoinOnBoard
	}
	if seat := m.SeatOf(c.Actor); move.Typed && seat != 0 {
		if err := people.OnceAs(u, c.Actor, m.Seats[seat-1].Player); err != nil {
			return outcome{}, err
		}
		if !(referee.Mine{Match: m, Seat: seat}).ReachedBy(c.Actor.Input.At) {
			return asking(func() chat.Card { return c.Voice.TooEarly(c.Cards(m).Board()) }), m.Load()
		}
	}
	earlier, err := m.FirstPick(u, c.Actor, move.Move)
	if earlier != "" {
		return asking(func() chat.Card { return c.Cards(m).FirstPick(earlier) }), nil
	}
	return outcome{card: func() chat.Card { return c.Cards(m).Played(m.Opening().View().Describe(move.Move)) }}, err
}

// awaitingMove returns the matches that a typed move could be meant for, with any decisions that await a first pick.
func awaitingMove(c *call.Call, player *store.Player, mine []referee.Mine, typed chat.Text) ([]referee.Mine, error) {
	awaiting := slices.DeleteFunc(slices.Clone(mine), func(m referee.Mine) bool { return !m.Awaits(m.Seat) })
	for _, m := range awaiting {
		// Another game's move is no first pick, which spares most moves the search.
		if _, err := readMove(c, m, typed); err == nil && !canDecide(m.Game) {
			return awaiting, nil
		}
	}
	asked, err := records.Read(c.Book, func(r *records.Reader) ([]referee.Mine, error) { return c.Referee.AwaitedDecisions(r, player) })
	return append(asked, awaiting...), err
}

func canDecide(game games.Game) bool {
	_, ok := game.(games.Decider)
	return ok
}
