package discord

import (
	"maps"
	"reflect"
	_ "unsafe" // for go:linkname

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// This file is all that reaches past discordgo's API. It is written for the
// version in go.mod; with one that differs here, the gateway tests fail.

// eventDecoders is discordgo's table of the events that it decodes itself.
//
//go:linkname eventDecoders github.com/bwmarrin/discordgo.registeredInterfaceProviders
var eventDecoders map[string]discordgo.EventInterfaceProvider

// discordgo decodes each event in full, a pressed board's buttons several
// times over, and has no switch for that. Without decoders it hands over the raw event.
func init() {
	maps.DeleteFunc(eventDecoders, func(string, discordgo.EventInterfaceProvider) bool { return true })
}

// sessionInternals points to the private fields of a discordgo session that a
// supervisor needs: to resume at the address that Discord gave, from a fresh
// session, and to learn why the socket closed.
type sessionInternals struct {
	gateway   *string
	sessionID *string
	sequence  *int64 // atomic
	websocket **websocket.Conn
}

func internalsOf(session *discordgo.Session) sessionInternals {
	return sessionInternals{
		gateway:   privateField[string](session, "gateway"),
		sessionID: privateField[string](session, "sessionID"),
		sequence:  *privateField[*int64](session, "sequence"),
		websocket: privateField[*websocket.Conn](session, "wsConn"),
	}
}

func privateField[T any](session *discordgo.Session, name string) *T {
	field := reflect.ValueOf(session).Elem().FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Interface().(*T)
}
