package render

import (
	"strings"

	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// tableName keeps a table's row on one line of a phone.
const tableName = 17

var medals = map[int]chat.Icon{1: {Emoji: "🥇"}, 2: {Emoji: "🥈"}, 3: {Emoji: "🥉"}}

// ranking is a table of players, and its rows as a screen reader should say them.
type ranking struct {
	chat.Table
	renderer Renderer
	spoken   []chat.Line
}

// ranking starts a table with a rank, a name and some columns of figures.
func (r Renderer) ranking(headings ...games.MessageID) *ranking {
	columns := []chat.Column{{Heading: r.Text("leaderboard.column_rank", nil), Numbers: true}, {Heading: r.Text("leaderboard.column_player", nil)}}
	for _, heading := range headings {
		columns = append(columns, chat.Column{Heading: r.Text(heading, nil), Numbers: true})
	}
	return &ranking{Table: chat.Table{Columns: columns}, renderer: r}
}

// add takes a row's figures, and the same told in words.
func (r *ranking) add(rank int, withMedal bool, name games.Literal, told games.Value, figures ...games.Value) {
	words := r.renderer.Writer
	row := []chat.Line{words.Line(games.Int(rank)), words.Line(name)}
	if medal, won := medals[rank]; won && withMedal {
		row[1] = chat.Line{medal, chat.Plain(" "), chat.Strong(name)}
	}
	for _, figure := range figures {
		row = append(row, words.Line(figure))
	}
	r.Rows = append(r.Rows, row)
	r.spoken = append(r.spoken, r.renderer.Line("leaderboard.spoken_row", games.Args{"Rank": games.Int(rank), "Player": name, "Score": told}))
}

// shortly is a player's name among some shortened ones.
func (r Renderer) shortly(names map[store.PlayerNo]string, people People, player store.PlayerNo) games.Literal {
	if name, known := names[player]; known {
		return games.Literal(name)
	}
	return r.ShownName(people, player)
}

// speak makes a card's Spoken.
func speak(title string, lines []chat.Line) string {
	var said strings.Builder
	said.WriteString(title)
	for _, words := range lines {
		said.WriteByte('\n')
		for _, run := range words {
			said.WriteString(chat.TextOf(run))
		}
	}
	return said.String()
}
