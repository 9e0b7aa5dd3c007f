package render

import (
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/chat"
	"handplay/bot/picture"

	"handplay/games"
	"handplay/store"
)

// knockout draws the bracket, and says what the drawing cannot.
func (e eventCard) knockout() ([]chat.Section, *chat.Picture) {
	if len(e.Pairings) == 0 {
		return nil, nil
	}
	// So large a field fits a picture's description only with shorter names.
	const largeField, shorterName = 32, 12
	if len(e.Entrants) > largeField {
		e.shortNames = e.renderer.Shortened(e.People, shorterName)
	}
	var rounds []picture.Round
	var progress []chat.Line
	for _, pairings := range bracket.Rounds(e.Event.Event) {
		round := picture.Round{Name: RoundName(store.Round{Pairings: len(pairings)})}
		for _, p := range pairings {
			round.Pairings = append(round.Pairings, e.drawnPairing(p))
		}
		if done := decided(pairings); progress == nil && done < len(pairings) {
			progress = []chat.Line{e.renderer.Line("event.progress", games.Args{"Round": round.Name, "Count": games.Int(done), "Pairings": games.Int(len(pairings))})}
			if len(pairings) == 1 {
				progress = []chat.Line{e.renderer.Heading(round.Name)}
			}
		}
		rounds = append(rounds, round)
	}
	figure := picture.Bracket(e.renderer.Writer, rounds)
	// As text, a large round is taller than a phone. Its matches have boards of their own, and the description names them all.
	const mostLines = 18
	if text := figure.Text; len(text) > mostLines+1 {
		figure.Text = append(text[:mostLines], e.renderer.Text("event.more_lines", games.Args{"Count": games.Int(len(text) - mostLines)}))
	}
	return Sections(chat.Section{Lines: progress}, chat.Section{Size: chat.Small, Lines: append(e.unusualResults(), figure.Key...)}), figure.Picture
}

func (e eventCard) drawnPairing(p store.Pairing) picture.Pairing {
	drawn := picture.Pairing{Sides: [2]picture.Player{e.drawnPlayer(p.A), e.drawnPlayer(p.B)}, Winner: e.drawnPlayer(p.Winner), Done: p.Done}
	switch {
	case p.A == 0 && p.B == 0:
	case p.Done && (p.A == 0 || p.B == 0):
		drawn.Told = games.Say("event.bye", games.Args{"Player": e.short(max(p.A, p.B))})
	default:
		drawn.Told = e.pairing(p)
	}
	return drawn
}

func (e eventCard) drawnPlayer(player store.PlayerNo) picture.Player {
	if player == 0 {
		return picture.Player{}
	}
	name, known := e.shortNames[player]
	if !known {
		name = string(e.renderer.ShownName(e.People, player))
	}
	return picture.Player{Name: name, Username: e.People.Username(player), Number: bracket.Seed(e.Event.Event, player) + 1}
}

// unusualResults tells the latest few pairings that a plain win did not settle.
func (e eventCard) unusualResults() []chat.Line {
	const most = 2
	odd := slices.DeleteFunc(slices.Clone(e.Pairings), func(p store.Pairing) bool {
		plain := p.Done && p.Winner != 0 && !p.Walkover && p.Draws <= bracket.Replays || !p.Done && p.Draws == 0
		return plain || p.A == 0 || p.B == 0
	})
	var lines []chat.Line
	for _, p := range odd[max(0, len(odd)-most):] {
		lines = append(lines, e.renderer.Writer.Line(e.pairing(p)))
	}
	return lines
}
