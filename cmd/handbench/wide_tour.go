package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

// firstAnswer names the readings of the time that the platforms limit to 3 seconds.
const firstAnswer = "first answer"

// sign tells the answer that a step should bring. A refusal is private, and has none of the buttons that are asked for.
type sign func(driver.Message) bool

func private(m driver.Message) bool { return m.Reader() != nil }
func public(m driver.Message) bool  { return m.Reader() == nil }

// privately wants a name, a figure or a sign in a private answer.
func privately(part string) sign {
	return func(m driver.Message) bool { return private(m) && m.Shows(part) }
}

func publicly(part string) sign {
	return func(m driver.Message) bool { return public(m) && m.Shows(part) }
}

// tour takes one step at a time, and times it up to what it should show. After a fault it takes no more.
type tour struct {
	ctx      context.Context
	bench    *bench
	dir      string
	stage    stage
	cast     [cast]*driver.Person
	history  history
	feed     *feed
	readings *readings

	room       *driver.Room
	sceneStart int
	sent       [cast][]time.Time
	err        error
}

// scene takes the cast to another channel, as posts to one are paced.
func (t *tour) scene() {
	t.sceneStart = t.feed.end()
	t.room = t.stage.Room(driver.Home, "games-"+strconv.Itoa(t.sceneStart))
}

func (t *tour) offering(action button.Action) sign {
	return func(m driver.Message) bool { return t.stage.offers(m, button.Button{Action: action}) }
}

// sees leaves out other scenes' channels, whose paced writes can come late. The console has no rooms.
func (t *tour) sees(who person, m driver.Message) bool {
	if private(m) {
		return m.Reader().Handle == who.String()
	}
	return t.room == nil || m.Room == t.room
}

// pace keeps a person within the bot's limit of 20 inputs in 10 seconds, and waits until nothing more is being shown.
func (t *tour) pace(who person) (err error) {
	const inputs, window, quiet = 19, 10 * time.Second, 10 * time.Millisecond
	if sent := t.sent[who]; len(sent) >= inputs {
		err = sleep(t.ctx, time.Until(sent[len(sent)-inputs].Add(window)))
	}
	t.sent[who] = append(t.sent[who], time.Now())
	for before := -1; err == nil && before != t.feed.end(); err = sleep(t.ctx, quiet) {
		before = t.feed.end()
	}
	return err
}

// step times an input under a name, and returns its answer. With no name it only takes it.
func (t *tour) step(name string, who person, want sign, send func() (driver.Input, error)) (answer driver.Message) {
	if t.err == nil {
		t.err = t.pace(who)
	}
	if t.err != nil {
		return answer
	}
	next, began := t.feed.end(), time.Now()
	input, err := send()
	if err == nil && input.Acknowledged != nil {
		var took time.Duration
		took, err = input.Acknowledged(t.ctx)
		t.readings.add(firstAnswer, took)
	}
	if err == nil {
		err = t.feed.Until(t.ctx, func() bool {
			for ; next < len(t.feed.messages); next++ {
				if m := t.feed.messages[next]; t.sees(who, m) {
					if answer = m; want(m) {
						return true
					}
				}
			}
			return false
		})
	}
	if err != nil {
		t.err = fmt.Errorf("%s: %w; the last that %s saw was:\n%s", name, err, who, answer.Text)
	} else if name != "" {
		t.readings.add(name, answer.Seen.Sub(began))
	}
	return answer
}

func (t *tour) run(name string, who person, want sign, format string, values ...any) driver.Message {
	return t.step(name, who, want, func() (driver.Input, error) { return t.stage.Run(t.cast[who], t.room, fmt.Sprintf(format, values...)) })
}

func (t *tour) press(name string, who person, want sign, action button.Action) {
	t.pressOn(func(driver.Message) bool { return true }, name, who, want, button.Button{Action: action})
}

// pick presses a move of one turn, on the board or in private.
func (t *tour) pick(where sign, name string, who person, want sign, turn int, move string) {
	t.pressOn(where, name, who, want, button.Button{Action: button.Pick, N: turn, Arg: move})
}

// awaitBoard waits for the scene to show a board of a person's, since a move that is typed sooner is not played.
func (t *tour) awaitBoard(who person) {
	if _, inOrder := t.stage.(*consoleStage); inOrder {
		return // the console shows all that one line does before it reads the next
	}
	theirs := func(m driver.Message) bool {
		return public(m) && t.offering(button.Pick)(m) && slices.Contains(playerNames.FindAllString(m.Text, -1), who.String())
	}
	shown := func() bool { return slices.ContainsFunc(t.feed.messages[t.sceneStart:], theirs) }
	if t.err == nil && t.feed.Until(t.ctx, shown) != nil {
		t.err = fmt.Errorf("%s was shown no board", who)
	}
}

// pressOn presses the scene's newest such button, once there is one.
func (t *tour) pressOn(where sign, name string, who person, want sign, wanted button.Button) {
	on := t.newest(name, who, string(wanted.Encode()), func(m driver.Message) bool { return where(m) && t.stage.offers(m, wanted) })
	t.step(name, who, want, func() (driver.Input, error) { return t.stage.press(t.cast[who], on, wanted) })
}

// tap presses the scene's newest button whose label ends so.
func (t *tour) tap(name string, who person, want sign, label string) {
	t.choose(name, who, want, label, "")
}

// choose answers the scene's newest menu with that label, as the console takes an answer.
func (t *tour) choose(name string, who person, want sign, label, answer string) {
	on := t.newest(name, who, label, func(m driver.Message) bool { return t.stage.hasLabel(m, label) })
	t.step(name, who, want, func() (driver.Input, error) { return t.stage.use(t.cast[who], on, label, answer) })
}

// openForm is choose, or with no answer tap, for what opens a form.
func (t *tour) openForm(name string, who person, label, answer string) {
	on := t.newest(name, who, label, func(m driver.Message) bool { return t.stage.hasLabel(m, label) })
	t.step(name, who, privately(formSign), func() (driver.Input, error) {
		input, err := t.stage.use(t.cast[who], on, label, answer)
		if err != nil {
			return input, err
		}
		return input, t.stage.awaitForm(t.ctx, t.cast[who])
	})
}

// answers are what is entered in a form, by each field's label.
type answers map[string]string

// submit fills in the open form, and sends it by the button with that label.
func (t *tour) submit(name string, who person, want sign, label string, entered answers) {
	t.step(name, who, want, func() (driver.Input, error) { return t.stage.submit(t.cast[who], label, entered) })
}

// newest returns the scene's newest message that offers a person a control, once there is one.
func (t *tour) newest(name string, who person, control string, offers sign) (on driver.Message) {
	offered := func() bool {
		superseded := map[string]bool{}
		for _, on = range slices.Backward(t.feed.messages[t.sceneStart:]) {
			if !superseded[on.ID] && t.sees(who, on) && offers(on) {
				return true
			}
			superseded[on.ID] = true
		}
		return false
	}
	if t.err == nil && t.feed.Until(t.ctx, offered) != nil {
		t.err = fmt.Errorf("%s: nothing like %s was offered", name, control)
	}
	return on
}
