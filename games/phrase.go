package games

import "time"

// MessageID names a message in the bot's catalogue. A game's own start with its ID and a dot.
type MessageID string

// Phrase is a fact with no words yet: a whole message, and the values that it speaks of.
type Phrase struct {
	ID   MessageID
	Args Args
}

// Args holds a message's values by name. The Int called Count picks its plural form.
type Args map[string]Value

// Value is something that a message can speak of: a Seat, a Phrase or one of the types below.
type Value interface{ IsValue() }

type (
	// Int is a whole number.
	Int int
	// Ordinal is a place in an order, counted from 1.
	Ordinal int
	// Percent is a probability, from 0 to 1.
	Percent float64
	// Period is a length of time, in whole seconds.
	Period time.Duration
	// Literal is the same in every language: a name, a rule, symbols or what someone wrote.
	Literal string
	// Quoted is one line that someone typed, to be shortened and put in quotation marks.
	Quoted string
	// Icon is a small picture: the bot's own art of that Name where a platform has it, and otherwise Emoji.
	// It always stands beside a word or a digit.
	Icon struct{ Name, Emoji string }
	// List is several values in a row.
	List struct {
		Join  Join
		Items []Value
	}
)

// Join names the messages that stand between a List's items, and before its last.
type Join struct{ Between, Last MessageID }

// The ways to join a list.
var (
	And       = Join{"format.comma", "format.and"}
	Or        = Join{"format.comma", "format.or"}
	Commas    = Join{"format.comma", "format.comma"}
	Arrows    = Join{"format.arrow", "format.arrow"}
	Facts     = Join{"format.dot", "format.dot"}
	Sentences = Join{"format.space", "format.space"}
)

// Of makes a list of the items.
func (j Join) Of(items ...Value) List { return List{j, items} }

// ListOf makes a list of values of one type.
func ListOf[Item Value](join Join, items []Item) List {
	list := List{join, make([]Value, len(items))}
	for i, item := range items {
		list.Items[i] = item
	}
	return list
}

// Literals makes a list of texts.
func Literals(join Join, texts []string) List {
	list := List{join, make([]Value, len(texts))}
	for i, text := range texts {
		list.Items[i] = Literal(text)
	}
	return list
}

// IsValue marks each kind of Value.
func (Seat) IsValue()    {}
func (Phrase) IsValue()  {}
func (Int) IsValue()     {}
func (Ordinal) IsValue() {}
func (Percent) IsValue() {}
func (Period) IsValue()  {}
func (Literal) IsValue() {}
func (Quoted) IsValue()  {}
func (Icon) IsValue()    {}
func (List) IsValue()    {}

// Say makes a phrase. Spell the id and the arguments' names out in the call, where a test can check them.
func Say(id MessageID, args Args) Phrase { return Phrase{id, args} }

// Together makes one paragraph of whole sentences.
func Together(sentences ...Phrase) Phrase {
	return Say("format.paragraph", Args{"Sentences": ListOf(Sentences, sentences)})
}

// Quote tidies what someone typed, to be quoted back to them.
func Quote(typed string) Quoted { return Quoted(oneLine(typed)) }

// Refusal says why a move or a setting is not allowed.
type Refusal struct {
	Reason Phrase
	// Offer is the one move that stood among other words. It is for the player to confirm.
	Offer Move

	unknownRule string // as typed
}

// Error is only the reason's id, since its values can give a secret pick away.
func (r *Refusal) Error() string { return string(r.Reason.ID) }

// Refuse makes a *Refusal.
func Refuse(id MessageID, args Args) error { return &Refusal{Reason: Say(id, args)} }
