package chat

// The limits of a menu or a form's field. Each is the lower of Discord's and Slack's.
const (
	// MaxChoices is the most choices that one menu offers, and the most people that it takes.
	MaxChoices = 25
	// MaxChoiceText is the most characters in a choice's label or value.
	MaxChoiceText = 75
)

// Menu is a drop-down list in a card. Choosing from it arrives as a Press on its ID, with Chosen set.
// It stands only in a Private card, a DM or the Home page, since all who see a message share its menus.
type Menu struct {
	ID   ButtonID
	Kind MenuKind
	// Label says what is being chosen, in 1 to 100 characters. Discord and Slack show it only while nothing is chosen.
	Label string
	// Choices are those of a ChoiceMenu: 1 to MaxChoices, each with a value of its own.
	Choices []Choice
	// Chosen is what the menu shows as chosen now. Its values are among the Choices.
	Chosen Selection
	// Most is how many choices or people can be chosen together, up to MaxChoices. Zero means one.
	// A menu that takes several can also be emptied. A ChannelMenu takes one.
	Most int
}

// MenuKind says what a menu lists.
type MenuKind int

// The kinds of menu. The platform itself lists the people and the channels.
const (
	ChoiceMenu MenuKind = iota
	PeopleMenu
	// ChannelMenu lists the server's text channels, including those in which the bot cannot post.
	ChannelMenu
)

// Choice is a value on offer. Label and Value have 1 to MaxChoiceText characters, or to 100 in answer to a Completion.
type Choice struct {
	Label string
	Value string
	// Help explains the choice in one line of at most 100 characters, of which Slack shows MaxChoiceText. It may be empty.
	Help string
}

// Selection is all that is chosen in one menu, and not only what has changed.
// A client can send anything, so the bot checks it as it checks typed text.
type Selection struct {
	Values  []string  // of a ChoiceMenu
	People  []User    // of a PeopleMenu, described as fully as a command's mentions
	Channel ChannelID // of a ChannelMenu; always one of the input's server
}

// Value is the choice in a menu that takes one. It is empty unless there is exactly one, or if s is nil.
func (s *Selection) Value() string {
	if s == nil || len(s.Values) != 1 {
		return ""
	}
	return s.Values[0]
}
