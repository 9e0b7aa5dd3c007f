package board

import (
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

// Puzzle is what the card of the daily puzzle is made from.
type Puzzle struct {
	*daily.Sitting
	// Solvers is set once the puzzle is solved. Until then its moves need the room.
	Solvers []store.PlayerNo
	// DayOver and Outdated are set when the button that was pressed was for another day, or another turn.
	DayOver, Outdated bool
}

// firstPuzzle is the day of puzzle number 1.
var firstPuzzle = games.DayOf(time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC))

// namedSolvers is how many of a server's solvers the card names.
const namedSolvers = 5

var misses = map[games.Verdict]games.MessageID{games.Slower: "daily.slower", games.NoWin: "daily.no_win"}

// Puzzle draws the puzzle as a match against the computer.
func (v Voice) Puzzle(p Puzzle, server store.ServerID, roster map[store.PlayerNo]*store.Identity) chat.Card {
	me := p.Player.No
	m := v.Match(Match{
		Venue: &store.Venue{ID: store.ID(p.Day)}, Seats: []store.Seat{{Player: me}, {}}, Game: p.Game, View: p.View(), Turn: p.Progress.Turn,
		People: v.People(server, roster, me),
	})
	var page page
	if p.DayOver {
		page.add(chat.Small, v.Line("daily.day_over", nil))
	} else if p.Outdated {
		page.add(chat.Small, v.Line("daily.outdated", nil))
	}
	rows := m.rows(m.View.Board(), prompt{lasting: true})
	m.addRows(&page, rows)
	var story []line
	for _, view := range p.Latest {
		story = append(story, m.brief.Lines(view.Board().Reveal...)...)
	}
	status, notes, buttons := m.puzzlePrompt(p)
	if len(p.Solvers) > 0 {
		notes = append(notes, v.solvers(p.Solvers, server, roster))
	}
	page.divide(chat.Body, append(story, status)...)
	page.add(chat.Small, notes...)
	page.offer(buttons...)

	card := v.Titled(v.puzzleTitle(p.Today), page...)
	card.Tone, card.Footer = chat.Live, v.puzzleFooter(p.Today)
	if p.Solved() {
		card.Tone = chat.Done
	}
	card.Spoken = spoken(card.Title, []line{status}, story, rows.lines(), notes)
	return card
}

// puzzlePrompt says how the try stands, and what can be done next.
func (m *MatchCards) puzzlePrompt(p Puzzle) (status line, notes []line, buttons [][]chat.Button) {
	v, game := m.voice, p.Game.Info()
	if p.Solved() {
		practise := v.Run(games.Say("button.practise", args{"Game": game.Title()}), chat.Ordinary, chat.CmdPractice, string(game.ID))
		notes = []line{v.streak(p.Sitting), v.Line("daily.next", args{"When": kit.Deadline((p.Day + 1).Start())})}
		return v.solved(p.Sitting), notes, [][]chat.Button{{practise}}
	}
	if miss, missed := misses[p.Verdict]; missed {
		again := v.Press(games.Say("daily.try_again", nil), chat.Primary, button.Button{Action: button.Daily, ID: m.Venue.ID})
		return v.Line(miss, nil), v.Lines(p.Rules), [][]chat.Button{{again}}
	}
	goal := []games.Value{games.Say("daily.goal", args{"Count": number(p.Moves)})}
	if made := len(p.Progress.Moves); made > 0 {
		goal[0] = games.Say("daily.on_track", args{"Count": number(p.Moves - made)})
	}
	if p.Tries() > 1 {
		goal = append(goal, games.Say("daily.try", args{"Number": number(p.Tries())}))
	}
	notes = v.Lines(p.Rules)
	switch noticed := p.DayOver || p.Outdated; {
	case p.Latest != nil && noticed: // the notice takes the room of the rules, which they have seen
		notes = nil
	case p.Latest != nil || noticed: // there is no room for more
	case p.Progress.Solved == 0:
		notes = append(notes, v.Line("match.lesson", args{"Lesson": m.View.Lesson(1)}))
	case p.Progress.Streak > 0:
		notes = append(notes, v.streak(p.Sitting))
	}
	return v.Writer.Line(games.Facts.Of(goal...)), notes, m.grid(m.View.Moves(1), button.Daily)
}

// PuzzleSolved tells others how a puzzle went. It gives away neither the position nor a move.
func (v Voice) PuzzleSolved(s *daily.Sitting) chat.Card {
	card := v.Titled(v.puzzleTitle(s.Today), chat.Section{
		Lines:   []line{v.solved(s), v.streak(s)},
		Buttons: [][]chat.Button{{v.PuzzleButton(chat.Primary)}},
	})
	card.Tone, card.Footer = chat.Done, v.puzzleFooter(s.Today)
	return card
}

// PuzzleUnsolved refuses to share a puzzle that is not solved, or no longer today's.
func (v Voice) PuzzleUnsolved() chat.Card {
	return v.Paragraph([]line{v.Line("daily.unsolved", nil)}, v.PuzzleButton(chat.Primary))
}

// PuzzleButton opens the puzzle of the day on which it is pressed.
func (v Voice) PuzzleButton(style chat.Style) chat.Button {
	return v.Press(games.Say("daily.button", nil), style, button.Button{Action: button.Daily})
}

func (v Voice) solved(s *daily.Sitting) line {
	return v.Line("daily.solved", args{"Count": number(s.Tries())})
}

func (v Voice) puzzleTitle(today daily.Today) string {
	return v.Text("daily.title", args{"Number": number(today.Day - firstPuzzle + 1)})
}

func (v Voice) puzzleFooter(today daily.Today) string {
	return v.Facts(today.Game.Info().Title(), games.Say("daily.difficulty", args{"Number": number(today.Difficulty), "Most": number(games.HardestPuzzle)}))
}

func (v Voice) streak(s *daily.Sitting) line {
	return v.Line("daily.streak", args{"Count": number(s.Progress.Streak)})
}

func (v Voice) solvers(solvers []store.PlayerNo, server store.ServerID, roster map[store.PlayerNo]*store.Identity) line {
	first := solvers[:min(len(solvers), namedSolvers)]
	people := v.People(server, roster, first...)
	shown := func(player store.PlayerNo) games.Value { return v.Shown(people, player) }
	with := args{"Players": kit.ListOf(games.Commas, first, shown), "Count": number(len(solvers) - len(first))}
	switch len(solvers) {
	case len(first):
		return v.Line("daily.solvers", args{"Players": kit.ListOf(games.And, first, shown)})
	case daily.MostSolvers:
		return v.Line("daily.solvers_many", with)
	default:
		return v.Line("daily.solvers", args{"Players": games.Say("match.and_others", with)})
	}
}
