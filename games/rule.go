package games

// Settings maps a rule's name to its value in canonical spelling.
type Settings map[string]string

// RuleKind says which values a rule takes.
type RuleKind int

// The kinds of rule.
const (
	Choice   RuleKind = iota // one of Choices
	Toggle                   // "on" or "off"
	Number                   // from Min to Max
	Duration                 // from Min to Max seconds, spelt so that time.ParseDuration reads it
	FreeText                 // one line of at most Max characters
	Worded                   // whatever Read accepts, as Takes tells; Choices are examples
)

// Rule declares a house rule. Parsing, checking, autocomplete, forms and the
// manual all come from it.
type Rule struct {
	Name     string
	Label    MessageID // its name in a menu, of at most 30 characters
	Help     MessageID // one sentence of at most 100 characters
	Kind     RuleKind
	Choices  []string
	Min, Max int
	Default  string
	Read     func(typed string) (canonical string, err error)
	Takes    MessageID
}
