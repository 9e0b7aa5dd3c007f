package flow

import "runtime"

// GrowStack gives a new goroutine the stack that drawing a card needs. Growing it
// later copies every frame, twice over, which took a twentieth of the bot's CPU.
//
//go:noinline
func GrowStack() {
	var padding [16 << 10]byte
	runtime.KeepAlive(&padding)
}
