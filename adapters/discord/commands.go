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

// definition is a command as Discord registers it, with the two fields that discordgo lacks.
type definition struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

// definitions turns the table of commands into Discord's form. Discord refuses a user's installation unless the portal allows it.
func (a *Adapter) definitions(userInstall bool) []definition {
	var all []definition
	translated := a.commandTranslations()
	for _, root := range chat.Roots {
		slash := definition{Contexts: []int{inServers, inBotDM}, IntegrationTypes: []int{installedServer}}
		slash.Type, slash.Name, slash.Description = discordgo.ChatApplicationCommand, string(root.Root), root.Help.In("")
		if descriptions := translated[root.Help]; descriptions != nil {
			slash.DescriptionLocalizations = &descriptions
		}
		menuContexts := []int{inServers}
		if root.AdminOnly {
			slash.Contexts, slash.DefaultMemberPermissions = []int{inServers}, new(int64(manageServer))
		} else if userInstall {
			slash.Contexts, slash.IntegrationTypes = []int{inServers, inBotDM, amongPeople}, []int{installedServer, installedUser}
			menuContexts = slash.Contexts
		}
		for _, command := range root.Commands {
			slash.Options = append(slash.Options, subcommand(command, translated))
			if command.UserMenu != "" {
				menu := discordgo.ApplicationCommand{
					Type: discordgo.UserApplicationCommand, Name: command.UserMenu, DefaultMemberPermissions: slash.DefaultMemberPermissions,
				}
				all = append(all, definition{menu, menuContexts, slash.IntegrationTypes})
			}
		}
		all = append(all, slash)
	}
	return all
}

func subcommand(command chat.CommandSpec, translated map[chat.TextID]translations) *discordgo.ApplicationCommandOption {
	sub := &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionSubCommand, Name: string(command.Name),
		Description: command.Help.In(""), DescriptionLocalizations: translated[command.Help],
	}
	// Further people come last, so that they do not push the other options off a phone's screen.
	var further []*discordgo.ApplicationCommandOption
	for _, option := range command.Options {
		first := &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionString, Name: string(option.Name), Description: option.Help.In(""),
			DescriptionLocalizations: translated[option.Help], Required: option.Required, Autocomplete: option.Completes,
		}
		if option.People > 0 {
			first.Type = discordgo.ApplicationCommandOptionUser
		} else if option.Role {
			first.Type = discordgo.ApplicationCommandOptionRole
		}
		for _, value := range option.Choices {
			label := chat.ChoiceLabels[value]
			first.Choices = append(first.Choices, &discordgo.ApplicationCommandOptionChoice{
				Name: label.In(""), NameLocalizations: translated[label], Value: value,
			})
		}
		sub.Options = append(sub.Options, first)
		for _, slot := range slotNames(option)[1:] {
			further = append(further, &discordgo.ApplicationCommandOption{
				Type: first.Type, Name: slot, Description: first.Description, DescriptionLocalizations: first.DescriptionLocalizations,
			})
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

// registerCommands replaces the application's commands, but for its Entry Point. Repeating it changes nothing.
func (a *Adapter) registerCommands(ctx context.Context, app application) error {
	var commands []any
	for _, command := range a.definitions(app.userInstall()) {
		commands = append(commands, command)
	}
	err := a.putCommands(ctx, app, commands)
	if rest.AsAPIError(err).Code != codeKeepEntryPoint {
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
	url := discordgo.EndpointApplicationGlobalCommands(app.ID)
	registered, err := rest.Fetch[[]definition](ctx, a.rest, rest.Call{Route: "register the commands"}, http.MethodPut, url, commands)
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
	url := discordgo.EndpointApplicationGlobalCommands(app.ID) + "?with_localizations=true"
	return rest.Fetch[[]Command](ctx, a.rest, rest.Call{Route: "list the commands"}, http.MethodGet, url, nil)
}
