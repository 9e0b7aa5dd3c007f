package simulation

import (
	"context"
	"sync"
	"time"

	"handplay/bot/chat"
)

// socket is the connection that inputs come down.
type socket struct {
	// silentSince is set while it carries nothing, and the bot has yet to find that out.
	silentSince time.Time
	// held is what is stuck in it, in order: inputs, and the replies to round trips.
	held []func(arrives bool)
}

// carry has something arrive now, or once the socket is no longer silent.
func (s *socket) carry(arrive func(arrives bool)) {
	if s.silentSince.IsZero() {
		arrive(true)
	} else {
		s.held = append(s.held, arrive)
	}
}

// endSilence either lets through all that was held, or loses it and connects afresh.
func (w *world) endSilence() {
	held, resumed := w.socket.held, w.chance(0.5)
	w.socket = socket{}
	if !resumed {
		w.weather.connected.Store(time.Now().UnixMilli())
		w.weather.reachable = time.Time{}
		w.noteReach()
	}
	for _, arrive := range held {
		w.after(0, func() { arrive(resumed) })
	}
}

// hostTime is the time by the clock of the machine that the bots run on.
func (w *world) hostTime() time.Time { return time.Now().Add(w.clockError) }

func (platform) Now() time.Time { return time.Now() }

func (p platform) ConnectedSince(chat.ServerID) (time.Time, bool) {
	since := p.world.weather.connected.Load()
	return time.UnixMilli(max(since, p.started.UnixMilli())).Add(p.world.clockError), since >= 0
}

func (p platform) CatchUp(context.Context, chat.ServerID) error {
	w := p.world
	return p.await("catch up", func(finish func(error)) {
		var once sync.Once
		w.after(writeTimeout, func() { once.Do(func() { finish(errTimeout) }) })
		w.after(40*time.Millisecond, func() {
			w.socket.carry(func(arrives bool) {
				if arrives && w.weather.connected.Load() >= 0 {
					once.Do(func() { finish(nil) })
				}
			})
		})
	})
}
