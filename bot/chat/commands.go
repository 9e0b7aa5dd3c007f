package chat

import "slices"

// Root is a slash command, without its slash.
type Root string

// The two slash commands.
const (
	Hands Root = "hands"
	Admin Root = "hands-admin"
)

// CommandName is the word after the root. No two commands share one.
type CommandName string

// The commands.
const (
	CmdChallenge   CommandName = "challenge"
	CmdDecide      CommandName = "decide"
	CmdPlay        CommandName = "play"
	CmdResign      CommandName = "resign"
	CmdLeaderboard CommandName = "leaderboard"
	CmdStats       CommandName = "stats"
	CmdRules       CommandName = "rules"
	CmdPractice    CommandName = "practice"
	CmdRivals      CommandName = "rivals"
	CmdDaily       CommandName = "daily"
	CmdHill        CommandName = "hill"
	CmdTournament  CommandName = "tournament"
	CmdSettings    CommandName = "settings"
	CmdForget      CommandName = "forget"
	CmdPrivacy     CommandName = "privacy"
	CmdHelp        CommandName = "help"

	CmdSetup    CommandName = "setup"
	CmdUsage    CommandName = "usage"
	CmdSet      CommandName = "set"
	CmdReset    CommandName = "reset"
	CmdChannels CommandName = "channels"
	CmdEnd      CommandName = "end"
	CmdVoid     CommandName = "void"
	CmdRemove   CommandName = "remove"
	CmdSeason   CommandName = "season"
	CmdLive     CommandName = "live"
	CmdExport   CommandName = "export"
	CmdLog      CommandName = "log"
	CmdInspect  CommandName = "inspect"

	CmdManage    CommandName = "manage"
	CmdBan       CommandName = "ban"
	CmdUnban     CommandName = "unban"
	CmdModerator CommandName = "moderator"
	CmdRoles     CommandName = "roles"
)

// OptionName names one of a command's options.
type OptionName string

// The options.
const (
	OptOpponent OptionName = "opponent"
	OptPlayer   OptionName = "player"
	OptGame     OptionName = "game"
	OptRules    OptionName = "rules"
	OptPenalty  OptionName = "penalty"
	OptMove     OptionName = "move"
	OptBy       OptionName = "by"
	OptSeason   OptionName = "season"
	OptLevel    OptionName = "level"
	OptFormat   OptionName = "format"
	OptSetting  OptionName = "setting"
	OptLanguage OptionName = "language"
	OptRule     OptionName = "rule"
	OptValue    OptionName = "value"
	OptChange   OptionName = "change"
	OptFor      OptionName = "for"
	OptRole     OptionName = "role"
	OptName     OptionName = "name"
	OptStart    OptionName = "start"
	OptRepeat   OptionName = "repeat"
	OptPrize    OptionName = "prize"
	OptLength   OptionName = "length"
	OptID       OptionName = "id"
)

// Command is a command with its options told apart.
type Command struct {
	Name  CommandName
	Users []User              // of the command's one option for people, in order
	Args  map[OptionName]Text // of the others that were given
	// Unclear has the words that end unquoted free text, and may have been meant for options that were left out.
	Unclear map[OptionName]Text
}

// Arg returns an option as typed, or "".
func (c Command) Arg(name OptionName) string { return c.Args[name].String() }

// RootSpec declares a slash command.
type RootSpec struct {
	Root      Root
	Help      TextID
	AdminOnly bool // such a command also needs a server
	Commands  []CommandSpec
}

// CommandSpec declares a command.
type CommandSpec struct {
	Name CommandName
	Help TextID
	// Label is what cards call the command. It can be typed in place of the name.
	Label   TextID
	Options []OptionSpec
	// Moderators is set when they too may run a command of an AdminOnly root.
	Moderators bool
	// UserMenu is the command's label in the menu on a user, where a platform has one.
	UserMenu string
}

// OptionSpec declares an option. Required options come first.
type OptionSpec struct {
	Name     OptionName
	Help     TextID
	Required bool
	// People is how many people the option takes. At zero it takes text.
	People int
	// Role is set when its text is a RoleID, on a platform that has roles.
	Role bool
	// Choices lists the only values, when they are few and fixed.
	Choices []string
	// Completes is set when the bot answers a Completion for the option.
	Completes bool
	// Rest is set when, typed on one line, the option takes all the words that are left.
	Rest bool
	// IsRule is set when, typed on one line, it is no option but one of the rules.
	IsRule bool
}

