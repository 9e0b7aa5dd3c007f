package play

import (
	"maps"
	"regexp"
	"slices"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

// penaltyName is how someone used to challenges may start a penalty.
var penaltyName = regexp.MustCompile(`(?i)^penalty\s*[=:]`)

func Decide(c *call.Call, command chat.Command) error {
	at := slices.IndexFunc(c.Games, func(game games.Game) bool { _, ok := game.(games.Decider); return ok })
	if at < 0 {
		return refusal.Unplayable
	}
	wanted := referee.Proposal{Game: c.Games[at], Decides: true, Changes: games.Settings{house.BestOf.Name: "1", house.Rated.Name: games.Off, house.DMs.Name: games.Off}}
	maps.Copy(wanted.Changes, wanted.Game.(games.Decider).LoserRules())
	if typed := command.Arg(chat.OptPenalty); typed != "" {
		penalty, err := house.Penalty.Parse(penaltyName.ReplaceAllString(typed, ""))
		if err != nil {
			return err
		}
		wanted.Changes[house.Penalty.Name] = penalty
	}
	if err := invite(c, &wanted, command.Users, wanted.Game.Info().MaxPlayers); err != nil {
		return err
	}
	return open(c, wanted)
}

// firstPick joins the sender to a decision that has yet to throw.
func firstPick(c *call.Call, u *records.Update, m *referee.Match, move games.Move) (outcome, error) {
	if m.Channel != c.Actor.Channel && m.SeatOf(c.Actor) == 0 {
		return outcome{}, refusal.JoinOnBoard
	}
	earlier, err := m.FirstPick(u, c.Actor, move)
	if earlier != "" {
		return asking(func() chat.Card { return c.Cards(m).FirstPick(earlier) }), nil
	}
	return outcome{card: func() chat.Card { return c.Cards(m).Played(m.Opening().View().Describe(move)) }}, err
}

// typedFirstPick takes a typed move for a decision that awaits the sender, and reports false if none does.
func typedFirstPick(c *call.Call, player *store.Player, typed chat.Text) (bool, error) {
	m, err := records.Read(c.Book, func(r *records.Reader) (*referee.Match, error) { return c.Referee.AwaitedDecision(r, player) })
	if m == nil || err != nil {
		return err != nil, err
	}
	move, err := m.Opening().View().Parse(1, typed.String(), nil)
	if err != nil {
		return true, err
	}
	return true, makeMove(c, m.ID, referee.Move{Move: move, Typed: true})
}
