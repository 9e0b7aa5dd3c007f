package bot

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// proposal is a match or an event that someone asks for.
type proposal struct {
	game      games.Game
	changes   games.Settings
	opponents []chat.User
	// format is empty for a single match.
	format    store.Format
	computers int
	level     games.Level
	// rematch is the match before, if this is its rematch.
	rematch *store.Result
}

func (c *call) propose(command chat.Command) (proposal, error) {
	game, err := c.gameOf(command)
	if err != nil {
		return proposal{}, err
	}
	changes, err := games.ParseSettings(house.RulesFor(game), command.Arg(chat.OptRules))
	return proposal{game: game, changes: changes}, c.inField(string(chat.OptRules), c.in.Action, err)
}

func (c *call) challenge(command chat.Command) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	for _, user := range command.Users {
		switch {
		case user.Self:
			return refuse(c.voice().OfferPractice(wanted.game))
		case user.Bot:
			return no(say.BotChallenge)
		case user.ID == c.in.User.ID:
			return no(say.SelfChallenge)
		case !slices.ContainsFunc(wanted.opponents, func(named chat.User) bool { return named.ID == user.ID }):
			wanted.opponents = append(wanted.opponents, user)
		}
	}
	if most := max(wanted.game.Info().MaxPlayers, bracket.MaxPlayers(store.Hill)); len(wanted.opponents) >= most {
		return refuse(c.voice().TooManyPlayers(most))
	}
	if len(wanted.opponents) >= wanted.game.Info().MaxPlayers {
		wanted.format = store.Hill
	}
	return c.open(wanted)
}

func (c *call) practice(command chat.Command) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	wanted.computers, wanted.level = 1, cmp.Or(games.Level(command.Arg(chat.OptLevel)), games.Normal)
	return c.open(wanted)
}

func (c *call) hill(command chat.Command) error { return c.openEvent(command, store.Hill) }

func (c *call) tournament(command chat.Command) error {
	return c.openEvent(command, cmp.Or(store.Format(command.Arg(chat.OptFormat)), store.Knockout))
}

func (c *call) openEvent(command chat.Command, format store.Format) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	wanted.format = format
	return c.open(wanted)
}

// offered is a rematch that another of its players has already asked for.
type offered struct{ id store.ID }

func (*offered) Error() string { return "the rematch is already on offer" }

func (c *call) rematch(pressed button.Button) error {
	result, people, err := c.result(pressed.ID)
	if err != nil {
		return err
	}
	game, err := c.game(result.Terms.Game)
	if err != nil {
		return err
	}
	wanted := proposal{game: game, changes: house.ChangesFor(result.Terms), level: games.Level(result.Terms.Level), rematch: result}
	played := false
	for _, player := range result.Players {
		switch identity := people[player]; {
		case player == 0:
			wanted.computers++
		case identity == nil:
			return no(say.NoRematch)
		case chat.UserID(identity.User) == c.in.User.ID:
			played = true
		default:
			wanted.opponents = append(wanted.opponents, chat.User{ID: chat.UserID(identity.User)})
		}
	}
	if !played || result.Server != c.serverKey() {
		return no(say.NotPlaying)
	}
	err = c.open(wanted)
	if existing, ok := errors.AsType[*offered](err); ok {
		return c.accept(button.Button{ID: existing.id})
	}
	return err
}

// open commits a proposal, answers privately, and then posts its board.
func (c *call) open(wanted proposal) error {
	solo := wanted.computers > 0 && len(wanted.opponents) == 0
	switch {
	case !solo && (c.in.Server == "" || c.in.Direct()):
		return no(say.NeedsServer)
	case c.in.Barrier != nil:
		return refuse(c.voice().CannotPost(c.in.Barrier))
	}
	var id store.ID
	claims, err := c.apply(c.platform, &c.in, func(u *update) error {
		players, err := u.sender(wanted.opponents...)
		if err != nil {
			return err
		}
		venue, err := u.book(wanted)
		if err != nil {
			return err
		}
		if err := u.checkInvitations(wanted, players[0], players[1:]); err != nil {
			return err
		}
		id = venue.ID
		for _, invited := range players[1:] {
			u.list(invited, id)
		}
		if wanted.format != "" {
			return u.openEvent(venue, wanted.format, players)
		}
		return u.openMatch(venue, wanted, players)
	})
	if err != nil {
		return err
	}
	c.tell(c.voice().Sentence(say.ChallengeOpened))
	c.announce(id, claims)
	return nil
}

