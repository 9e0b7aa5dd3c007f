package bot

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// The coach is asked only after the store has been read, since its first use solves the game.

func (c *call) hint(pressed button.Button) error {
	var (
		m      *match
		seat   games.Seat
		public say.Match
	)
	err := c.inspect(pressed.ID, func(r *reading, f fixture) (err error) {
		if m, seat, err = r.inPlay(c.in.User, f); err != nil {
			return err
		}
		if public = m.public(r.people, r.now); !public.IsPractice() {
			return no(say.PracticeOnly)
		}
		return nil
	})
	if err == nil {
		c.tell(c.voice().Match(public).Hint(m.variant.(games.Solvable).Coach().Hint(m.view, seat)))
	}
	return err
}

func (c *call) review(pressed button.Button) error {
	result, people, err := c.result(pressed.ID)
	if err != nil {
		return err
	}
	if len(result.Players) != 2 {
		return no(say.UnknownButton)
	}
	game, variant, err := c.variantOf(result.Terms)
	if err != nil {
		return err
	}
	transcripts := make([]games.Transcript, len(result.Games))
	for i, played := range result.Games {
		transcripts[i].First = firstIn(result.First, i, len(result.Players))
		for _, ply := range played.Plies {
			transcripts[i].Plies = append(transcripts[i].Plies, games.Ply{Seat: games.Seat(ply.Seat), Move: games.Move(ply.Move)})
		}
	}
	c.tell(c.voice().Review(game, result, people, variant.(games.Solvable).Coach().Review(transcripts)))
	return nil
}

func (b *Bot) variantOf(terms store.Terms) (games.Game, games.Variant, error) {
	game, err := b.game(terms.Game)
	if err != nil {
		return nil, nil, err
	}
	variant, err := game.Configure(games.Settings(terms.GameRules))
	return game, variant, err
}

func (c *call) rulesCard(terms store.Terms) (chat.Card, error) {
	game, variant, err := c.variantOf(terms)
	if err != nil {
		return chat.Card{}, err
	}
	return c.voice().Rules(game, variant, terms), nil
}

func (c *call) matchRules(pressed button.Button) error {
	return c.presentFixture(pressed.ID, func(_ *reading, f fixture) (chat.Card, error) { return c.rulesCard(f.venue().Terms) })
}

func (c *call) rules(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err != nil {
		return err
	}
	if len(chosen) > 1 {
		c.tell(c.voice().WhichRules(chosen))
		return nil
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		server, err := r.store.Server(c.serverKey())
		if err != nil {
			return chat.Card{}, err
		}
		terms, err := c.defaults.On(server, chosen[0]).Terms(nil)
		if err != nil {
			return chat.Card{}, err
		}
		return c.rulesCard(terms)
	})
}

func (c *call) help(chat.Command) error {
	c.tell(c.voice().Help(c.games))
	return nil
}
