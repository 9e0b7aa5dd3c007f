package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"handplay/adapters/discord/rest"
)

// pauseMemory is how long after a pause doctor still reports it, and another for the same reason is not logged.
const pauseMemory = time.Hour

const noteTimeout = 2 * time.Second

var remedies = map[rest.PauseReason]string{
	rest.Banned: "Discord has banned this machine's address for a while, so nothing is sent to it: " +
		"wait, and stop anything else at this address that floods Discord",
	rest.Quarantined: "Discord has quarantined the bot as a spammer (code 20026), so it can start no DM and join no server: " +
		"appeal at https://dis.gd/contact",
	rest.NearBan: "Discord has refused so many calls that it would soon ban this machine's address, so writes are held back: " +
		"check the bot's permissions, and that the processes' discord.requests_per_second add up to no more than Discord allows",
}

func pauseKey(reason rest.PauseReason) string { return "discord/paused/" + string(reason) }

// notePause logs a pause once, and stores it for doctor, which is another process.
func (a *Adapter) notePause(pause rest.PauseError) {
	if before, _ := a.pauses.Get(pause.Reason); time.Since(before) > pauseMemory {
		a.config.Log.Error(remedies[pause.Reason], "wait", time.Until(pause.Until).Round(time.Second))
	}
	a.pauses.Add(pause.Reason, pause.Until)
	if a.config.Vault == nil || !a.running.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), noteTimeout)
	defer cancel()
	if err := a.config.Vault.Put(ctx, pauseKey(pause.Reason), []byte(pause.Until.UTC().Format(time.RFC3339))); err != nil {
		a.config.Log.Warn("could not note a pause for doctor", "error", err)
	}
}

// checkPauses reports what has lately paused a running bot.
func (a *Adapter) checkPauses(ctx context.Context) error {
	if a.config.Vault == nil {
		return nil
	}
	var faults []error
	for _, reason := range rest.PauseReasons {
		note, err := a.config.Vault.Get(ctx, pauseKey(reason))
		if err != nil {
			return err
		}
		if until, err := time.Parse(time.RFC3339, string(note)); err == nil && time.Since(until) < pauseMemory {
			faults = append(faults, fmt.Errorf("the bot paused until %s, as %s", note, remedies[reason]))
		}
	}
	return errors.Join(faults...)
}

// Pauses tells, for each reason that there can be, whether calls are being held back for it.
func (a *Adapter) Pauses() map[string]bool {
	pauses := map[string]bool{}
	for _, reason := range rest.PauseReasons {
		pauses[string(reason)] = a.rest.Paused(reason)
	}
	return pauses
}

// InvalidRequests is the number of calls in the last ten minutes that count towards Discord's ban at 10,000.
func (a *Adapter) InvalidRequests() int { return a.rest.InvalidRequests() }