var (
	gameOption   = OptionSpec{Name: OptGame, Help: "command.game_option", Completes: true}
	rulesOption  = OptionSpec{Name: OptRules, Help: "command.rules_option", Completes: true, Rest: true}
	nameOption   = OptionSpec{Name: OptName, Help: "command.name_option", IsRule: true}
	startOption  = OptionSpec{Name: OptStart, Help: "command.start_option", IsRule: true}
	repeatOption = OptionSpec{Name: OptRepeat, Help: "command.repeat_option", IsRule: true, Choices: []string{"weekly", "daily", "weekdays"}}
	prizeOption  = OptionSpec{Name: OptPrize, Help: "schedule.prize_option", IsRule: true}
	scopeOption  = OptionSpec{Name: OptGame, Help: "command.scope_option", Required: true, Completes: true}
)

// Roots is the one table of commands. Registration, the Slack manifest, the
// text parser, help and the manual's reference are all made from it.
var Roots = []RootSpec{
	{Root: Hands, Help: "command.root_hands", Commands: []CommandSpec{
		{Name: CmdChallenge, Label: "button.challenge", Help: "command.challenge", UserMenu: "Challenge", Options: []OptionSpec{
			{Name: OptOpponent, Help: "command.challenge_opponent", People: 15}, gameOption, rulesOption,
		}},
		{Name: CmdDecide, Help: "command.decide", Options: []OptionSpec{
			{Name: OptOpponent, Help: "command.decide_opponent", People: 15},
			{Name: OptPenalty, Help: "command.decide_penalty", Rest: true},
			startOption,
			// It has no choices, since on a line a bare "daily" is part of the penalty.
			{Name: OptRepeat, Help: "schedule.decide_repeat", IsRule: true},
			{Name: OptRules, Help: "command.decide_rules", Completes: true, Rest: true},
		}},
		{Name: CmdPlay, Label: "button.my_matches", Help: "command.play", Options: []OptionSpec{
			{Name: OptMove, Help: "command.play_move", Rest: true},
		}},
		{Name: CmdResign, Label: "button.resign", Help: "command.resign"},
		{Name: CmdLeaderboard, Label: "button.leaderboard", Help: "command.leaderboard", Options: []OptionSpec{
			gameOption,
			{Name: OptBy, Help: "command.leaderboard_by", Choices: []string{"rating", "wins", "streak"}},
			{Name: OptSeason, Help: "command.leaderboard_season", Rest: true},
		}},
		{Name: CmdStats, Help: "command.stats", Options: []OptionSpec{
			{Name: OptPlayer, Help: "command.stats_player", People: 1}, gameOption,
		}},
		{Name: CmdRules, Label: "button.rules", Help: "command.rules", Options: []OptionSpec{gameOption}},
		{Name: CmdPractice, Label: "button.practise_any", Help: "command.practice", Options: []OptionSpec{
			gameOption,
			{Name: OptLevel, Help: "command.practice_level", Choices: []string{"easy", "normal", "perfect", "reader"}},
			rulesOption,
		}},
		{Name: CmdRivals, Label: "rival.title", Help: "command.rivals", Options: []OptionSpec{gameOption}},
		{Name: CmdDaily, Label: "daily.button", Help: "command.daily"},
		{Name: CmdHill, Label: "event.hill", Help: "command.hill", Options: []OptionSpec{gameOption, nameOption, startOption, repeatOption, prizeOption, rulesOption}},
		{Name: CmdTournament, Help: "command.tournament", Options: []OptionSpec{
			gameOption,
			{Name: OptFormat, Help: "command.tournament_format", Choices: []string{"knockout", "league", "arena"}},
			nameOption, startOption, repeatOption, prizeOption,
			{Name: OptLength, Help: "command.length_option", IsRule: true},
			rulesOption,
		}},
		{Name: CmdSettings, Label: "button.settings", Help: "command.settings", Options: []OptionSpec{
			{Name: OptSetting, Help: "command.settings_setting", Choices: []string{"dms", "challenges", "pings", "language", "block", "unblock"}},
			{Name: OptValue, Help: "command.settings_value", Choices: []string{"on", "off"}},
			{Name: OptPlayer, Help: "command.settings_player", People: 1},
			{Name: OptLanguage, Help: "command.settings_language", Completes: true, Rest: true},
		}},
		{Name: CmdForget, Label: "button.erase", Help: "command.forget"},
		{Name: CmdPrivacy, Label: "button.privacy", Help: "command.privacy"},
		{Name: CmdHelp, Label: "button.help", Help: "command.help"},
	}},
	{Root: Admin, Help: "command.root_admin", AdminOnly: true, Commands: []CommandSpec{
		{Name: CmdSetup, Label: "setup.button", Help: "setup.command"},
		{Name: CmdUsage, Label: "activity.title", Help: "activity.command"},
		{Name: CmdSet, Help: "command.set", Options: []OptionSpec{
			scopeOption,
			{Name: OptRule, Help: "command.set_rule", Required: true, Completes: true},
			{Name: OptValue, Help: "command.set_value", Required: true, Completes: true, Rest: true},
		}},
		{Name: CmdReset, Help: "command.reset", Options: []OptionSpec{
			scopeOption,
			{Name: OptRule, Help: "command.reset_rule", Completes: true, Rest: true},
		}},
		{Name: CmdChannels, Help: "command.channels", Options: []OptionSpec{
			{Name: OptChange, Help: "command.channels_change", Choices: []string{"add", "remove", "all"}},
		}},
		{Name: CmdManage, Label: "hosting.manage", Help: "command.manage", Moderators: true, Options: []OptionSpec{
			{Name: OptID, Help: "command.manage_id", Rest: true},
		}},
		{Name: CmdEnd, Help: "command.end", Moderators: true, Options: []OptionSpec{
			{Name: OptID, Help: "command.end_id", Required: true, Rest: true},
		}},
		{Name: CmdVoid, Help: "command.void", Moderators: true, Options: []OptionSpec{
			{Name: OptID, Help: "command.void_id", Rest: true},
			{Name: OptPlayer, Help: "command.void_player", People: 1},
		}},
		{Name: CmdInspect, Help: "command.inspect", Moderators: true, Options: []OptionSpec{
			{Name: OptPlayer, Help: "command.remove_player", Required: true, People: 1}, gameOption,
		}},
		{Name: CmdRemove, Help: "command.remove", Moderators: true, Options: []OptionSpec{
			{Name: OptPlayer, Help: "command.remove_player", Required: true, People: 1},
		}},
		{Name: CmdBan, Help: "moderation.command_ban", Moderators: true, Options: []OptionSpec{
			{Name: OptPlayer, Help: "moderation.command_whom", People: 1},
		}},
		{Name: CmdUnban, Help: "moderation.command_unban", Moderators: true, Options: []OptionSpec{
			{Name: OptPlayer, Help: "command.remove_player", Required: true, People: 1},
		}},
		{Name: CmdModerator, Help: "moderation.command_moderator", Options: []OptionSpec{
			{Name: OptPlayer, Help: "moderation.command_whom", People: 1},
			{Name: OptChange, Help: "moderation.command_change", Choices: []string{"add", "remove"}},
		}},
		{Name: CmdRoles, Label: "roles.title", Help: "command.roles", Options: []OptionSpec{
			{Name: OptFor, Help: "command.roles_for", Choices: []string{"champion", "legend", "diamond", "gold", "silver", "bronze", "rookie"}},
			{Name: OptRole, Help: "command.roles_role", Role: true, Rest: true},
		}},
		{Name: CmdSeason, Help: "command.season"},
		{Name: CmdLive, Help: "live.command", Options: []OptionSpec{gameOption}},
		{Name: CmdExport, Help: "command.export"},
		{Name: CmdLog, Label: "audit.title", Help: "command.log", Moderators: true},
	}},
}

// Spec returns a command's declaration and that of its root.
func Spec(name CommandName) (RootSpec, CommandSpec, bool) {
	for _, root := range Roots {
		for _, command := range root.Commands {
			if command.Name == name {
				return root, command, true
			}
		}
	}
	return RootSpec{}, CommandSpec{}, false
}

// Option returns the declaration of one of the command's options.
func (c CommandSpec) Option(name OptionName) (OptionSpec, bool) {
	for _, option := range c.Options {
		if option.Name == name {
			return option, true
		}
	}
	return OptionSpec{}, false
}

// OnOneLine lists the options that a typed line tells apart.
func (c CommandSpec) OnOneLine() []OptionSpec {
	return slices.DeleteFunc(slices.Clone(c.Options), func(option OptionSpec) bool { return option.IsRule })
}

// Usage spells the command with its options, the optional ones in brackets.
func (c CommandSpec) Usage(root Root) string {
	usage := "/" + string(root) + " " + string(c.Name)
	for _, option := range c.OnOneLine() {
		word := string(option.Name)
		if option.People > 0 {
			word = "@" + word
		}
		if option.People > 1 {
			word += "…"
		}
		if !option.Required {
			word = "[" + word + "]"
		}
		usage += " " + word
	}
	return usage
}
