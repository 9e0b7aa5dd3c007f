package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// Rivals is a player's ladder in one game. It leads to their next rival, and to the other games' ladders.
func (r Renderer) Rivals(catalog games.Catalog, game games.Game, progress store.Progress) chat.Card {
	info := game.Info()
	var ladder []chat.Line
	for rung, rival := range games.Rivals {
		name := games.Args{"Rival": rival.Name()}
		switch {
		case rung < progress.Beaten:
			ladder = append(ladder, r.Line("rival.beaten", name))
		case rung == progress.Beaten:
			ladder = append(ladder, r.Line("rival.open", name))
		default:
			ladder = append(ladder, r.Line("rival.locked", name))
		}
	}
	play := r.rivalButton(info.ID, min(progress.Beaten, len(games.Rivals)-1))
	var others []chat.Button
	for _, other := range catalog {
		if _, ok := other.(games.Ladder); ok && other.Info().ID != info.ID {
			others = append(others, r.ladderButton(other.Info().Title(), other.Info().ID))
		}
	}
	return r.Titled(r.Facts(games.Say("rival.title", nil), info.Title()), Sections(
		r.Section("rival.about", nil),
		chat.Section{Lines: ladder},
		chat.Section{Lines: r.nextRival(game, progress), Buttons: [][]chat.Button{{play}}},
		chat.Section{Divided: true, Buttons: PhoneRows(append(others, r.menuButton()))})...)
}

// nextRival says whom a player has to beat next, and how that rival plays.
func (r Renderer) nextRival(game games.Game, progress store.Progress) []chat.Line {
	ladder, ok := game.(games.Ladder)
	switch {
	case !ok:
		return nil
	case progress.Beaten >= len(games.Rivals):
		return []chat.Line{r.Line("rival.all_beaten", games.Args{"Game": game.Info().Title()})}
	}
	rival := games.Rivals[progress.Beaten]
	lines := []chat.Line{r.Line("rival.next", games.Args{"Rival": rival.Name(), "Clue": games.Say(ladder.Clues()[rival.Level], nil)})}
	if rival.Wins > 1 {
		lines = append(lines, r.Line("rival.run", games.Args{"Wins": games.Int(rival.Wins), "Run": games.Int(progress.Run)}))
	}
	return lines
}

func (r Renderer) rivalButton(game games.ID, rung int) chat.Button {
	label := games.Say("rival.play", games.Args{"Rival": games.Rivals[rung].Name()})
	return r.Button(label, chat.Primary, button.Button{Action: button.Rival, N: rung, Arg: string(game)})
}

func (r Renderer) ladderButton(label games.Phrase, game games.ID) chat.Button {
	return r.Button(label, chat.Ordinary, button.Button{Action: button.Rivals, Arg: string(game)})
}

// withRival puts a rival's name in the computer's seat, if one plays under these terms.
func (r Renderer) withRival(terms store.Terms) Renderer {
	if rung := games.Level(terms.Level).Rung(); rung >= 0 {
		r.Writer.Seats = []chat.Span{r.Writer.Seats[0], chat.Strong(r.Writer.Text(games.Rivals[rung].Name()))}
	}
	return r
}

// levelName is how a footer names the computer's level.
func levelName(level games.Level) games.Phrase {
	if rung := level.Rung(); rung >= 0 {
		return games.Say("rival.rung", games.Args{"Number": games.Int(rung + 1), "Of": games.Int(len(games.Rivals))})
	}
	return games.Say(levelNames[level], nil)
}

var levelNames = map[games.Level]games.MessageID{
	games.Easy: "terms.easy", games.Normal: "terms.normal", games.Perfect: "terms.perfect", games.Reader: "tell.level",
}

// afterPractice is what a practice's result adds: a rival's remark, the player's tell, and where to go next.
// The buttons replace Rematch. Progress has a memory only if the tell is for this card's reader.
func (r Renderer) afterPractice(result *store.Contest, game games.Game, seats []store.Seat, progress store.Progress) ([]chat.Line, []chat.Button) {
	id, rung := game.Info().ID, games.Level(result.Terms.Level).Rung()
	lines, again := r.tell(game, progress), r.Buttons(result.ID, button.Rematch)[0]
	if rung >= 0 {
		if lead := seats[0].Place - seats[1].Place; lead != 0 {
			lines = append(r.Lines(games.Rivals[rung].Remark(lead > 0)), lines...)
		}
		lines = append(lines, r.nextRival(game, progress)...)
	}
	if rung >= 0 && rung < progress.Beaten && progress.Beaten < len(games.Rivals) {
		again.Style = chat.Ordinary
		return lines, []chat.Button{r.rivalButton(id, progress.Beaten), again}
	}
	return lines, []chat.Button{again, r.ladderButton(games.Say("rival.title", nil), id)}
}

func (r Renderer) tell(game games.Game, progress store.Progress) []chat.Line {
	if readable, ok := game.(games.Readable); ok && progress.Memory != nil {
		if tell, found := readable.Tell(progress.Memory); found {
			return r.Lines(tell)
		}
	}
	return nil
}

// practiceRecord is a player's record and ladder in one game. Only they see their tell.
func (r Renderer) practiceRecord(game games.Game, progress store.Progress, own bool) []chat.Line {
	if progress.Played() == 0 {
		return nil
	}
	lines := []chat.Line{r.Line("rival.record", games.Args{"Wins": games.Int(progress.Wins), "Draws": games.Int(progress.Draws), "Losses": games.Int(progress.Losses)})}
	if beaten := games.Rivals[:min(progress.Beaten, len(games.Rivals))]; len(beaten) > 0 {
		var faces games.Literal
		for _, rival := range beaten {
			faces += rival.Face
		}
		lines = append(lines, r.Line("rival.climbed", games.Args{"Number": games.Int(len(beaten)), "Of": games.Int(len(games.Rivals)), "Faces": faces}))
	}
	if own {
		lines = append(lines, r.tell(game, progress)...)
	}
	return lines
}
