package button

import (
	"strconv"
	"strings"

	"handplay/bot/chat"
	"handplay/store"
)

const passMark = "~"

// WithPass marks a button as shown to a moderator. Until a time, pressing it needs no other proof of that.
func WithPass(id chat.ButtonID, until store.Time) chat.ButtonID {
	return chat.ButtonID(passMark+strconv.FormatInt(int64(until), 36)+passMark) + id
}

// CutPass undoes WithPass. The time is zero for a button that has no pass.
func CutPass(id chat.ButtonID) (chat.ButtonID, store.Time) {
	rest, marked := strings.CutPrefix(string(id), passMark)
	if !marked {
		return id, 0
	}
	digits, rest, _ := strings.Cut(rest, passMark)
	until, err := strconv.ParseInt(digits, 36, 64)
	if err != nil {
		return id, 0
	}
	return chat.ButtonID(rest), store.Time(until)
}
