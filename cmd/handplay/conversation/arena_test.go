package conversation

import (
	"testing"

	"handplay/bot"
	"handplay/store"
)

// exclusiveStore says, as a file does, that no other process has it.
type exclusiveStore struct{ store.Store }

func (exclusiveStore) Exclusive() bool { return true }

func TestALoneProcessPairsNobodyWhoseTokenItLost(t *testing.T) {
	each(t, onPlatforms, func(w *world) {
		w.play("do arena alice bob carol\ndo spar bob carol")
		w.reconfigure(func(config *bot.Config) { config.Store = exclusiveStore{config.Store} })
		w.play(`
			do outpress bob carol
			wait 3s
			? count pings 1
			? event has Playing: 0 · Waiting: 2 · Paused: 1
			alice: [My board]
			wait 4s
			? alice board has Your move
			? count pings 1`)
	})
}
