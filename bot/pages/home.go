package pages

import (
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/standings"
	"handplay/store"
)

func Home(c *call.Call) error {
	// The page replaces what was pressed, which must not be a board.
	if press, ok := c.In.Action.(chat.Press); ok && press.On != chat.Home {
		return refusal.UnknownButton
	}
	// Without an answer the page only lacks the admin's buttons.
	admin, _ := c.IsAdmin()
	page := say.Home{Admin: admin, Catalog: c.Games}
	var mine []referee.Mine
	_, err := c.ReadLadder(func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error {
		player, err := people.Account(r, c.In.User)
		if player != nil {
			if mine, err = c.Referee.ListedMatches(r, player); err == nil {
				page.Careers, err = ladder.Careers(c.Games, player, me)
			}
		}
		return err
	})
	if err == nil {
		page.Matches = c.Listed(mine[:min(referee.MaxOpen, len(mine))])
		c.Replace(c.Voice.Home(page))
	}
	return err
}
