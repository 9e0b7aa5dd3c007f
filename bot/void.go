package bot

import (
	"maps"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say"
	"handplay/store"
)

// batchSize is how many results or players one background update handles. It is small, so that no move waits long behind one.
const batchSize = 100

func (c *call) void(command chat.Command) error {
	typed := command.Arg(chat.OptID)
	if (typed == "") == (len(command.Users) == 0) {
		return no(say.VoidWhat)
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		if typed == "" {
			return r.askToVoidPlayer(command.Users[0], c.serverKey())
		}
		id, err := parseID(typed)
		if err != nil {
			return chat.Card{}, err
		}
		result, err := r.voidable(id, c.serverKey())
		if err != nil {
			return chat.Card{}, err
		}
		err = r.name(result.Players...)
		return c.voice().ConfirmVoid(result, c.games, r.people), err
	})
}

func (r *reading) askToVoidPlayer(user chat.User, server store.ServerKey) (chat.Card, error) {
	player, err := r.member(user, server)
	if err != nil {
		return chat.Card{}, err
	}
	latest, err := r.store.ResultsOf(server, player.No, 0, 1)
	if len(latest) == 0 {
		return chat.Card{}, firstOf(err, refuse(r.voice.NoRecord(player.Name)))
	}
	return r.voice.ConfirmVoidPlayer(player, latest[0].Seq), nil
}

func (r *reading) voidable(id store.ID, server store.ServerKey) (*store.Result, error) {
	result, err := r.store.Result(id)
	switch {
	case err != nil:
		return nil, err
	case result == nil || result.Server != server:
		f, err := r.fixture(id)
		return nil, firstOf(firstOf(err, checkEndable(f, id, server)), no(say.StillPlaying))
	case result.Voided:
		return nil, no(say.AlreadyVoid)
	}
	return result, nil
}

func (c *call) confirmVoid(pressed button.Button) error {
	return c.administer(func(a administration) (chat.Card, error) {
		result, err := a.voidable(pressed.ID, a.home.Key)
		if err != nil {
			return chat.Card{}, err
		}
		return c.voice().Sentence(say.Voided), firstOf(a.strike(a.home, result), a.note(store.LogEntry{Action: say.DidVoid, Subject: result.ID}))
	})
}

func (c *call) confirmVoidPlayer(pressed button.Button) error {
	return c.administer(func(a administration) (chat.Card, error) {
		player, err := a.memberNo(pressed.ID)
		if err != nil || pressed.N <= 0 {
			return chat.Card{}, firstOf(err, no(say.UnknownButton))
		}
		include(&a.home.Voiding, store.Voiding{Player: player.No, Before: store.ID(pressed.N) + 1})
		a.home.Due = a.now
		maps.DeleteFunc(a.home.Reigns, func(_ store.GameID, reign store.Reign) bool { return reign.Player == player.No })
		a.dropTitles(player, a.home.Key.ID)
		return c.voice().Sentence(say.Voided), a.note(store.LogEntry{Action: say.DidVoidPlayer, Player: player.No})
	})
}

// strike voids a result of a locked server, and sees that its season will be rebuilt without it.
func (u *update) strike(server *store.Server, result *store.Result) (err error) {
	counted := rating.Counts(result)
	result.Voided = true
	u.changes.Results = append(u.changes.Results, result)
	season := &server.Seasons[seasonOf(server, result)]
	if !counted || season.Next != 0 && season.Cursor < result.Seq {
		return nil
	}
	if season.Next != 0 {
		server.Retired = append(server.Retired, season.Next)
	}
	season.Next, err = u.tx.NewID()
	season.Cursor, server.Due = season.After, u.now
	return err
}

// voidBatch strikes out some more of the first listed player's results.
func (u *update) voidBatch(server *store.Server) error {
	voiding := &server.Voiding[0]
	results, err := u.tx.ResultsOf(server.Key, voiding.Player, voiding.Before, batchSize)
	if err != nil {
		return err
	}
	for _, result := range results {
		if err := u.strike(server, result); err != nil {
			return err
		}
		voiding.Before = result.Seq
	}
	if len(results) < batchSize {
		server.Voiding = server.Voiding[1:]
	}
	return nil
}

// rebuildBatch applies some more of a season's results to its next generation, and switches to that once it has caught up.
func (u *update) rebuildBatch(server *store.Server, index int) error {
	season := &server.Seasons[index]
	results, err := u.tx.Results(server.Key, season.Cursor, batchSize)
	if err != nil {
		return err
	}
	caughtUp := len(results) < batchSize
	// A result of eight players touches many more records than one of two.
	budget := 2 * batchSize
	for _, result := range results {
		if seasonOf(server, result) != index {
			caughtUp = true
			break
		}
		if budget -= len(result.Players) * (len(result.Players) + 2) / 4; budget < 0 {
			return nil
		}
		if rating.Counts(result) {
			if _, _, err := u.rate(server, season.Next, result); err != nil {
				return err
			}
		}
		season.Cursor = result.Seq
	}
	if caughtUp {
		server.Retired = append(server.Retired, season.Generation)
		season.Generation, season.Next, season.Cursor = season.Next, 0, 0
	}
	return nil
}
