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
	// Solvers is set once the puzzle is solved. Until then its moves need the space.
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
		Contest: &store.Contest{ID: buttonFor(p.Attempt, "").ID}, Turn: buttonFor(p.Attempt, "").N,
		Seats: []store.Seat{{Player: me}, {}}, Game: p.Today.Game, View: p.View(),
		People: r.People(server, roster, me),
	})
	var page page
	if p.DayOver {
		page.add(chat.Small, r.Line("daily.day_over", nil))
	} else if p.Outdated {
		page.add(chat.Small, r.Line("daily.outdated", nil))
	}
	rows := m.rows(m.View.Board(), prompt{lasting: true})
	if p.Solved() && p.Latest == nil {
		rows = nil // their moves were not kept
	}
	m.addRows(&page, rows)
	var story []chat.Line
	for _, view := range p.Latest {
		story = append(story, m.short.Lines(view.Board().Reveal...)...)
	}
	status, notes, buttons := m.puzzlePrompt(p)
	if len(p.Solvers) > 0 {
		notes = append(notes, r.solvers(p.Solvers, server, roster))
	}
	page.divide(chat.Body, append(story, status)...)
	page.add(chat.Small, notes...)
	page.offer(buttons...)

	card := r.Titled(r.puzzleTitle(p.Attempt), page...)
	card.Tone, card.Footer = chat.Live, r.puzzleFooter(p.Attempt)
	if p.Solved() {
		card.Tone = chat.Done
	}
	card.Spoken = spoken(card.Title, []chat.Line{status}, story, rows.lines(), notes)
	return card
}

// buttonFor returns a button that acts on an attempt's position, or with nothing to do just shows it.
func buttonFor(s *daily.Attempt, does string) button.Button {
	return button.Puzzle{Day: s.Day(), Edition: games.Edition(s.Progress.Edition), Turn: s.Progress.Turn, Does: does}.Button()
}

// puzzlePrompt says how the try stands, and what can be done next.
func (m *MatchCards) puzzlePrompt(p Puzzle) (status chat.Line, notes []chat.Line, buttons [][]chat.Button) {
	r := m.full
	if p.Solved() {
		notes, controls := r.afterPuzzle(p.Attempt)
		return r.solved(p.Attempt), notes, [][]chat.Button{append(controls, r.menuButton())}
	}
	rules := r.Button(games.Say("button.rules", nil), chat.Ordinary, buttonFor(p.Attempt, button.PuzzleRules))
	if miss, missed := misses[p.Verdict]; missed {
		again := r.Button(games.Say("daily.try_again", nil), chat.Primary, buttonFor(p.Attempt, ""))
		return r.Line(miss, nil), r.Lines(p.Rules), [][]chat.Button{{again, rules, r.menuButton()}}
	}
	goal := []games.Value{games.Say("daily.goal", games.Args{"Count": games.Int(p.Moves)})}
	if made := len(p.Progress.Moves); made > 0 {
		goal[0] = games.Say("daily.on_track", games.Args{"Count": games.Int(p.Moves - made)})
	}
	if p.Tries() > 1 {
		goal = append(goal, games.Say("daily.try", games.Args{"Number": games.Int(p.Tries())}))
	}
	controls := []chat.Button{rules}
	if !p.Progress.Hinted {
		controls = []chat.Button{r.Button(games.Say("button.hint", nil), chat.Ordinary, buttonFor(p.Attempt, button.PuzzleHint)), rules}
	}
	if p.LeftYesterday() {
		yesterday := button.Puzzle{Day: p.Today.Day - 1}
		controls = append(controls, r.Button(games.Say("daily.yesterday", nil), chat.Ordinary, yesterday.Button()))
	}
	return r.Writer.Line(games.Facts.Of(goal...)), r.puzzleNotes(p), append(m.grid(m.View.Moves(1), button.Daily), append(controls, r.menuButton()))
}

