package slack

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
)

// Check tries each credential that can be tried, and changes nothing. Each fault says how to fix it.
func (a *Adapter) Check(ctx context.Context) []error {
	defer a.network.transport.CloseIdleConnections()
	var faults []error
	if a.installs == nil {
		faults = append(faults, a.checkBotToken(ctx))
	} else {
		faults = append(faults, a.installs.checkKey(ctx))
	}
	if a.config.socketMode() {
		faults = append(faults, a.checkAppToken(ctx))
	}
	return slices.DeleteFunc(faults, func(err error) bool { return err == nil })
}

func (a *Adapter) checkBotToken(ctx context.Context) error {
	who, err := a.newWorkspace("", grant{Token: a.config.BotToken}).authTest(ctx)
	if err != nil {
		return cmp.Or(botTokenFault(err), addressFault(err), unchecked("slack.bot_token", err))
	}
	granted := strings.FieldsFunc(who.Header.Get("X-OAuth-Scopes"), isComma)
	missing := slices.DeleteFunc(slices.Clone(botScopes), func(scope string) bool { return slices.Contains(granted, scope) })
	if len(missing) > 0 {
		return fmt.Errorf("slack.bot_token lacks the scopes %s: add them on the app's OAuth & Permissions page, then reinstall the app", strings.Join(missing, ", "))
	}
	return nil
}

// checkAppToken asks for a socket's address and does not dial it, so it takes no inputs from a running bot.
func (a *Adapter) checkAppToken(ctx context.Context) error {
	if _, err := a.socketAddress(ctx); err != nil {
		return cmp.Or(appTokenFault(err), addressFault(err), unchecked("slack.app_token", err))
	}
	return nil
}

func unchecked(key string, err error) error {
	return fmt.Errorf("%s could not be checked (%w): check the network and slack.api_url, then try again", key, err)
}
