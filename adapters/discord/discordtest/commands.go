package discordtest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// CommandType is where a command shows.
type CommandType int

// The command types.
const (
	SlashCommand CommandType = iota + 1
	UserCommand
	MessageCommand
	EntryPointCommand // launches an Activity; a bulk overwrite may not remove it
)

// OptionType is what an option holds.
type OptionType int

// The option types that a test can fill.
const (
	Subcommand      OptionType = 1
	SubcommandGroup OptionType = 2
	StringOption    OptionType = 3
	IntegerOption   OptionType = 4
	BooleanOption   OptionType = 5
	UserOption      OptionType = 6
	ChannelOption   OptionType = 7
	RoleOption      OptionType = 8
	NumberOption    OptionType = 10
)

// Command is a registered global command.
type Command struct {
	ID                       ID            `json:"id"`
	ApplicationID            ID            `json:"application_id"`
	Version                  ID            `json:"version"`
	Type                     CommandType   `json:"type"`
	Name                     string        `json:"name"`
	Description              string        `json:"description"`
	Descriptions             Localizations `json:"description_localizations,omitempty"`
	Options                  []Option      `json:"options,omitempty"`
	DefaultMemberPermissions *json.Number  `json:"default_member_permissions,string"`
	DMPermission             *bool         `json:"dm_permission,omitempty"`
	Contexts                 []int         `json:"contexts"`
	IntegrationTypes         []int         `json:"integration_types,omitempty"`
	Handler                  int           `json:"handler,omitempty"`
}

