package games

// Board is a game in its own terms. The bot adds names, scores, who is awaited and the result.
type Board struct {
	Heading Phrase     // such as "Round 3 of 30"
	Rows    []Phrase   // seat 1's first; each follows its player's name
	Reveal  []Phrase   // the last turn, with its reasons
	Notes   []Phrase   // what a newcomer needs in order to make the next move
	Grid    [][]Option // at most 4 rows of 5, the same for everyone; empty once over
}

// Option is a move on a button. The label starts with a word or a digit where
// it can, has at most 30 characters, and names a player only in a Step.
type Option struct {
	Label    Phrase
	Move     Move
	Disabled bool
}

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