// puzzleNotes is the small print of a try under way. A phone has room for little, so the most useful lines win.
func (r Renderer) puzzleNotes(p Puzzle) []chat.Line {
	switch noticed := p.DayOver || p.Outdated; {
	case p.Progress.Hinted:
		return []chat.Line{r.Line("daily.hint", games.Args{"Move": p.Hint(p.View()).Label})}
	case p.Latest != nil && noticed:
		return nil
	case p.Latest != nil || noticed:
		return r.Lines(p.Rules)
	case p.IsNewcomer():
		return r.Lines(p.Primer, p.Rules)
	case p.Streak() > 0:
		return append(r.Lines(p.Rules), r.streak(p.Attempt))
	default:
		return r.Lines(p.Rules)
	}
}

// afterPuzzle leads from a solved puzzle to today's, or else says when the next one comes.
func (r Renderer) afterPuzzle(s *daily.Attempt) ([]chat.Line, []chat.Button) {
	if s.Day() < s.Today.Day {
		return []chat.Line{r.streak(s)}, []chat.Button{r.Button(games.Say("daily.today", nil), chat.Primary, button.Puzzle{}.Button())}
	}
	game := s.Today.Game.Info()
	practise := r.CommandButton(games.Say("button.practise", games.Args{"Game": game.Title()}), chat.Ordinary, chat.CmdPractice, string(game.ID))
	next := r.Line("daily.next", games.Args{"When": Deadline((s.Day() + 1).Start(s.Today.Zone))})
	return []chat.Line{r.streak(s), next}, []chat.Button{practise}
}

// PuzzleRules teaches the game under a puzzle's rules, and leads back to it.
func (r Renderer) PuzzleRules(s *daily.Attempt) chat.Card {
	var page page
	for _, step := range s.Variant.HowToPlay().Steps {
		page.add(chat.Large, r.Writer.Line(step.Hands))
		page.add(chat.Body, r.Writer.Line(step.Caption))
	}
	page.divide(chat.Small, r.Line("daily.how", nil))
	page.offer([]chat.Button{r.Button(games.Say("daily.back", nil), chat.Primary, buttonFor(s, ""))})
	return r.Titled(r.Facts(games.Literal(r.puzzleTitle(s)), games.Say("button.rules", nil)), page...)
}

// PuzzleSolved tells others how a puzzle went. It gives away neither the position nor a move.
func (r Renderer) PuzzleSolved(s *daily.Attempt) chat.Card {
	card := r.Titled(r.puzzleTitle(s), chat.Section{
		Lines:   []chat.Line{r.solved(s), r.streak(s)},
		Buttons: [][]chat.Button{{r.PuzzleButton(chat.Primary)}},
	})
	card.Tone, card.Footer = chat.Done, r.puzzleFooter(s)
	return card
}

// PuzzleUnsolved refuses to share a puzzle that is not solved, or no longer open.
func (r Renderer) PuzzleUnsolved() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("daily.unsolved", nil)}, r.PuzzleButton(chat.Primary))
}

// PuzzleButton opens the puzzle of the day on which it is pressed.
func (r Renderer) PuzzleButton(style chat.Style) chat.Button {
	return r.Button(games.Say("daily.button", nil), style, button.Button{Action: button.Daily})
}

func (r Renderer) solved(s *daily.Attempt) chat.Line {
	if s.Progress.Turn == 0 {
		return r.Line("daily.solved_before", nil) // their tries were not kept
	}
	facts := games.Facts.Of(games.Say("daily.solved", games.Args{"Count": games.Int(s.Tries())}))
	if s.Progress.Hints > 0 {
		facts.Items = append(facts.Items, games.Say("daily.hints", games.Args{"Count": games.Int(s.Progress.Hints)}))
	}
	return r.Writer.Line(facts)
}

func (r Renderer) puzzleTitle(s *daily.Attempt) string {
	return r.Text("daily.title", games.Args{"Number": games.Int(s.Day() - firstPuzzle + 1)})
}

func (r Renderer) puzzleFooter(s *daily.Attempt) string {
	return r.Facts(s.Today.Game.Info().Title(), games.Say("daily.difficulty", games.Args{"Number": games.Int(s.Difficulty), "Most": games.Int(games.HardestPuzzle)}))
}

func (r Renderer) streak(s *daily.Attempt) chat.Line {
	return r.Line("daily.streak", games.Args{"Count": games.Int(s.Streak())})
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
