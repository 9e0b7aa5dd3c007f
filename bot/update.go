package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

const storeTimeout = 10 * time.Second

// reading is one consistent look at the store.
type reading struct {
	bot      *Bot
	store    store.Reader
	platform *platform
	now      store.Time
	// people holds everyone looked up so far, with nil for the forgotten.
	people say.People
	voice  say.Voice
}

func (b *Bot) read(p *platform, read func(*reading) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	return b.store.View(ctx, func(reader store.Reader) error {
		return read(&reading{b, reader, p, b.now(), say.People{}, say.In("")})
	})
}

// name adds players to r.people.
func (r *reading) name(players ...store.PlayerNo) error {
	missing := unknownTo(r.people, players)
	if len(missing) == 0 {
		return nil
	}
	identities, err := r.store.Identities(missing...)
	for i, identity := range identities {
		r.people[missing[i]] = identity
	}
	return err
}

// unknownTo returns, in order and once each, the human players that a map lacks.
func unknownTo[V any](known map[store.PlayerNo]V, players []store.PlayerNo) []store.PlayerNo {
	var missing []store.PlayerNo
	for _, player := range players {
		if _, ok := known[player]; !ok && player != 0 {
			missing = append(missing, player)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// find returns the index of a user among players that have been named, or -1.
func (r *reading) find(user chat.User, players []store.PlayerNo) int {
	return slices.IndexFunc(players, func(player store.PlayerNo) bool {
		identity := r.people[player]
		return identity != nil && identity.User == store.UserID(user.ID)
	})
}

// account returns a user's record, or nil for a stranger.
func (r *reading) account(user chat.User) (*store.Player, error) {
	numbers, err := r.store.Accounts(r.platform.name, store.UserID(user.ID))
	if err != nil || numbers[0] == 0 {
		return nil, err
	}
	players, err := r.store.Players(numbers...)
	if err != nil {
		return nil, err
	}
	return players[0], nil
}

// update is one attempt at a transaction. It reads each record once, so that
// all its steps work on the same copy, and collects what they change.
type update struct {
	reading
	tx store.Tx
	// in is nil for background work.
	in      *chat.Input
	coaches map[string]games.Coach

	fixtures  []fixture
	players   map[store.PlayerNo]*store.Player
	servers   []*store.Server
	ledger    ledger
	unsettled []fixture
	changes   store.Changes
}

// unsolved stops an update that needs a coach, which must not be solved inside a transaction.
type unsolved struct {
	key     string
	variant games.Variant
}

func (*unsolved) Error() string { return "the game is not solved yet" }

// apply commits what decide does, and returns the messages that this process has now claimed to write.
func (b *Bot) apply(p *platform, in *chat.Input, decide func(*update) error) ([]target, error) {
	var coaches map[string]games.Coach
	for {
		var claims []target
		var decided, changed bool
		ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
		err := b.store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
			u := &update{reading: reading{b, tx, p, b.now(), say.People{}, say.In("")}, tx: tx, in: in, coaches: coaches}
			if in != nil {
				u.voice = say.In(in.Locale)
			}
			err := guarded(func() error { return decide(u) })
			if decided = err == nil; !decided {
				return nil, err
			}
			claims, changed = u.settle()
			return &u.changes, nil
		})
		cancel()
		if need, ok := errors.AsType[*unsolved](err); ok {
			if coaches == nil {
				coaches = map[string]games.Coach{}
			}
			coaches[need.key] = need.variant.(games.Solvable).Coach()
			continue
		}
		if err != nil {
			if decided {
				b.troubles.note(store.ServerKey{Platform: p.name}, b.now())
			}
			return nil, err
		}
		if changed {
			b.commits.Add(1)
		}
		return claims, nil
	}
}

func (u *update) coach(m *match) (games.Coach, error) {
	key := fmt.Sprint(m.Terms.Game, m.Terms.GameRules)
	if coach, ok := u.coaches[key]; ok {
		return coach, nil
	}
	return nil, &unsolved{key, m.variant}
}

// include adds a record to a list of changes, once.
func include[T comparable](list *[]T, record T) {
	if !slices.Contains(*list, record) {
		*list = append(*list, record)
	}
}

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(each T) bool { return each == unwanted })
}

