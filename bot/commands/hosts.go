package commands

import (
	"errors"

	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/store"
)

// checkMayHost refuses a member a tournament, or anything that is being scheduled, on a server that keeps those for its moderators.
func checkMayHost(req *request.Request, wanted match.Proposal, scheduling bool) error {
	if tournament := wanted.Format != "" && wanted.Format != store.Hill && !wanted.Decides; !tournament && !scheduling {
		return nil
	}
	server, err := req.Server()
	if err != nil || req.In.Server == "" || req.Referee.Defaults.On(server, nil).AnyoneHosts() {
		return err
	}
	if err := req.NeedModerator(); !errors.Is(err, refusal.ModeratorsOnly) {
		return err
	}
	return refusal.ModeratorsHost
}
