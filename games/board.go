package games

// Board is a game in its own terms. The bot adds names, scores, who is awaited and the result.
// Any phrase but the heading may be left out.
type Board struct {
	Heading Phrase   // such as "Round 3 of 30"
	Rows    []Row    // seat 1's first
	Groups  []Phrase // a crowd, sorted by what became of each: shown below the reveal, in place of the rows
	Clash   Phrase   // the last turn's hands against each other, to be shown large
	Reveal  []Phrase // the last turn and why it went so: one short sentence for two players
	Notes   []Phrase // what is about to matter, such as a draw by repetition
}

// Row is one player's part of a Board.
type Row struct {
	Status Phrase // a few words that follow the name
	Hands  Phrase // icons and digits, to be shown large
	// Health is shown as a bar, out of Full, where that is above zero.
	Health, Full int
}

// Option is a move on a button. The label is short enough for three buttons to a
// row, reads as its move when typed, and names a player only in a Step.
type Option struct {
	Icon  Icon
	Label Phrase
	Kind  Kind
	Move  Move
	// Alike lists other moves that come to the same thing, and so have no button.
	Alike []Move
}

// Kind sorts moves, so that buttons can be coloured by it.
type Kind int

// The kinds of move.
const (
	Quiet Kind = iota
	Attack
	Special
)

// Guide teaches a game under fixed rules.
type Guide struct {
	Steps [3]Picture
	// Pages hold the detail, each in under 700 characters.
	Pages [][]Phrase
}

// Picture is a few hands, to be shown large, and a sentence or two about them.
type Picture struct{ Hands, Caption Phrase }

// Step is a private question whose every answer is a move that Play takes.
type Step struct {
	Question Phrase
	Options  []Option // at most 10
}

// Chart is a square table of what happens when the row's move meets the column's.
type Chart struct {
	Title  Phrase
	Moves  []Phrase
	Icons  []string // each move's hand, by its name in the bot's art
	Cells  [][]Cell
	Legend Phrase
}

// Cell is one meeting in a Chart.
type Cell struct {
	Text Phrase // at most 4 characters
	Edge int    // above zero when the row's move comes off better, below when worse
}
