package games

import "slices"

// The levels that the rivals play at.
const (
	Pip  Level = "pip"
	Hop  Level = "hop"
	Echo Level = "echo"
	Fox  Level = "fox"
	Owl  Level = "owl"
)

// Rival is a computer opponent with a name, and in each game a style of its own.
type Rival struct {
	Level Level
	Face  Literal
	// Wins is how many wins running it takes to beat the rival.
	Wins int

	name, won, lost MessageID
}

// Ladder is a Game whose Coach plays each of the Rivals.
type Ladder interface {
	// Clues hints at each rival's style, by its level.
	Clues() map[Level]MessageID
}

// Rivals is the ladder, easiest first.
var Rivals = []Rival{
	{Pip, "🐣", 1, "rival.pip", "rival.pip_won", "rival.pip_lost"},
	{Hop, "🐸", 1, "rival.hop", "rival.hop_won", "rival.hop_lost"},
	{Echo, "🦜", 1, "rival.echo", "rival.echo_won", "rival.echo_lost"},
	{Fox, "🦊", 1, "rival.fox", "rival.fox_won", "rival.fox_lost"},
	{Owl, "🦉", 3, "rival.owl", "rival.owl_won", "rival.owl_lost"},
}

// Rung returns the index in Rivals of the one that plays at this level, or -1.
func (l Level) Rung() int {
	return slices.IndexFunc(Rivals, func(r Rival) bool { return r.Level == l })
}

// IsStrongest reports whether a level is the reader, by its own name or as the last rival.
func (l Level) IsStrongest() bool { return l == Reader || l == Owl }

// Name is the rival's face and name.
func (r Rival) Name() Phrase {
	return Say("rival.name", Args{"Face": r.Face, "Name": Say(r.name, nil)})
}

// Remark is what the rival says on winning or losing a match.
func (r Rival) Remark(won bool) Phrase {
	words := r.lost
	if won {
		words = r.won
	}
	return Say("rival.remark", Args{"Face": r.Face, "Words": Say(words, nil)})
}