// announce posts a new board, and tells the sender if it cannot be posted.
func (c *call) announce(id store.ID, claims []target) {
	board := target{id, boardSlot}
	more, barrier, err := c.show(c.platform, board)
	if barrier != nil {
		c.tell(c.voice().CannotPost(barrier))
	}
	if err != nil {
		c.log.Error("a delivery failed", "error", err)
		more = without(claims, board)
	}
	c.deliver(c.platform, more, nil)
}

// book checks that games may start in the input's channel, and settles the terms.
func (u *update) book(wanted proposal) (store.Venue, error) {
	server, err := u.homeServer()
	if err != nil {
		return store.Venue{}, err
	}
	channel := store.ChannelID(u.in.Channel)
	if server != nil && !u.in.Direct() && len(server.Channels) > 0 &&
		!slices.Contains(server.Channels, channel) && !slices.Contains(server.Channels, store.ChannelID(u.in.Parent)) {
		return store.Venue{}, refuse(u.voice.WrongChannel(server.Channels))
	}
	terms, err := u.bot.defaults.On(server, wanted.game).Terms(wanted.changes)
	if err != nil {
		return store.Venue{}, err
	}
	venue, err := u.newVenue(u.serverKey(), channel, terms)
	venue.Lobby = len(wanted.opponents)+wanted.computers == 0
	return venue, err
}

func (u *update) newVenue(server store.ServerKey, channel store.ChannelID, terms store.Terms) (store.Venue, error) {
	id, err := u.tx.NewID()
	return store.Venue{ID: id, Server: server, Channel: channel, Terms: terms, Opened: u.now, Deadline: u.now.Add(terms.Invite)}, err
}

// checkInvitations refuses a challenge to someone who does not want it, or who has one from this host already.
func (u *update) checkInvitations(wanted proposal, host *store.Player, invited []*store.Player) error {
	for _, guest := range invited {
		if wanted.rematch != nil {
			err := u.eachInvitation(guest, host.No, func(f fixture) error {
				if m, ok := f.(*match); ok && m.RematchOf == wanted.rematch.ID {
					return &offered{m.ID}
				}
				return nil
			})
			if err != nil {
				return err
			}
		}
		name := u.people.Name(guest.No)
		if guest.ChallengesOff || slices.Contains(guest.Blocked, host.No) {
			return refuse(u.voice.NotTakingChallenges(name))
		}
		if err := u.eachInvitation(host, guest.No, func(f fixture) error { return refuse(u.voice.AlreadyChallenged(f.venue(), name)) }); err != nil {
			return err
		}
	}
	return nil
}

// eachInvitation visits what a player has open on this server that still awaits an invited player's answer.
func (u *update) eachInvitation(from *store.Player, invited store.PlayerNo, visit func(fixture) error) error {
	for _, id := range slices.Concat(from.Open, from.Hosting) {
		f, err := u.fixture(id)
		if err != nil {
			return err
		}
		if f == nil || f.venue().Phase != store.Gathering || f.venue().Server != u.serverKey() {
			continue
		}
		if slices.Contains(f.guests(), guest{player: invited}) {
			if err := visit(f); err != nil {
				return err
			}
		}
	}
	return nil
}

// openMatch seats the players, the host first, and starts at once if nobody needs to accept.
func (u *update) openMatch(venue store.Venue, wanted proposal, players []*store.Player) error {
	if err := checkRoom(players[0]); err != nil {
		return err
	}
	m := &match{Match: &store.Match{Venue: venue}, game: wanted.game}
	for i, player := range players {
		m.Seats = append(m.Seats, store.Seat{Player: player.No, Accepted: i == 0})
	}
	for range wanted.computers {
		m.seatComputer(wanted.level)
	}
	if before := wanted.rematch; before != nil {
		m.RematchOf = before.ID
		m.First = slices.Index(m.players(), before.Players[firstIn(before.First, 1, len(before.Players))-1]) + 1
	}
	u.occupy(players[0], m.ID)
	u.add(m)
	if len(players) == 1 && !m.Lobby {
		m.Terms.DMs = false
		return m.begin(u)
	}
	touchBoard(&m.Venue)
	_, err := u.checkPairLimit(m)
	return err
}

func (m *match) seatComputer(level games.Level) {
	m.Seats = append(m.Seats, store.Seat{Accepted: true})
	m.Terms.Unrated, m.Terms.Level = store.WithComputer, string(level)
}
