package gallery

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
)

// scenes are in an order that fills the standings before it shows them.
var scenes = []func(*stage){
	(*stage).firstVisit, (*stage).learning, (*stage).invitations, (*stage).everyGame, (*stage).endings, (*stage).decisions, (*stage).practice, (*stage).guest,
	(*stage).hill, (*stage).tournaments, (*stage).standings, (*stage).home, (*stage).refusals, (*stage).moderation, (*stage).rolls, (*stage).officeHours, (*stage).account,
	(*stage).showcase, (*stage).puzzle, (*stage).rivals, (*stage).lobbies,
	(*stage).resting, (*stage).threadless, (*stage).awards, (*stage).setup,
}

func (s *stage) invitations() {
	game, players := string(s.games[0].Info().ID), s.cast[:2]
	c := s.invite(game+" best_of=3 clock=1m penalty=buys the coffee", players...)
	c.showBoard("invitation-with-terms")
	s.showAnswer("invitation-rules", c.do(players[1], button.MatchRules))
	c.do(players[1], button.Decline)
	c.showBoard("invitation-declined")

	c = s.invite(game, players...)
	s.wait(time.Hour)
	c.showBoard("invitation-expired")

	unseen := s.cast[10]
	unseen.Unseen = true
	c = s.invite(game, players[0], unseen)
	s.showPosted("invitation-dm", s.latest(chat.ChannelID(unseen.ID)))
	c.do(players[0], button.Cancel)

	c = s.open(players[0], "hands challenge "+game)
	c.showBoard("lobby")
	if s.games[0].Info().MaxPlayers > 3 {
		c.each(button.Join, s.cast[1:3]...)
		c.showBoard("lobby-of-3")
	}
	c.do(players[0], button.Cancel)
	c.showBoard("lobby-cancelled")
}

func (s *stage) everyGame() {
	for _, game := range s.games {
		info := game.Info()
		id := string(info.ID)
		for _, size := range slices.Compact([]int{2, min(5, info.MaxPlayers), info.MaxPlayers}) {
			s.match(id+"-"+strconv.Itoa(size), id, s.cast[:size])
		}
		// The largest position has every number at its highest.
		largest := id
		for _, rule := range game.Rules() {
			if rule.Kind == games.Number {
				largest += fmt.Sprintf(" %s=%d", rule.Name, rule.Max)
			}
		}
		if largest != id {
			c := s.start(largest, s.cast[:2]...)
			s.positions(id+"-largest", c, s.cast[1], 1, 5, 8)
			c.resign(s.cast[1])
		}
	}
}

// match shows one from its invitation to its review.
func (s *stage) match(name, words string, players []chat.User) {
	c := s.invite(words, players...)
	c.showBoard(name + "-invitation")
	c.each(button.Accept, players[1:]...)
	s.step(name+"-step", c)
	s.positions(name, c, players[len(players)-1], 1, 2, 4, 7)
	c.playOut()
	c.showBoard(name + "-result")
	if len(buttons(c.board.card, button.Review)) > 0 {
		s.showAnswer(name+"-review", c.do(players[0], button.Review))
	}
}

// positions shows the board at some turns, and what one player sees there. In even turns of a secret game, a pick is in.
func (s *stage) positions(name string, c contest, reader chat.User, turns ...int) {
	if len(buttons(c.board.card, button.DMMe)) > 0 {
		c.do(reader, button.DMMe)
	}
	if dm := s.latest(chat.ChannelID(reader.ID)); slices.ContainsFunc(buttons(dm.card), func(b button.Button) bool { return b.ID == c.id }) {
		s.showPosted(name+"-dm-1", dm)
	}
	for _, turn := range turns {
		if !c.playTo(turn) {
			return
		}
		if p, _ := c.position(); turn%2 == 0 && len(p.Awaited()) > 1 {
			c.move()
		}
		c.showBoard(fmt.Sprintf("%s-board-%d", name, turn))
		if turn > 1 {
			s.show(fmt.Sprintf("%s-dm-%d", name, turn), InDM, s.tap(reader, button.Button{Action: button.Open, ID: c.id}).last())
		}
	}
}

// step shows the question that follows a move, in a game that has one.
func (s *stage) step(name string, c contest) {
	p, playing := c.position()
	if !playing {
		return
	}
	for _, seat := range p.Awaited() {
		for _, b := range buttons(c.board.card, button.Pick) {
			if step, _ := p.Step(seat, games.Move(b.Arg)); step != nil {
				s.showAnswer(name, c.press(p.seated[seat-1], c.board, b))
				return
			}
		}
	}
}

func (s *stage) endings() {
	game, players := string(s.games[0].Info().ID), s.cast[:2]
	c := s.start(game+" penalty=buys the coffee", players...)
	c.playTo(2)
	s.showAnswer("resign-confirm", c.do(players[1], button.Resign))
	c.resign(players[1])
	c.showBoard("result-resigned")

	c = s.start(game+" clock=4m", players...)
	c.playTo(2)
	c.move()
	s.wait(150 * time.Second)
	s.showPosted("reminder", s.messages[len(s.messages)-1])
	s.wait(3 * time.Minute)
	c.showBoard("result-timeout")

	c = s.start(game, players...)
	s.wait(time.Hour)
	c.showBoard("result-abandoned")
}

func (s *stage) guest() {
	s.asGuest = true
	defer func() { s.asGuest = false }()
	players := s.cast[11:13]
	c := s.invite(string(s.games[0].Info().ID), players...)
	c.showBoard("guest-invitation")
	c.do(players[1], button.Accept)
	c.playTo(2)
	c.showBoard("guest-board")
	c.playOut()
	c.showBoard("guest-result")
	s.showAnswer("refusal-guest", s.run(players[0], "hands tournament"))
}

func (s *stage) decisions() {
	for _, players := range [][]chat.User{s.cast[:4], s.cast[:16]} {
		name := "decide-" + strconv.Itoa(len(players))
		c := s.open(players[0], "hands decide "+strings.Repeat("@ ", len(players)-1)+"buys the coffee", players[1:]...)
		picks := buttons(c.board.card, button.Pick)
		for i, player := range players[:len(players)-1] {
			c.press(player, c.board, picks[i%2])
		}
		c.showBoard(name + "-picking")
		c.do(players[0], button.Start)
		if c.playTo(2) {
			c.showBoard(name + "-again")
		}
		c.playOut()
		c.showBoard(name + "-result")
	}
}

func (s *stage) practice() {
	for _, game := range s.games {
		id, newcomer := string(game.Info().ID), s.cast[len(s.cast)-1]
		c := s.open(newcomer, "hands practice "+id)
		c.showBoard(id + "-practice-1")
		s.showAnswer(id+"-hint", c.do(newcomer, button.Hint))
		if c.playTo(3) {
			c.showBoard(id + "-practice-3")
		}
		c.playOut()
		c.showBoard(id + "-practice-result")
	}
}