func (u *update) save(f fixture)                  { include(&u.unsettled, f) }
func (u *update) savePlayer(player *store.Player) { include(&u.changes.Players, player) }
func (u *update) saveServer(server *store.Server) { include(&u.changes.Servers, server) }

// settle claims the messages that are behind, works out when each saved match
// or event next needs attention, and drops those that never will again.
func (u *update) settle() (claims []target, changed bool) {
	for _, f := range u.unsettled {
		v := f.venue()
		v.Due = f.wakeAt()
		for slot, display := range owing(f) {
			if display.Posting == 0 {
				display.Posting = display.Want
			}
			if u.claim(display) {
				claims = append(claims, target{v.ID, slot})
			}
			if v.Due == 0 || display.NotBefore < v.Due {
				v.Due = display.NotBefore
			}
		}
		f.stage(&u.changes, v.Phase == store.Over && v.Due == 0)
	}
	return claims, len(u.unsettled)+len(u.changes.Servers)+len(u.changes.DropServers) > 0
}

// fixture returns the match or event with an id, or nil.
func (u *update) fixture(id store.ID) (fixture, error) {
	return u.cached(id, u.reading.fixture)
}

func (u *update) cached(id store.ID, read func(store.ID) (fixture, error)) (fixture, error) {
	for _, f := range u.fixtures {
		if f.venue().ID == id {
			return f, nil
		}
	}
	f, err := read(id)
	if f != nil {
		u.fixtures = append(u.fixtures, f)
	}
	return f, err
}

// add takes in a new match or event.
func (u *update) add(f fixture) {
	u.fixtures = append(u.fixtures, f)
	u.save(f)
}

// server returns a server's record, or nil. It may be changed only after lockServer.
func (u *update) server(key store.ServerKey) (*store.Server, error) {
	if server := u.knownServer(key); server != nil || key.ID == "" {
		return server, nil
	}
	return u.keepServer(u.tx.Server(key))
}

func (u *update) lockServer(key store.ServerKey) (*store.Server, error) {
	server, err := u.tx.LockServer(key)
	if known := u.knownServer(key); known != nil && err == nil {
		return known, nil
	}
	return u.keepServer(server, err)
}

func (u *update) knownServer(key store.ServerKey) *store.Server {
	for _, server := range u.servers {
		if server.Key == key {
			return server
		}
	}
	return nil
}

func (u *update) keepServer(server *store.Server, err error) (*store.Server, error) {
	if server != nil {
		u.servers = append(u.servers, server)
	}
	return server, err
}

func (u *update) serverKey() store.ServerKey {
	return store.ServerKey{Platform: u.platform.name, ID: store.ServerID(u.in.Server)}
}

// homeServer returns the input's server, whose record it makes on first use. It is nil outside any server.
func (u *update) homeServer() (*store.Server, error) {
	key := u.serverKey()
	if key.ID == "" {
		return nil, nil
	}
	server, err := u.server(key)
	if server == nil && err == nil {
		server, err = u.lockServer(key)
	}
	switch {
	case err != nil:
		return nil, err
	case server == nil:
		server = &store.Server{Key: key, Due: u.now.Add(checkEvery), Seasons: []store.Season{{Started: u.now}}}
		u.servers = append(u.servers, server)
		u.saveServer(server)
	case server.Purging:
		return nil, no(say.Overloaded)
	}
	return server, nil
}

// eventTime is when the update's cause happened, by the platform's clock if it is an input.
func (u *update) eventTime() store.Time {
	if u.in == nil {
		return u.now
	}
	return store.TimeOf(u.in.Time)
}
