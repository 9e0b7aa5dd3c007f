package chat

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
	CmdPlay        CommandName = "play"
	CmdResign      CommandName = "resign"
	CmdLeaderboard CommandName = "leaderboard"
	CmdStats       CommandName = "stats"
	CmdRules       CommandName = "rules"
	CmdPractice    CommandName = "practice"
	CmdHill        CommandName = "hill"
	CmdTournament  CommandName = "tournament"
	CmdSettings    CommandName = "settings"
	CmdForget      CommandName = "forget"
	CmdHelp        CommandName = "help"

	CmdSet      CommandName = "set"
	CmdReset    CommandName = "reset"
	CmdChannels CommandName = "channels"
	CmdEnd      CommandName = "end"
	CmdVoid     CommandName = "void"
	CmdRemove   CommandName = "remove"
	CmdSeason   CommandName = "season"
	CmdExport   CommandName = "export"
	CmdLog      CommandName = "log"
)

// OptionName names one of a command's options.
type OptionName string

// The options.
const (
	OptOpponent OptionName = "opponent"
	OptPlayer   OptionName = "player"
	OptGame     OptionName = "game"
	OptRules    OptionName = "rules"
	OptMove     OptionName = "move"
	OptBy       OptionName = "by"
	OptSeason   OptionName = "season"
	OptLevel    OptionName = "level"
	OptFormat   OptionName = "format"
	OptSetting  OptionName = "setting"
	OptRule     OptionName = "rule"
	OptValue    OptionName = "value"
	OptChange   OptionName = "change"
	OptID       OptionName = "id"
)

// Command is a command with its options told apart.
type Command struct {
	Name  CommandName
	Users []User              // of the command's one option for people, in order
	Args  map[OptionName]Text // of the others that were given
}

// Arg returns an option as typed, or "".
func (c Command) Arg(name OptionName) string { return c.Args[name].String() }

// RootSpec declares a slash command.
type RootSpec struct {
	Root      Root
	Help      string
	AdminOnly bool // such a command also needs a server
	Commands  []CommandSpec
}

// CommandSpec declares a command.
type CommandSpec struct {
	Name    CommandName
	Help    string
	Options []OptionSpec
	// UserMenu is the command's label in the menu on a user, where a platform has one.
	UserMenu string
}

// OptionSpec declares an option. Required options come first.
type OptionSpec struct {
	Name     OptionName
	Help     string
	Required bool
	// People is how many people the option takes. At zero it takes text.
	People int
	// Choices lists the only values, when they are few and fixed.
	Choices []string
	// Completes is set when the bot answers a Completion for the option.
	Completes bool
	// Rest is set when, typed on one line, the option takes all the words that are left.
	Rest bool
}

var (
	gameOption  = OptionSpec{Name: OptGame, Help: "Which game", Completes: true}
	rulesOption = OptionSpec{Name: OptRules, Help: "Changes to the house rules, such as best_of=3 clock=1m", Completes: true, Rest: true}
	scopeOption = OptionSpec{Name: OptGame, Help: "A game, or all", Required: true, Completes: true}
)

// Roots is the one table of commands. Registration, the Slack manifest, the
// text parser, help and the manual's reference are all made from it.
var Roots = []RootSpec{
	{Root: Hands, Help: "Play Duel, Chopsticks and 5 10 15 20", Commands: []CommandSpec{
		{Name: CmdChallenge, Help: "Challenge people, or open a lobby for anyone", UserMenu: "Challenge", Options: []OptionSpec{
			{Name: OptOpponent, Help: "Whom to challenge", People: 7}, gameOption, rulesOption,
		}},
		{Name: CmdPlay, Help: "Type a move in private, or list your open matches", Options: []OptionSpec{
			{Name: OptMove, Help: "Your move, such as thumb+index", Rest: true},
		}},
		{Name: CmdResign, Help: "Give up a match"},
		{Name: CmdLeaderboard, Help: "See this server's best players", Options: []OptionSpec{
			gameOption,
			{Name: OptBy, Help: "What to rank by", Choices: []string{"rating", "wins", "streak"}},
			{Name: OptSeason, Help: "The number of a past season", Rest: true},
		}},
		{Name: CmdStats, Help: "See a player's record", Options: []OptionSpec{
			{Name: OptPlayer, Help: "Whose record; yours if left out", People: 1}, gameOption,
		}},
		{Name: CmdRules, Help: "Learn a game, under this server's house rules", Options: []OptionSpec{gameOption}},
		{Name: CmdPractice, Help: "Play the computer, unrated", Options: []OptionSpec{
			gameOption,
			{Name: OptLevel, Help: "How well it plays", Choices: []string{"easy", "normal", "perfect"}},
			rulesOption,
		}},
		{Name: CmdHill, Help: "Open king of the hill: the winner stays on", Options: []OptionSpec{gameOption, rulesOption}},
		{Name: CmdTournament, Help: "Open a tournament", Options: []OptionSpec{
			gameOption,
			{Name: OptFormat, Help: "Knockout, or a league where all play all", Choices: []string{"knockout", "league"}},
			rulesOption,
		}},
		{Name: CmdSettings, Help: "Switch your DMs or challenges on or off, or block a player", Options: []OptionSpec{
			{Name: OptSetting, Help: "What to change", Choices: []string{"dms", "challenges", "block", "unblock"}},
			{Name: OptValue, Help: "For dms and challenges", Choices: []string{"on", "off"}},
			{Name: OptPlayer, Help: "For block and unblock", People: 1},
		}},
		{Name: CmdForget, Help: "Erase your data"},
		{Name: CmdHelp, Help: "List the commands"},
	}},
	{Root: Admin, Help: "Manage Handplay on this server", AdminOnly: true, Commands: []CommandSpec{
		{Name: CmdSet, Help: "Set a house rule", Options: []OptionSpec{
			scopeOption,
			{Name: OptRule, Help: "Which rule", Required: true, Completes: true},
			{Name: OptValue, Help: "Its new value", Required: true, Completes: true, Rest: true},
		}},
		{Name: CmdReset, Help: "Put house rules back to their defaults", Options: []OptionSpec{
			scopeOption,
			{Name: OptRule, Help: "Which rule; every one if left out", Completes: true, Rest: true},
		}},
		{Name: CmdChannels, Help: "Limit games to some channels: add or remove this one, or allow all", Options: []OptionSpec{
			{Name: OptChange, Help: "Add or remove this channel, or allow all", Choices: []string{"add", "remove", "all"}},
		}},
		{Name: CmdEnd, Help: "End a stuck match or event", Options: []OptionSpec{
			{Name: OptID, Help: "The id at the foot of its board", Required: true, Rest: true},
		}},
		{Name: CmdVoid, Help: "Strike out one result, or all of a player's", Options: []OptionSpec{
			{Name: OptID, Help: "The id at the foot of the match's board", Rest: true},
			{Name: OptPlayer, Help: "Whose results", People: 1},
		}},
		{Name: CmdRemove, Help: "Take a player off the leaderboards, or put them back", Options: []OptionSpec{
			{Name: OptPlayer, Help: "Which player", Required: true, People: 1},
		}},
		{Name: CmdSeason, Help: "End this season and start a new one"},
		{Name: CmdExport, Help: "Get the results and standings as CSV"},
		{Name: CmdLog, Help: "See what admins have changed"},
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

// Usage spells the command with its options, the optional ones in brackets.
func (c CommandSpec) Usage(root Root) string {
	usage := "/" + string(root) + " " + string(c.Name)
	for _, option := range c.Options {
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
