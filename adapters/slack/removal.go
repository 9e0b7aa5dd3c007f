package slack

import (
	"context"
	"errors"

	"handplay/bot/chat"
)

// confirmRemoval acts on an uninstall event, and returns the server that is
// gone, if any. The event can be minutes late, so it counts only if the token
// now held is dead.
func (a *Adapter) confirmRemoval(ctx context.Context, server, organisation chat.ServerID) (chat.ServerID, error) {
	w, err := a.workspace(ctx, server)
	switch {
	case errors.Is(err, errRemoved):
		return server, nil
	case errors.Is(err, errUnknownWorkspace) && organisation != "":
		// These events do not say whether the whole organisation had installed the app.
		return a.confirmRemoval(ctx, organisation, "")
	case errors.Is(err, errUnknownWorkspace):
		return "", nil
	case err != nil:
		return "", err
	}
	if _, err := w.authTest(ctx); !tokenRefused(err) {
		return "", err
	}
	if a.installs != nil {
		if dropped, err := a.installs.drop(ctx, w); err != nil || !dropped {
			return "", err
		}
	}
	return server, nil
}
