package board

import "handplay/games"

// placings tells where a match has left its players in its arena, whose table shows only the leaders.
func (m *MatchCards) placings(seats []games.Seat) (lines []line) {
	for _, seat := range seats {
		placing := m.Seats[seat-1].Placing
		if placing.Points > 0 {
			lines = append(lines, m.brief.Line("arena.placing", args{"Player": seat, "Place": number(placing.Rank), "Count": number(placing.Points)}))
		}
		if placing.Paused {
			lines = append(lines, m.brief.Line("arena.come_back", args{"Player": seat}))
		}
	}
	return lines
}
