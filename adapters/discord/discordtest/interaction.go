package discordtest

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	answerDeadline = 3 * time.Second
	tokenLife      = 15 * time.Minute
	tokenPrefix    = "aW50ZXJhY3Rpb246" // How Discord's own tokens begin.
)

type interactionKind int

const (
	kindCommand      interactionKind = 2
	kindComponent    interactionKind = 3
	kindAutocomplete interactionKind = 4
	kindSubmission   interactionKind = 5
)

// The message types of a reply to a press, a slash command and a menu command.
const (
	replyToPress = 19
	replyToSlash = 20
	replyToMenu  = 23
)

// AnswerType is an interaction callback type.
type AnswerType int

// The callback types.
const (
	Reply          AnswerType = 4
	DeferredReply  AnswerType = 5
	DeferredUpdate AnswerType = 6
	Update         AnswerType = 7
	Suggestions    AnswerType = 8
	Modal          AnswerType = 9
)

var fittingAnswers = map[interactionKind][]AnswerType{
	kindCommand:      {Reply, DeferredReply, Modal},
	kindComponent:    {Reply, DeferredReply, DeferredUpdate, Update, Modal},
	kindAutocomplete: {Suggestions},
	kindSubmission:   {Reply, DeferredReply, DeferredUpdate, Update},
}

// Answer is the first answer to an interaction.
type Answer struct {
	Type    AnswerType
	Latency time.Duration
	// Message is the reply, its placeholder or the pressed message, just after the answer.
	Message Message
	Choices []Choice
}

// Interaction is a command, press, choice, submitted form or autocomplete request that was sent to the bot.
type Interaction struct {
	ID      ID
	User    *User
	Channel *Channel

	kind      interactionKind
	replyKind int
	sent      time.Time
	event     []byte
	disturbed bool
	usedUp    bool // by a rejected callback
	installer *User
	followUps int
	pressed   *post
	original  *post
	replies   []*post
	answer    Answer
	answered  chan struct{}
}

// ErrNoAnswer is Discord's "The application did not respond".
var ErrNoAnswer = errors.New("the application did not respond within 3 seconds")

// Token is the secret with which the bot answers.
func (i *Interaction) Token() string { return tokenPrefix + i.ID.String() }

// Wait returns the first answer, or ErrNoAnswer once none can come.
func (i *Interaction) Wait(ctx context.Context) (Answer, error) {
	s, err := i.User.server, ErrNoAnswer
	deadline := time.NewTimer(answerDeadline - time.Since(i.sent))
	defer deadline.Stop()
	select {
	case <-i.answered:
	case <-deadline.C:
	case <-ctx.Done():
		err = ctx.Err()
	case <-s.closed:
		err = ErrClosed
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if i.answer.Type == 0 {
		return Answer{}, err
	}
	return i.answer, nil
}

// Replies is the messages that the interaction's reply and follow-ups made, as they are now.
func (i *Interaction) Replies() []Message {
	i.User.server.mu.Lock()
	defer i.User.server.mu.Unlock()
	return standing(i.replies)
}

// Redeliver sends the same event again. It panics in a load run, which keeps no events.
func (i *Interaction) Redeliver() {
	s := i.User.server
	if s.options.Load {
		panic("discordtest: Redeliver in a load run")
	}
	s.mu.Lock()
	defer s.unlock()
	i.disturbed = true
	s.dispatch(i.Channel.Guild, 0, "INTERACTION_CREATE", func() []byte { return i.event })
}

// Press presses the button with that label or caption, if it is on the message now and enabled.
func (u *User) Press(m Message, label string) (*Interaction, error) {
	m = m.Latest()
	switch button, ok := m.Button(label); {
	case !ok || m.Deleted || m.Dismissed:
		return nil, fmt.Errorf("message %d has no button %q", m.ID, label)
	case button.Disabled || button.CustomID == "":
		return nil, fmt.Errorf("the button %q is disabled or a link", label)
	default:
		return u.PressID(m, button.CustomID)
	}
}

// PressID sends a press with any custom id, as a client that shows an older message would.
func (u *User) PressID(m Message, customID string) (*Interaction, error) {
	if m.OnlyFor != nil && m.OnlyFor != u {
		return nil, fmt.Errorf("%s cannot see message %d", u.Username, m.ID)
	}
	data := fmt.Appendf(nil, `{"component_type":2,"custom_id":%s}`, encode(customID))
	u.server.mu.Lock()
	defer u.server.unlock()
	return u.interact(m.interaction(), data)
}

func (m Message) interaction() *Interaction {
	return &Interaction{Channel: m.Channel, kind: kindComponent, replyKind: replyToPress, pressed: m.post, installer: m.installer}
}

func (u *User) interact(i *Interaction, data []byte) (*Interaction, error) {
	s, c := u.server, i.Channel
	switch g := c.Guild; {
	case c.gone() || !c.shownTo(u):
		return nil, fmt.Errorf("%s cannot see channel %d", u.Username, c.ID)
	case c.lacksBot() && i.installer == nil, g != nil && g.unavailable:
		return nil, fmt.Errorf("the application is not available to %s in channel %d", u.Username, c.ID)
	case c.thread.Archived && c.thread.Locked:
		return nil, fmt.Errorf("the thread %s is archived and locked", c.Name)
	}
	c.thread.Archived = false
	i.ID, i.User, i.sent, i.answered = s.nextID(), u, time.Now(), make(chan struct{})
	s.interactions.put(i.ID, i)
	event := i.wire(data)
	if !s.options.Load {
		i.event = event
	}
	i.disturbed = !s.dispatch(c.Guild, 0, "INTERACTION_CREATE", func() []byte { return event }) || s.silent
	return i, nil
}
