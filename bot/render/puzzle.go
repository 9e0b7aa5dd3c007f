package render

import (
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/daily"

	"handplay/games"
	"handplay/store"
)

// Puzzle is what the card of the daily puzzle is made from.
type Puzzle struct {
	*daily.Attempt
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
func (r Renderer) Puzzle(p Puzzle, server store.ServerID, roster map[store.PlayerNo]*store.Identity) chat.Card {
	me := p.Player.No
	m := r.Match(Match{
		Venue: &store.Contest{ID: store.ID(p.Day)}, Seats: []store.Seat{{Player: me}, {}}, Game: p.Game, View: p.View(), Turn: p.Progress.Turn,
		People: r.People(server, roster, me),
	})
	var page page
	if p.DayOver {
		page.add(chat.Small, r.Line("daily.day_over", nil))
	} else if p.Outdated {
		page.add(chat.Small, r.Line("daily.outdated", nil))
	}
	rows := m.rows(m.View.Board(), prompt{lasting: true})
	m.addRows(&page, rows)
	var story []chat.Line
	for _, view := range p.Latest {
		story = append(story, m.brief.Lines(view.Board().Reveal...)...)
	}
	status, notes, buttons := m.puzzlePrompt(p)
	if len(p.Solvers) > 0 {
		notes = append(notes, r.solvers(p.Solvers, server, roster))
	}
	page.divide(chat.Body, append(story, status)...)
	page.add(chat.Small, notes...)
	page.offer(buttons...)

	card := r.Titled(r.puzzleTitle(p.Today), page...)
	card.Tone, card.Footer = chat.Live, r.puzzleFooter(p.Today)
	if p.Solved() {
		card.Tone = chat.Done
	}
	card.Spoken = spoken(card.Title, []chat.Line{status}, story, rows.lines(), notes)
	return card
}

// puzzlePrompt says how the try stands, and what can be done next.
func (m *MatchCards) puzzlePrompt(p Puzzle) (status chat.Line, notes []chat.Line, buttons [][]chat.Button) {
	r, game := m.voice, p.Game.Info()
	if p.Solved() {
		practise := r.CommandButton(games.Say("button.practise", games.Args{"Game": game.Title()}), chat.Ordinary, chat.CmdPractice, string(game.ID))
		notes = []chat.Line{r.streak(p.Attempt), r.Line("daily.next", games.Args{"When": Deadline((p.Day + 1).Start())})}
		return r.solved(p.Attempt), notes, [][]chat.Button{{practise}}
	}
	if miss, missed := misses[p.Verdict]; missed {
		again := r.Button(games.Say("daily.try_again", nil), chat.Primary, button.Button{Action: button.Daily, ID: m.Venue.ID})
		return r.Line(miss, nil), r.Lines(p.Rules), [][]chat.Button{{again}}
	}
	goal := []games.Value{games.Say("daily.goal", games.Args{"Count": games.Int(p.Moves)})}
	if made := len(p.Progress.Moves); made > 0 {
		goal[0] = games.Say("daily.on_track", games.Args{"Count": games.Int(p.Moves - made)})
	}
	if p.Tries() > 1 {
		goal = append(goal, games.Say("daily.try", games.Args{"Number": games.Int(p.Tries())}))
	}
	notes = r.Lines(p.Rules)
	switch noticed := p.DayOver || p.Outdated; {
	case p.Latest != nil && noticed: // the notice takes the room of the rules, which they have seen
		notes = nil
	case p.Latest != nil || noticed: // there is no room for more
	case p.Progress.Solved == 0:
		notes = append(notes, r.Line("match.lesson", games.Args{"Lesson": m.View.Lesson(1)}))
	case p.Progress.Streak > 0:
		notes = append(notes, r.streak(p.Attempt))
	}
	return r.Writer.Line(games.Facts.Of(goal...)), notes, m.grid(m.View.Moves(1), button.Daily)
}

// PuzzleSolved tells others how a puzzle went. It gives away neither the position nor a move.
func (r Renderer) PuzzleSolved(s *daily.Attempt) chat.Card {
	card := r.Titled(r.puzzleTitle(s.Today), chat.Section{
		Lines:   []chat.Line{r.solved(s), r.streak(s)},
		Buttons: [][]chat.Button{{r.PuzzleButton(chat.Primary)}},
	})
	card.Tone, card.Footer = chat.Done, r.puzzleFooter(s.Today)
	return card
}

// PuzzleUnsolved refuses to share a puzzle that is not solved, or no longer today's.
func (r Renderer) PuzzleUnsolved() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("daily.unsolved", nil)}, r.PuzzleButton(chat.Primary))
}

// PuzzleButton opens the puzzle of the day on which it is pressed.
func (r Renderer) PuzzleButton(style chat.Style) chat.Button {
	return r.Button(games.Say("daily.button", nil), style, button.Button{Action: button.Daily})
}

func (r Renderer) solved(s *daily.Attempt) chat.Line {
	return r.Line("daily.solved", games.Args{"Count": games.Int(s.Tries())})
}

func (r Renderer) puzzleTitle(today daily.Today) string {
	return r.Text("daily.title", games.Args{"Number": games.Int(today.Day - firstPuzzle + 1)})
}

func (r Renderer) puzzleFooter(today daily.Today) string {
	return r.Facts(today.Game.Info().Title(), games.Say("daily.difficulty", games.Args{"Number": games.Int(today.Difficulty), "Most": games.Int(games.HardestPuzzle)}))
}

func (r Renderer) streak(s *daily.Attempt) chat.Line {
	return r.Line("daily.streak", games.Args{"Count": games.Int(s.Progress.Streak)})
}

func (r Renderer) solvers(solvers []store.PlayerNo, server store.ServerID, roster map[store.PlayerNo]*store.Identity) chat.Line {
	first := solvers[:min(len(solvers), namedSolvers)]
	people := r.People(server, roster, first...)
	shown := func(player store.PlayerNo) games.Value { return r.ShownName(people, player) }
	with := games.Args{"Players": ListOf(games.Commas, first, shown), "Count": games.Int(len(solvers) - len(first))}
	switch len(solvers) {
	case len(first):
		return r.Line("daily.solvers", games.Args{"Players": ListOf(games.And, first, shown)})
	case daily.MostSolvers:
		return r.Line("daily.solvers_many", with)
	default:
		return r.Line("daily.solvers", games.Args{"Players": games.Say("match.and_others", with)})
	}
}
