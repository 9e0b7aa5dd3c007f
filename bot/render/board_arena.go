package render

import (
	"handplay/bot/chat"
	"handplay/games"
)

// placings tells where a match has left its players in its arena, whose table shows only the leaders.
func (m *MatchCards) placings(seats []games.Seat) (lines []chat.Line) {
	for _, seat := range seats {
		placing := m.Seats[seat-1].Placing
		if placing.Points > 0 {
			lines = append(lines, m.brief.Line("arena.placing", games.Args{"Player": seat, "Place": games.Int(placing.Rank), "Count": games.Int(placing.Points)}))
		}
		if placing.Paused {
			lines = append(lines, m.brief.Line("arena.come_back", games.Args{"Player": seat}))
		}
	}
	return lines
}
