package say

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
	voice  Voice
	spoken []line
}

// ranking starts a table with a rank, a name and some columns of figures.
func (v Voice) ranking(headings ...games.MessageID) *ranking {
	columns := []chat.Column{{Heading: v.Text("leaderboard.column_rank", nil), Numbers: true}, {Heading: v.Text("leaderboard.column_player", nil)}}
	for _, heading := range headings {
		columns = append(columns, chat.Column{Heading: v.Text(heading, nil), Numbers: true})
	}
	return &ranking{Table: chat.Table{Columns: columns}, voice: v}
}

// add takes a row's figures, and the same told in words.
func (r *ranking) add(rank int, withMedal bool, name literal, told games.Value, figures ...games.Value) {
	words := r.voice.Writer
	row := []line{words.Line(number(rank)), words.Line(name)}
	if medal, won := medals[rank]; won && withMedal {
		row[1] = line{medal, chat.Plain(" "), chat.Strong(name)}
	}
	for _, figure := range figures {
		row = append(row, words.Line(figure))
	}
	r.Rows = append(r.Rows, row)
	r.spoken = append(r.spoken, r.voice.Line("leaderboard.spoken_row", args{"Rank": number(rank), "Player": name, "Score": told}))
}

// shortly is a player's name among some shortened ones.
func (v Voice) shortly(names map[store.PlayerNo]string, people People, player store.PlayerNo) literal {
	if name, known := names[player]; known {
		return literal(name)
	}
	return v.Shown(people, player)
}

// speak makes a card's Spoken.
func speak(title string, lines []line) string {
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
