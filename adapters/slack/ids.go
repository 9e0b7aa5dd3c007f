package slack

import (
	"strconv"
	"strings"
	"time"

	"handplay/bot/chat"
)

// scoped puts the installation in front of one of Slack's ids: "T1/U1".
func scoped[ID ~string](server chat.ServerID, id string) ID {
	if id == "" {
		return ""
	}
	return ID(string(server) + "/" + id)
}

// unscoped undoes scoped.
func unscoped[ID ~string](id ID) (chat.ServerID, string) {
	server, bare, _ := strings.Cut(string(id), "/")
	return chat.ServerID(server), bare
}

func bare[ID ~string](id ID) string {
	_, bare := unscoped(id)
	return bare
}

func isUser(id string) bool { return strings.HasPrefix(id, "U") || strings.HasPrefix(id, "W") }

func isDM(id string) bool { return strings.HasPrefix(id, "D") }

// timeOf reads a ts, which is seconds and microseconds. A float would round it.
func timeOf(ts string, otherwise time.Time) time.Time {
	whole, fraction, _ := strings.Cut(ts, ".")
	micros, err := strconv.ParseInt(whole+(fraction + "000000")[:6], 10, 64)
	if whole == "" || err != nil {
		return otherwise
	}
	return time.UnixMicro(micros)
}
