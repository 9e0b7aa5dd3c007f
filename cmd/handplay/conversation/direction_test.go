package conversation

import (
	"strings"
	"time"
)

// service is a stage with other servers, other roles and things that go wrong.
type service interface {
	demote(who string)
	deleteMessage(m *message)
	deleteChannel()
	denyPosting()
	// redeliver sends the last input again, and returns once the adapter has dealt with it.
	redeliver()
	removeBot()
	// outage makes the present server unreachable until the function that it returns is called.
	outage() (end func())
	refusedCalls() int
}

func (w *world) service() service {
	s, ok := w.stage.(service)
	if !ok {
		w.fail("that cannot happen on %s", w.platform)
	}
	return s
}

func (w *world) duration(text string) time.Duration {
	length, err := time.ParseDuration(text)
	w.must(err)
	return length
}

func (w *world) one(subject string) *message {
	found := w.subject(subject)
	if len(found) != 1 {
		w.fail("%s names %d messages", subject, len(found))
	}
	return found[0]
}

// direct follows a "!" line.
func (w *world) direct(text string) {
	verb, rest, _ := strings.Cut(text, " ")
	first, others, _ := strings.Cut(rest, " ")
	switch verb {
	case "keep":
		w.kept[first] = w.one(others)
	case "pace":
		w.pace = w.duration(rest)
	case "in":
		w.here = place{first, others}
	case "name":
		w.personas[first] = persona{name: others}
	case "bot":
		w.personas[rest] = persona{bot: true}
	case "dms-closed":
		w.personas[rest] = persona{dmsClosed: true}
	case "not-admin":
		w.service().demote(rest)
	case "deny-posting":
		w.service().denyPosting()
	default:
		w.begin("! " + text)
		w.happen(verb, rest)
		w.catchUp()
	}
}

// happen follows a direction that the bot may react to.
func (w *world) happen(verb, rest string) {
	switch verb {
	case "delete":
		w.service().deleteMessage(w.one(rest))
	case "delete-channel":
		w.service().deleteChannel()
	case "redeliver":
		w.service().redeliver()
	case "remove-bot":
		w.service().removeBot()
	case "outage":
		end := w.service().outage()
		w.wait(w.duration(rest))
		end()
	case "restart":
		w.restart(0)
	case "down":
		w.restart(w.duration(rest))
	case "killed-after":
		w.process.doomed.Store(true)
		w.send(rest)
		w.settle()
		if !w.process.dead.Load() {
			w.fail("the line was not answered")
		}
		w.restart(0)
	case "together":
		for line := range strings.SplitSeq(rest, " | ") {
			w.send(line)
		}
	default:
		w.fail("that is no direction")
	}
}

func (w *world) restart(down time.Duration) {
	w.stop()
	w.elapsed.Add(int64(down))
	w.start()
}
