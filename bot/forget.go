package bot

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

func (c *call) me() (player *store.Player, err error) {
	err = c.read(c.platform, func(r *reading) error {
		if player, err = r.account(c.in.User); player == nil {
			return firstOf(err, no(say.NothingStored))
		}
		return nil
	})
	return player, err
}

func (c *call) forget(chat.Command) error {
	player, err := c.me()
	if err == nil {
		c.tell(c.voice().ConfirmForget(player))
	}
	return err
}

// confirmForget erases the sender. The erasure itself comes last, so that after a crash they can simply ask again.
func (c *call) confirmForget(pressed button.Button) error {
	player, err := c.me()
	if err != nil {
		return err
	}
	if player.No != store.PlayerNo(pressed.ID) {
		return no(say.UnknownButton)
	}
	for _, server := range player.Servers {
		if err := c.erasePenalties(store.ServerKey{Platform: c.platform.name, ID: server}, player.No); err != nil {
			return err
		}
	}
	return c.change(func(u *update) (chat.Card, error) { return c.voice().Sentence(say.Forgotten), u.erase(player.No) })
}

// erasePenalties clears the one free text in a player's results, which could hold their name.
func (c *call) erasePenalties(server store.ServerKey, player store.PlayerNo) error {
	for before := store.ID(0); ; {
		var page []*store.Result
		err := c.read(c.platform, func(r *reading) (err error) {
			page, err = r.store.ResultsOf(server, player, before, batchSize)
			return err
		})
		if err != nil || len(page) == 0 {
			return err
		}
		if slices.ContainsFunc(page, hasPenalty) {
			_, err = c.apply(c.platform, nil, func(u *update) error {
				if _, err := u.lockServer(server); err != nil {
					return err
				}
				results, err := u.tx.ResultsOf(server, player, before, batchSize)
				for _, result := range results {
					if hasPenalty(result) {
						result.Terms.Penalty = ""
						u.changes.Results = append(u.changes.Results, result)
					}
				}
				return err
			})
			if err != nil {
				return err
			}
		}
		before = page[len(page)-1].Seq
	}
}

func hasPenalty(result *store.Result) bool { return result.Terms.Penalty != "" }

func (u *update) erase(number store.PlayerNo) error {
	players, err := u.load(number)
	if err != nil || players[0] == nil {
		return firstOf(err, no(say.NothingStored))
	}
	player := players[0]
	u.remember(number, nil)
	u.changes.DropPlayers = append(u.changes.DropPlayers, number)
	for _, id := range player.Servers {
		server, err := u.lockServer(store.ServerKey{Platform: player.Platform, ID: id})
		if server != nil {
			err = firstOf(u.relistEverywhere(server, number), u.bequeathCounts(server.Key, player))
		}
		if err != nil {
			return err
		}
	}
	for _, id := range slices.Concat(player.Open, player.Hosting, player.Listed) {
		f, err := u.fixture(id)
		if f != nil && f.venue().Phase != store.Over && slices.Contains(f.players(), number) {
			err = u.depart(f, number)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// depart takes a forgotten player out of a fixture. A match in play is resigned, and counts.
func (u *update) depart(f fixture, player store.PlayerNo) error {
	v := f.venue()
	v.Terms.Penalty = ""
	touchBoard(v)
	u.save(f)
	m, isMatch := f.(*match)
	switch {
	case v.Phase == store.Gathering && f.host() == player:
		return f.callOff(u, store.Cancelled)
	case v.Phase == store.Gathering:
		return u.stepOut(f, player)
	case !isMatch && slices.Contains(f.guests(), guest{player, true}):
		return f.dismiss(u, player)
	case !isMatch:
		return nil
	}
	if err := m.load(); err != nil {
		return err
	}
	seat := games.Seat(slices.Index(m.players(), player) + 1)
	m.Seats[seat-1].DM, m.Seats[seat-1].FollowsDM = store.Display{}, false
	if !m.view.In(seat) {
		return nil
	}
	return u.withdraw(m, seat)
}
