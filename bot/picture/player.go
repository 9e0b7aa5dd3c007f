package picture

import (
	"strconv"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Player is someone in a picture.
type Player struct {
	Name string
	// Username is drawn if the font cannot draw Name, and Number if it can draw neither.
	Username string
	Number   int
}

func (p Player) label() string {
	switch {
	case canDraw(p.Name):
		return p.Name
	case p.Username != "" && canDraw(p.Username):
		return p.Username
	default:
		return "#" + strconv.Itoa(p.Number)
	}
}

// Figure is a picture with people in it.
type Figure struct {
	*chat.Picture
	// Key says whom the picture's numbers stand for, and belongs in the card's text. Mostly it is empty.
	Key []chat.Line
}

func keyFor(writer prose.Writer, players []Player) []chat.Line {
	var entries []games.Phrase
	for _, p := range players {
		if label := p.label(); label != p.Name && label != p.Username {
			entries = append(entries, games.Say("picture.numbered", games.Args{"Label": games.Literal(label), "Name": games.Literal(p.Name)}))
		}
	}
	if entries == nil {
		return nil
	}
	return []chat.Line{writer.Line(games.ListOf(games.Facts, entries))}
}
