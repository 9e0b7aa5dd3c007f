package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// Where a command can be used, and how the application must be installed for it.
const (
	inServers       = 0
	inBotDM         = 1
	amongPeople     = 2
	installedServer = 0
	installedUser   = 1
)

// entryPoint is the type of the command that Discord gives an application whose Activities are on.
const entryPoint discordgo.ApplicationCommandType = 4

// definition is a command as Discord registers it.
type definition struct {
	ID                string                           `json:"id,omitempty"`
	Type              discordgo.ApplicationCommandType `json:"type"`
	Name              string                           `json:"name"`
	Description       string                           `json:"description,omitempty"`
	Descriptions      translations                     `json:"description_localizations,omitempty"`
	Options           []optionDefinition               `json:"options,omitempty"`
	MemberPermissions string                           `json:"default_member_permissions,omitempty"`
	Contexts          []int                            `json:"contexts"`
	IntegrationTypes  []int                            `json:"integration_types"`
}

type optionDefinition struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions translations                           `json:"description_localizations,omitempty"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choice                               `json:"choices,omitempty"`
	Options      []optionDefinition                     `json:"options,omitempty"`
}

// definitions turns the table of commands into Discord's form. Discord refuses a user's installation unless the portal allows it.
func (a *Adapter) definitions(userInstall bool) []definition {
	var all []definition
	translated := a.commandTranslations()
	for _, root := range chat.Roots {
		slash := definition{
			Type: discordgo.ChatApplicationCommand, Name: string(root.Root), Description: root.Help.In(""), Descriptions: translated[root.Help],
			Contexts: []int{inServers, inBotDM}, IntegrationTypes: []int{installedServer},
		}
		menuContexts := []int{inServers}
		if root.AdminOnly {
			slash.Contexts, slash.MemberPermissions = []int{inServers}, strconv.FormatUint(uint64(manageServer), 10)
		} else if userInstall {
			slash.Contexts, slash.IntegrationTypes = []int{inServers, inBotDM, amongPeople}, []int{installedServer, installedUser}
			menuContexts = slash.Contexts
		}
		for _, command := range root.Commands {
			slash.Options = append(slash.Options, subcommand(command, translated))
			if command.UserMenu != "" {
				all = append(all, definition{
					Type: discordgo.UserApplicationCommand, Name: command.UserMenu, MemberPermissions: slash.MemberPermissions,
					Contexts: menuContexts, IntegrationTypes: slash.IntegrationTypes,
				})
			}
		}
		all = append(all, slash)
	}
	return all
}

func subcommand(command chat.CommandSpec, translated map[chat.TextID]translations) optionDefinition {
	sub := optionDefinition{
		Type: discordgo.ApplicationCommandOptionSubCommand, Name: string(command.Name),
		Description: command.Help.In(""), Descriptions: translated[command.Help],
	}
	// Further people come last, so that they do not push the other options off a phone's screen.
	var further []optionDefinition
	for _, option := range command.Options {
		first := optionDefinition{
			Type: discordgo.ApplicationCommandOptionString, Name: string(option.Name), Description: option.Help.In(""),
			Descriptions: translated[option.Help], Required: option.Required, Autocomplete: option.Completes,
		}
		if option.People > 0 {
			first.Type = discordgo.ApplicationCommandOptionUser
		} else if option.Role {
			first.Type = discordgo.ApplicationCommandOptionRole
		}
		for _, value := range option.Choices {
			label := chat.ChoiceLabels[value]
			first.Choices = append(first.Choices, choice{label.In(""), translated[label], value})
		}
		sub.Options = append(sub.Options, first)
		for _, slot := range slotNames(option)[1:] {
			further = append(further, optionDefinition{Type: first.Type, Name: slot, Description: first.Description, Descriptions: first.Descriptions})
		}
	}
	sub.Options = append(sub.Options, further...)
	return sub
}

// slotNames returns an option's names on Discord, where each holds one value: opponent, opponent2…
func slotNames(option chat.OptionSpec) []string {
	names := []string{string(option.Name)}
	for slot := 2; slot <= option.People; slot++ {
		names = append(names, string(option.Name)+strconv.Itoa(slot))
	}
	return names
}

func userMenuCommand(label string) (chat.CommandName, bool) {
	for _, root := range chat.Roots {
		for _, command := range root.Commands {
			if command.UserMenu == label {
				return command.Name, true
			}
		}
	}
	return "", false
}

func commandsPath(app application) string { return "/applications/" + app.ID + "/commands" }

// registerCommands replaces the application's commands, but for its Entry Point. Repeating it changes nothing.
func (a *Adapter) registerCommands(ctx context.Context, app application) error {
	var commands []any
	for _, command := range a.definitions(app.userInstall()) {
		commands = append(commands, command)
	}
	err := a.putCommands(ctx, app, commands)
	if rest.RefusalIn(err).Code != codeKeepEntryPoint {
		return err
	}
	registered, err := listCommands[json.RawMessage](ctx, a, app)
	if err != nil {
		return err
	}
	for _, whole := range registered {
		if command := (definition{}); json.Unmarshal(whole, &command) == nil && command.Type == entryPoint {
			commands = append(commands, whole)
		}
	}
	return a.putCommands(ctx, app, commands)
}

func (a *Adapter) putCommands(ctx context.Context, app application, commands []any) error {
	body, err := rest.Encode(commands)
	if err != nil {
		return err
	}
	registered, err := rest.Fetch[[]definition](ctx, a.rest, rest.Call{Route: "register the commands", Method: http.MethodPut, Path: commandsPath(app), Body: body})
	a.noteCommands(registered)
	return err
}

// noteCommands keeps the ids by which a card mentions the commands.
func (a *Adapter) noteCommands(registered []definition) {
	ids := map[chat.Root]string{}
	for _, command := range registered {
		if command.Type == discordgo.ChatApplicationCommand {
			ids[chat.Root(command.Name)] = command.ID
		}
	}
	a.commandIDs.Store(&ids)
}

func listCommands[Command any](ctx context.Context, a *Adapter, app application) ([]Command, error) {
	return rest.Fetch[[]Command](ctx, a.rest, rest.Call{
		Route: "list the commands", Method: http.MethodGet, Path: commandsPath(app) + "?with_localizations=true",
	})
}
