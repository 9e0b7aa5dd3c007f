package simulation

import (
	"slices"
	"sync/atomic"
	"time"
)

// fault is something that goes wrong, and how likely it is at each chance that it gets.
type fault struct {
	name   string
	chance float64
}

var (
	crashBeforeCommit = fault{"crashes before a commit", 0.0006}
	crashAfterCommit  = fault{"crashes after a commit", 0.0006}
	failedCommit      = fault{"failed commits", 0.001}
	unknownCommit     = fault{"commits that went through but reported an error", 0.001}
	slowCommit        = fault{"slow commits", 0.01}
	crashBeforeSend   = fault{"crashes before a send", 0.0006}
	crashAfterSend    = fault{"crashes after a send", 0.0006}
	rateLimit         = fault{"429s", 0.02}
	serverError       = fault{"5xxs", 0.02}
	lostRequest       = fault{"timeouts with the send lost", 0.005}
	lostResponse      = fault{"timeouts with the send applied", 0.01}
	slowSend          = fault{"slow sends", 0.02}
	refusedToken      = fault{"tokens refused before their time", 0.03}
	limitedToken      = fault{"429s on a token", 0.03}
	closedDMs         = fault{"people with closed DMs", 0.15}
	twinInput         = fault{"inputs delivered twice at once", 0.02}
	retriedInput      = fault{"inputs delivered again later", 0.02}
	lateInput         = fault{"late inputs", 0.03}
	deletedBoard      = fault{"deleted boards", 0.01}
	deletedDM         = fault{"deleted DMs", 0.005}
	dismissedBoard    = fault{"dismissed private boards", 0.02}
	// These get a chance each time that the weather may change.
	lostGateway = fault{"outages of input", 0.015}
	lostAll     = fault{"outages of input and sends", 0.015}
	silence     = fault{"silent sockets", 0.03}
	fullDisk    = fault{"full disks", 0.015}

	allFaults = []fault{
		crashBeforeCommit, crashAfterCommit, failedCommit, unknownCommit, slowCommit, crashBeforeSend, crashAfterSend, rateLimit, serverError,
		lostRequest, lostResponse, slowSend, refusedToken, limitedToken, closedDMs,
		twinInput, retriedInput, lateInput, deletedBoard, deletedDM, dismissedBoard, lostGateway, lostAll, silence, fullDisk,
	}
)

// reorderedInputs come of late ones.
const reorderedInputs = "inputs overtaken by the same person's next"

// unstruck names the kinds of fault that a run has yet to meet.
func unstruck(counts map[string]int) []string {
	names := []string{
		reorderedInputs, confirmedInWords, failedDodges, promptTimeouts, tokenEdits, expiredTokens, usedUpTokens, lostTokens, announced,
		thrownDecisions, serverlessMatches, hostedMatches, caughtUpByPress, daysWaited, scoredArenas, bansInEvents, bansInPlay,
		startsByItself, privateEdits, privateFollowUps, privatePractices, arenaMatches, movesAfterKill, movesAfterExpiry, movesAfterDismissal,
	}
	names = slices.Concat(names, namesOf(dodges), namesOf(spams), namesOf(evasions))
	for _, f := range allFaults {
		names = append(names, f.name)
	}
	return slices.DeleteFunc(names, func(name string) bool { return counts[name] > 0 })
}

const weatherEvery = 10 * time.Second

// weather is what is wrong with the world just now.
type weather struct {
	// stormy is set while faults strike.
	stormy    bool
	diskFull  bool
	sendsFail bool
	// commitTime is how long each commit takes when nothing else slows it.
	commitTime time.Duration
	// connected is when the platform last came back, in Unix milliseconds, or -1 during an outage.
	connected atomic.Int64
	// removedFrom holds the id of a server that the bot is no longer on.
	removedFrom atomic.Value
	// reachable is since when some process has been able to take inputs, or zero.
	reachable time.Time
}

func (w *world) strikes(f fault) bool {
	if f.name == w.often {
		f.chance *= 20
	}
	if !w.weather.stormy || !w.chance(f.chance) {
		return false
	}
	w.counts[f.name]++
	w.narrate("fault:", f.name)
	return true
}

// downtime is mostly a restart, and sometimes longer than any clock.
func (w *world) downtime() time.Duration {
	if w.chance(0.2) {
		return w.between(10*time.Second, 11*time.Minute)
	}
	return w.between(50*time.Millisecond, 10*time.Second)
}

// storm brings one outage or full disk after another, for as long as it is stormy.
func (w *world) storm() {
	lasts, weather := w.downtime()+time.Second, &w.weather
	switch {
	case !weather.stormy:
		return
	case w.strikes(lostAll):
		weather.sendsFail = true
		weather.connected.Store(-1)
	case w.strikes(lostGateway):
		weather.connected.Store(-1)
	case w.strikes(silence):
		w.socket.silentSince, lasts = time.Now(), w.between(time.Second, 80*time.Second)
		w.after(lasts, w.endSilence)
	case w.strikes(fullDisk):
		weather.diskFull, lasts = true, w.between(time.Second, 90*time.Second)
	default:
		lasts = 0
	}
	w.noteReach()
	w.after(lasts, func() {
		weather.diskFull, weather.sendsFail = false, false
		weather.connected.CompareAndSwap(-1, time.Now().UnixMilli())
		w.noteReach()
		w.after(weatherEvery, w.storm)
	})
}

func (w *world) noteReach() {
	switch {
	case len(w.processes) == 0 || w.weather.connected.Load() < 0:
		w.weather.reachable = time.Time{}
	case w.weather.reachable.IsZero():
		w.weather.reachable = time.Now()
	}
}
