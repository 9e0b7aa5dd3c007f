package gallery

import (
	"strconv"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
)

func (s *stage) lobbies() {
	host, second, subscribers := s.cast[44], s.cast[43], s.cast[45:48]
	challenge := "hands challenge " + string(s.games[0].Info().ID)
	s.run(subscribers[0], "hands settings pings on")
	s.run(subscribers[1], "hands settings pings on")
	s.showAnswer("pings-on", s.run(subscribers[2], "hands settings pings on"))
	c := s.open(host, challenge+" penalty=buys the coffee")
	c.showBoard("lobby-waiting")
	s.wait(90 * time.Second)
	s.showPosted("lobby-ping", s.latest(s.ids.Channel))
	offer := s.showAnswer("lobby-offer", s.run(second, challenge))
	s.tap(second, s.offered(offer, button.Join))
	s.showPosted("lobby-joined-ping", s.latest(s.ids.Channel))
	c.do(host, button.Cancel)

	s.run(subscribers[1], "hands settings pings off")
	s.showAnswer("pings-off", s.run(subscribers[2], "hands settings pings off"))
	var last *answer
	for n := range 11 { // one more than it takes, as one may have the id of the real channel
		last = s.send(subscribers[0], command("hands settings pings on"), func(in *chat.Input) {
			in.Channel = s.ids.Channel[:len(s.ids.Channel)-2] + chat.ChannelID(strconv.Itoa(80+n))
		})
		s.pass(time.Second)
	}
	full := s.showAnswer("refusal-ping-channels", last)
	s.showAnswer("pings-stopped", s.tap(subscribers[0], s.offered(full, button.StopPings)))
}