// Option is an option, a subcommand or a group.
type Option struct {
	Type         OptionType    `json:"type"`
	Name         string        `json:"name"`
	Description  string        `json:"description"`
	Descriptions Localizations `json:"description_localizations,omitempty"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	MinLength    int           `json:"min_length,omitempty"`
	MaxLength    int           `json:"max_length,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	ChannelTypes []int         `json:"channel_types,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// Choice is a fixed choice or an autocomplete suggestion.
type Choice struct {
	Name  string          `json:"name"`
	Names Localizations   `json:"name_localizations,omitempty"`
	Value json.RawMessage `json:"value"`
}

// Localizations holds a text by locale.
type Localizations map[string]string

var knownLocales = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")

// longest checks a text's versions, and returns the one that counts towards a command's size.
func (c *checker) longest(text string, versions Localizations) string {
	for locale, version := range versions {
		c.require(slices.Contains(knownLocales, locale), "%q is no locale", locale)
		c.length("the "+locale+" of "+text, version, 1, 100)
		if utf8.RuneCountInString(version) > utf8.RuneCountInString(text) {
			text = version
		}
	}
	return text
}

// Text is the value as Arg takes it.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// Commands is what is registered now. Treat it as read-only.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

// WaitCommands returns once some command is registered.
func (s *Server) WaitCommands(ctx context.Context) error {
	return s.WaitUntil(ctx, func() bool { return len(s.Commands()) > 0 })
}

// Register replaces the commands, for a bot that registers none itself.
func (s *Server) Register(commands ...Command) error {
	s.mu.Lock()
	defer s.unlock()
	if refused := s.register(slices.Clone(commands)); refused != nil {
		return errors.New(refused.message + refused.detail)
	}
	return nil
}

func (s *Server) getCommands(r *request) ([]byte, *refusal) {
	if parseID(r.PathValue("application_id")) != s.bot.ID {
		return nil, notYourApplication
	}
	return encode(append([]Command{}, s.commands...)), nil
}

func (s *Server) putCommands(r *request) ([]byte, *refusal) {
	var commands []Command
	_, refused := s.getCommands(r)
	if refused = cmp.Or(refused, unmarshal(r.body, &commands)); refused != nil {
		return nil, refused
	}
	isEntryPoint := func(c Command) bool { return c.Type == EntryPointCommand }
	if slices.ContainsFunc(s.commands, isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return nil, keepEntryPoint
	}
	if refused := s.register(commands); refused != nil {
		return nil, refused
	}
	return s.getCommands(r)
}

func findCommand(commands []Command, kind CommandType, name string) (Command, bool) {
	at := slices.IndexFunc(commands, func(c Command) bool { return c.Type == kind && c.Name == name })
	if at < 0 {
		return Command{}, false
	}
	return commands[at], true
}

func (s *Server) register(commands []Command) *refusal {
	var c checker
	room := map[CommandType]int{SlashCommand: 100, UserCommand: 15, MessageCommand: 15, EntryPointCommand: 1}
	for n := range commands {
		command := &commands[n]
		command.Type = cmp.Or(command.Type, SlashCommand)
		c.command(*command)
		c.require(s.options.UserInstall || !slices.Contains(command.IntegrationTypes, installedToUser), "User Install is off")
		_, twice := findCommand(commands[:n], command.Type, command.Name)
		c.require(!twice, "two commands are named %q", command.Name)
		if room[command.Type]--; room[command.Type] < 0 {
			return cmp.Or(c.refused, tooManyCommands)
		}
		earlier, _ := findCommand(s.commands, command.Type, command.Name)
		command.ID, command.ApplicationID, command.Version = cmp.Or(earlier.ID, s.nextID()), s.bot.ID, s.nextID()
	}
	if c.refused == nil {
		s.commands = commands
	}
	return c.refused
}

func (c *checker) command(command Command) {
	c.count("a command's type", int(command.Type), int(SlashCommand), int(EntryPointCommand))
	for _, context := range command.Contexts {
		c.count("a context", context, 0, 2)
	}
	for _, installation := range command.IntegrationTypes {
		c.count("an integration type", installation, 0, 1)
	}
	if command.Type == UserCommand || command.Type == MessageCommand {
		c.length("a command's name", command.Name, 1, 32)
		c.require(command.Description == "" && len(command.Options) == 0, "a menu command takes no description or options")
		return
	}
	text := c.option(Option{Name: command.Name, Description: command.Description, Descriptions: command.Descriptions, Options: command.Options})
	c.length("all the text of /"+command.Name, text, 0, 8000)
}

var slashName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// option checks an option, or with no type the command itself, and returns all of its text.
func (c *checker) option(o Option) string {
	c.require(slashName.MatchString(o.Name) && o.Name == strings.ToLower(o.Name), "%q is not a valid name", o.Name)
	c.length("the description of "+o.Name, o.Description, 1, 100)
	c.count("the number of options of "+o.Name, len(o.Options), 0, 25)
	c.count("the max_length of "+o.Name, o.MaxLength, 0, 6000)
	c.choices(o.Choices)
	typed := o.Type == StringOption || o.Type == IntegerOption || o.Type == NumberOption
	c.require(typed || !o.Autocomplete && len(o.Choices) == 0, "%s can have no choices or autocomplete", o.Name)
	c.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
	c.require(!o.nests() || !o.Required, "the subcommand %s cannot be required", o.Name)
	text := o.Name + c.longest(o.Description, o.Descriptions)
	for _, choice := range o.Choices {
		c.require(strings.HasPrefix(string(choice.Value), `"`) == (o.Type == StringOption), "a choice of %s has the wrong type", o.Name)
		text += c.longest(choice.Name, choice.Names) + choice.Text()
	}
	for n, child := range o.Options {
		where := fmt.Sprintf("%s in %s", child.Name, o.Name)
		c.count("the type of "+where, int(child.Type), 1, 11)
		c.require(o.Type == 0 && child.nests() == o.Options[0].nests() ||
			o.Type == SubcommandGroup && child.Type == Subcommand ||
			o.Type == Subcommand && !child.nests(), "%s cannot be nested there", where)
		c.require(n == 0 || !child.Required || o.Options[n-1].Required, "%s is required but follows an optional option", where)
		_, twice := findOption(o.Options[:n], child.Name)
		c.require(!twice, "%s is there twice", where)
		text += c.option(child)
	}
	return text
}

func findOption(options []Option, name string) (Option, bool) {
	for _, o := range options {
		if o.Name == name {
			return o, true
		}
	}
	return Option{}, false
}
