package bot

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// gathering is how a fixture takes in its players.
type gathering interface {
	host() store.PlayerNo
	// guests lists those who are in or invited, the host among them.
	guests() []guest
	// size gives the fewest and the most players.
	size() (least, most int)
	// admit adds a player, or takes their acceptance.
	admit(u *update, player *store.Player) error
	dismiss(u *update, player store.PlayerNo) error
	// begin starts play among those who are in.
	begin(u *update) error
}

type guest struct {
	player store.PlayerNo
	in     bool
}

func countIn(f fixture) (in, awaited int) {
	for _, g := range f.guests() {
		if g.in {
			in++
		} else {
			awaited++
		}
	}
	return in, awaited
}

// senderIn returns the sender's place on the guest list, if they have one.
func (u *update) senderIn(f fixture) (guest, bool) {
	for _, g := range f.guests() {
		if u.find(u.in.User, []store.PlayerNo{g.player}) == 0 {
			return g, true
		}
	}
	return guest{}, false
}

func checkGathering(f fixture) error {
	switch f.venue().Phase {
	case store.Playing:
		return no(say.AlreadyStarted)
	case store.Over:
		return no(say.AlreadyOver)
	default:
		return nil
	}
}

func (u *update) checkHost(f fixture) error {
	if u.find(u.in.User, []store.PlayerNo{f.host()}) < 0 {
		return no(say.HostOnly)
	}
	return nil
}

// inLobby applies an action to a challenge or lobby that is still open.
func (c *call) inLobby(id store.ID, action func(*update, fixture) error) error {
	return c.act(id, func(u *update, f fixture) (outcome, error) {
		if err := checkGathering(f); err != nil {
			return outcome{}, err
		}
		touchBoard(f.venue())
		return outcome{}, action(u, f)
	})
}

// startIfReady begins once every invitation is answered, or a lobby is full.
func (u *update) startIfReady(f fixture) error {
	least, most := f.size()
	in, awaited := countIn(f)
	switch {
	case in == most, !f.venue().Lobby && awaited == 0 && in >= least:
		return f.begin(u)
	case f.venue().Lobby || awaited > 0:
		if m, ok := f.(*match); ok {
			_, err := u.checkPairLimit(m)
			return err
		}
		return nil
	case in == 1:
		return f.callOff(u, store.Declined)
	}
	// Too few accepted for an event, so it waits for others.
	f.venue().Lobby = true
	return nil
}

func (c *call) accept(pressed button.Button) error {
	return c.inLobby(pressed.ID, func(u *update, f fixture) error {
		me, invited := u.senderIn(f)
		switch {
		case !invited:
			return no(say.NotInvited)
		case me.in:
			return no(say.AlreadyIn)
		}
		// Starting needs them all, and the store prefers them read together.
		if _, err := u.load(f.players()...); err != nil {
			return err
		}
		player := u.players[me.player]
		if player == nil {
			return no(say.NotInvited)
		}
		if err := f.admit(u, player); err != nil {
			return err
		}
		return u.startIfReady(f)
	})
}

func (c *call) declineInvitation(pressed button.Button) error {
	return c.inLobby(pressed.ID, func(u *update, f fixture) error {
		me, invited := u.senderIn(f)
		if !invited {
			return no(say.NotInvited)
		}
		return u.stepOut(f, me.player)
	})
}

// stepOut takes a guest out of a challenge or lobby that is still open.
func (u *update) stepOut(f fixture, player store.PlayerNo) error {
	switch {
	case player == f.host():
		return no(say.HostCannotGo)
	case !f.venue().Lobby && len(f.guests()) == 2:
		return f.callOff(u, store.Declined)
	}
	if err := f.dismiss(u, player); err != nil {
		return err
	}
	return u.startIfReady(f)
}

func (c *call) cancel(pressed button.Button) error {
	return c.inLobby(pressed.ID, func(u *update, f fixture) error {
		if err := u.checkHost(f); err != nil {
			return err
		}
		return f.callOff(u, store.Cancelled)
	})
}

func (c *call) start(pressed button.Button) error {
	return c.inLobby(pressed.ID, func(u *update, f fixture) error {
		if err := u.checkHost(f); err != nil {
			return err
		}
		least, _ := f.size()
		if in, _ := countIn(f); in < least {
			return refuse(c.voice().TooFewPlayers(least, in))
		}
		return f.begin(u)
	})
}

func (c *call) addComputer(pressed button.Button) error {
	return c.inLobby(pressed.ID, func(u *update, f fixture) error {
		m, ok := f.(*match)
		if !ok || !m.Lobby {
			return no(say.UnknownButton)
		}
		if err := u.checkHost(m); err != nil {
			return err
		}
		if err := u.onceFor(m.host()); err != nil {
			return err
		}
		m.seatComputer(games.Normal)
		return u.startIfReady(m)
	})
}

func (c *call) join(pressed button.Button) error {
	return c.act(pressed.ID, func(u *update, f fixture) (outcome, error) {
		v := f.venue()
		e, isEvent := f.(*event)
		if runningHill := isEvent && e.Format == store.Hill && v.Phase == store.Playing; !runningHill {
			if err := checkGathering(f); err != nil {
				return outcome{}, err
			}
		}
		if v.Channel != store.ChannelID(u.in.Channel) || v.Server != u.serverKey() {
			return outcome{}, no(say.JoinOnBoard)
		}
		players, err := u.sender()
		if err != nil {
			return outcome{}, err
		}
		if err := u.checkWelcome(f, players[0]); err != nil {
			return outcome{}, err
		}
		if err := f.admit(u, players[0]); err != nil {
			return outcome{}, err
		}
		touchBoard(v)
		if v.Phase == store.Playing {
			return outcome{}, nil
		}
		return outcome{}, u.startIfReady(f)
	})
}

func (u *update) checkWelcome(f fixture, player *store.Player) error {
	me, listed := u.senderIn(f)
	_, isEvent := f.(*event)
	_, most := f.size()
	switch {
	case me.in:
		return no(say.AlreadyIn)
	case listed:
		return nil
	case !f.venue().Lobby && !isEvent:
		return no(say.NotInvited)
	case len(f.guests()) >= most:
		return no(say.Full)
	}
	hosts, err := u.load(f.host())
	if err == nil && hosts[0] != nil && slices.Contains(hosts[0].Blocked, player.No) {
		return no(say.CannotJoin)
	}
	return err
}

func (c *call) leave(pressed button.Button) error {
	return c.act(pressed.ID, func(u *update, f fixture) (outcome, error) {
		e, isEvent := f.(*event)
		running := isEvent && e.Phase == store.Playing
		if err := checkGathering(f); err != nil && !running {
			return outcome{}, err
		}
		me, listed := u.senderIn(f)
		switch {
		case !listed || running && !me.in:
			return outcome{}, no(say.NotIn)
		case running && e.Format != store.Hill && pressed.Action != button.ConfirmLeave:
			return outcome{}, refuse(c.voice().ConfirmWithdraw(e.ID))
		}
		if err := u.onceFor(me.player); err != nil {
			return outcome{}, err
		}
		touchBoard(f.venue())
		if running {
			return outcome{}, e.dismiss(u, me.player)
		}
		return outcome{}, u.stepOut(f, me.player)
	})
}
