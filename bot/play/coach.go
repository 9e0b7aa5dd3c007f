package play

import (
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

func coachOf(c *call.Call, variant games.Variant) (games.Coach, error) {
	if solvable, ok := variant.(games.Solvable); ok {
		return c.Coach(solvable)
	}
	return nil, refusal.NoComputer
}

func Hint(c *call.Call, pressed button.Button) error {
	m, err := seated(c, pressed.ID, referee.Mine.CheckHint)
	if err != nil {
		return err
	}
	coach, err := coachOf(c, m.Variant)
	if err == nil {
		c.Tell(c.Cards(m.Match).Hint(coach.Hint(m.View, m.Seat)))
	}
	return err
}

func Review(c *call.Call, pressed button.Button) error {
	var result *store.Result
	roster, err := c.Read(func(r *records.Reader) (err error) {
		if result, err = referee.Result(r, c.Actor, pressed.ID); err != nil {
			return err
		}
		return c.Referee.CheckReview(r, c.Actor, result)
	})
	if err != nil {
		return err
	}
	game, variant, err := c.VariantOf(result.Terms)
	if err != nil {
		return err
	}
	coach, err := coachOf(c, variant)
	if err == nil {
		named := c.Voice.People(result.Server.ID, roster, result.Players...)
		c.Tell(c.Shareable(c.Voice.Review(game, result, named, coach.Review(referee.Transcripts(result))), pressed))
	}
	return err
}
