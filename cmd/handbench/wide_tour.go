package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"handplay/adapters/console"
	"handplay/bot/chat"
)

// stage is a platform, its cast and the bot that serves them. Everyone is an admin.
type stage interface {
	history(size) history
	serve(ctx context.Context, b *bench, dir string) error
	// moveOn takes the cast to another channel, if there are any, as posts to one are paced.
	moveOn()
	run(who person, command string, options []option) (acknowledged, error)
	sendDM(who person, text string) (acknowledged, error)
	close(ctx context.Context) error
}

// acknowledged waits for an input's first answer, and returns the time to it. It is nil where a platform asks for none.
type acknowledged func(context.Context) (time.Duration, error)

// option is a command's option: some text, or else a person.
type option struct {
	name, text string
	person     person
}

func arg(name, text string) option       { return option{name: name, text: text} }
func who(name string, who person) option { return option{name: name, person: who} }

// typedCommand spells a command as it is typed on Slack and in the console.
func typedCommand(command string, options []option) string {
	line := "/" + command
	for _, o := range options {
		if o.text == "" {
			o.text = "@" + o.person.String()
		}
		line += " " + o.text
	}
	return line
}

// firstAnswer names the readings of the time that the platforms limit to 3 seconds.
const firstAnswer = "first answer"

// tour takes one step at a time, and times it up to the words that it should show. After a fault it takes no more.
type tour struct {
	ctx      context.Context
	bench    *bench
	dir      string
	stage    stage
	history  history
	feed     *feed
	readings *readings

	sceneStart int
	sent       [cast][]time.Time
	err        error
}

func (t *tour) scene() {
	t.stage.moveOn()
	t.sceneStart = t.feed.end()
}

// pace keeps a person within the bot's limit of 20 inputs in 10 seconds.
func (t *tour) pace(who person) error {
	const inputs, window = 19, 10 * time.Second
	if sent := t.sent[who]; len(sent) >= inputs {
		if err := sleep(t.ctx, time.Until(sent[len(sent)-inputs].Add(window))); err != nil {
			return err
		}
	}
	t.sent[who] = append(t.sent[who], time.Now())
	return t.feed.quiet(t.ctx, 10*time.Millisecond)
}

// step times an input under a name. With no name it only takes it.
func (t *tour) step(name string, who person, want string, send func() (acknowledged, error)) {
	if t.err == nil {
		t.err = t.pace(who)
	}
	if t.err != nil {
		return
	}
	from, began := t.feed.end(), time.Now()
	ack, err := send()
	if err == nil && ack != nil {
		var took time.Duration
		took, err = ack(t.ctx)
		t.readings.add(firstAnswer, took)
	}
	var answer sight
	if err == nil {
		answer, err = t.await(from, who, want)
	}
	if err != nil {
		t.err = fmt.Errorf("%s, on the way to %q: %w", name, want, err)
	} else if name != "" {
		t.readings.add(name, answer.at.Sub(began))
	}
}

// await returns the first thing that a person sees with some words in it.
func (t *tour) await(from int, who person, want string) (answer sight, err error) {
	var last string
	err = t.feed.wait(t.ctx, from, func(sights []sight) bool {
		return slices.ContainsFunc(sights, func(s sight) bool {
			if s.seenBy(who) {
				answer, last = s, s.text
			}
			return s.seenBy(who) && strings.Contains(s.text, want)
		})
	})
	if err != nil {
		err = fmt.Errorf("%w; the last that they saw was:\n%s", err, last)
	}
	return answer, err
}

// see waits, untimed, until the scene has shown a person some words.
func (t *tour) see(who person, want string) (seen sight) {
	if t.err == nil {
		seen, t.err = t.await(t.sceneStart, who, want)
	}
	return seen
}

func (t *tour) run(name string, who person, want, command string, options ...option) {
	t.step(name, who, want, func() (acknowledged, error) { return t.stage.run(who, command, options) })
}

func (t *tour) sendDM(name string, who person, want, text string) {
	t.step(name, who, want, func() (acknowledged, error) { return t.stage.sendDM(who, text) })
}

func (t *tour) press(name string, who person, want, label string) {
	t.pressIn(false, name, who, want, label)
}

// pressIn presses the scene's newest button with a label, in the person's DM or outside it, once there is one.
func (t *tour) pressIn(direct bool, name string, who person, want, label string) {
	if typist, ok := t.stage.(*consoleStage); ok {
		t.step(name, who, want, func() (acknowledged, error) { return typist.enter(who, direct, "["+label+"]") })
		return
	}
	var on sight
	var button chat.Button
	offered := func(sights []sight) bool {
		superseded := map[string]bool{}
		for _, on = range slices.Backward(sights) {
			if !superseded[on.key] && on.seenBy(who) && on.direct == direct {
				var err error
				if _, button, err = console.FindButton([][]chat.Button{on.buttons}, label); err == nil {
					return true
				}
			}
			superseded[on.key] = true
		}
		return false
	}
	if t.err == nil && t.feed.wait(t.ctx, t.sceneStart, offered) != nil {
		t.err = fmt.Errorf("%s: no button %q was offered", name, label)
	}
	t.step(name, who, want, func() (acknowledged, error) { return on.press(who, button) })
}
