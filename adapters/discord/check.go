package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/gateway"
	"handplay/adapters/discord/rest"
)

var errBadToken = errors.New("the token in discord.token is not valid: " +
	"open your application at " + portalURL + ", choose Bot, then Reset Token, and use the new one")

var errInteractionsURL = errors.New("the application has an Interactions Endpoint URL, so no command or press reaches Handplay: " +
	"clear it under General Information at " + portalURL)

// explain adds the remedy to a failure of a call about the bot itself.
func explain(err error) error {
	switch status := rest.AsAPIError(err).Status; {
	case status == http.StatusUnauthorized, errors.Is(err, gateway.ErrBadToken):
		return errBadToken
	case status == http.StatusNotFound, status/100 == 3:
		return fmt.Errorf("%w: check discord.api_url", err)
	case status == http.StatusForbidden:
		return fmt.Errorf("%w: check that discord.token is a bot's token, and that no firewall or proxy blocks Discord", err)
	}
	return err
}

// Check returns what is wrong with the bot's set-up, each with its remedy. It changes nothing.
func (a *Adapter) Check(ctx context.Context) []error {
	defer a.rest.CloseIdle()
	app, err := a.application(ctx)
	if err != nil {
		return []error{checkFailed(err)}
	}
	var faults []error
	if app.InteractionsURL != "" {
		faults = append(faults, errInteractionsURL)
	}
	if app.NeedsCodeGrant {
		faults = append(faults, errors.New("the invite link cannot work: switch off Requires OAuth2 Code Grant on the Bot page at "+portalURL))
	}
	faults = append(faults, a.checkCommands(ctx, app), a.checkEmoji(ctx, app), a.checkServers(ctx, app), a.checkPauses(ctx))
	faults = append(faults, a.checkGateway(ctx)...)
	return slices.DeleteFunc(faults, func(fault error) bool { return fault == nil })
}

func checkFailed(err error) error {
	if pause, ok := errors.AsType[*rest.PauseError](err); ok {
		return errors.New(remedies[pause.Reason])
	}
	if _, again := retryable(err); again && rest.AsAPIError(err).Status != http.StatusForbidden {
		return fmt.Errorf("cannot reach Discord (%w): check the network and discord.api_url, and try again", err)
	}
	return explain(err)
}

func (a *Adapter) checkCommands(ctx context.Context, app application) error {
	registered, err := listCommands[definition](ctx, a, app)
	if err != nil {
		return checkFailed(err)
	}
	a.noteCommands(registered)
	var faults []string
	for _, wanted := range a.definitions(app.userInstall()) {
		at := slices.IndexFunc(registered, func(d definition) bool { return d.Type == wanted.Type && d.Name == wanted.Name })
		if at < 0 {
			faults = append(faults, wanted.Name+" is missing")
			continue
		}
		if !sameDefinition(registered[at], wanted) {
			faults = append(faults, wanted.Name+" is out of date")
		}
		registered = slices.Delete(registered, at, at+1)
	}
	for _, extra := range registered {
		if extra.Type != entryPoint {
			faults = append(faults, extra.Name+" is not one of Handplay's")
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("the registered commands are not this version's (%s): `handplay serve` registers them when it starts", strings.Join(faults, ", "))
}

// sameDefinition compares what the bot sets, and not what Discord adds.
func sameDefinition(a, b definition) bool {
	encode := func(d definition) ([]byte, error) {
		return json.Marshal([]any{d.Description, d.DescriptionLocalizations, d.Options, d.DefaultMemberPermissions, d.Contexts, d.IntegrationTypes})
	}
	first, errFirst := encode(a)
	second, errSecond := encode(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

func (a *Adapter) checkServers(ctx context.Context, app application) error {
	var servers []*discordgo.UserGuild
	err := a.rest.Do(ctx, rest.Call{Route: "list the servers"}, func(s *discordgo.Session) (err error) {
		servers, err = s.UserGuilds(0, "", "", false)
		return err
	})
	switch {
	case err != nil:
		return checkFailed(err)
	case len(servers) == 0:
		return errors.New("the bot is on no server: add it with " + app.inviteLink())
	case !slices.ContainsFunc(servers, func(server *discordgo.UserGuild) bool {
		return permissions(server.Permissions).allow(threadPermissions)
	}):
		// Any one server may have chosen so, but if none allows it, the bot came by a link that did not ask.
		return fmt.Errorf("an event's matches will fill its channel, as the bot lacks %s: add it again with %s",
			strings.Join(permissions(servers[0].Permissions).lacking(threadPermissions).names(), " and "), app.inviteLink())
	}
	return nil
}

func (a *Adapter) checkGateway(ctx context.Context) []error {
	info, err := a.gatewayBot(ctx)
	if err != nil {
		return []error{checkFailed(err)}
	}
	return a.gateway.Check(info)
}
