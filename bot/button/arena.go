package button

// Actions on private boards.
const (
	// MyBoard gives an entrant of arena ID a new private board.
	MyBoard Action = "board"
	// ArenaTable shows page N of the table of arena ID, or with zero the reader's own.
	ArenaTable Action = "table"
	// Result is only shared: it stands for how practice ID ended.
	Result Action = "result"
)
