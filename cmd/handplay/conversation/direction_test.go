package conversation

import (
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/cmd/internal/driver"
)

// service is a stage with other servers, other roles and things that go wrong.
type service interface {
	demote(who string)
	nickname(who, name string)
	absent(who string)
	editDM(who, text string)
	deleteMessage(m *message)
	deleteChannel()
	archiveChannel()
	denyPosting()
	// refuseEdit takes a code for each platform, and uses its own.
	refuseEdit(codes []string)
	// redeliver sends the last input again, and returns once the adapter has dealt with it.
	redeliver()
	removeBot()
	// outage makes the present server unreachable, and silence the sockets, until the function that they return is called.
	outage() (end func())
	silence() (end func())
	refusedCalls() int
}

// stageAs fails a script that asks a platform for what cannot happen there.
func stageAs[Stage any](w *world) Stage {
	s, ok := w.stage.(Stage)
	if !ok {
		w.fail("that cannot happen on %s", w.platform)
	}
	return s
}

func (w *world) service() service { return stageAs[service](w) }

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
func (w *world) direct(text string, noteStore bool) {
	verb, rest, _ := strings.Cut(text, " ")
	first, others, _ := strings.Cut(rest, " ")
	switch verb {
	case "keep":
		w.kept[first] = w.one(others)
	case "pace":
		w.pace = w.duration(rest)
	case "sent-ago":
		w.sentAgo.Store(int64(w.duration(rest)))
	case "in":
		w.here = place{first, others}
	case "name":
		w.stage.shape(first, driver.Persona{Name: others})
	case "client":
		w.stage.shape(first, driver.Persona{Locale: others})
	case "community":
		stageAs[*discordStage](w).speak(rest)
	case "bot":
		w.stage.shape(rest, driver.Persona{Bot: true})
	case "dms-closed":
		w.stage.shape(rest, driver.Persona{DMsClosed: true})
	case "not-admin":
		w.service().demote(rest)
	case "integrations":
		stageAs[*discordStage](w).changeMember(rest, func(m *discordtest.Member) { m.Overridden = true })
	case "read-only":
		stageAs[*discordStage](w).changeMember(rest, func(m *discordtest.Member) { m.Denied = discordtest.SendMessages })
	case "nickname":
		w.service().nickname(first, others)
	case "absent":
		w.service().absent(rest)
	case "deny-posting":
		w.service().denyPosting()
	case "installs", "without-bot", "deny-external-apps", "private-channel":
		stageAs[*discordStage](w).directGuests(verb, rest)
	case "refuse-edit":
		w.service().refuseEdit(strings.Fields(rest))
	case "silence":
		w.endSilence = w.service().silence()
	case "stray":
		w.keepStray(rest)
	case "edit-dm":
		w.speaker = first
		w.speak("! "+text, noteStore, func() { w.service().editDM(first, others) })
	default:
		w.begin("! " + text)
		w.happen(verb, rest)
		w.catchUp()
	}
}

func (w *world) keepStray(name string) {
	boards := filter(w.history, func(m *message) bool { return m.posted && m.isBoard() })
	if len(boards) == 0 {
		w.fail("no board has been posted")
	}
	w.kept[name] = stageAs[*slackStage](w).stray(boards[len(boards)-1])
	w.display(w.kept[name])
}

// happen follows a direction that the bot may react to.
func (w *world) happen(verb, rest string) {
	switch verb {
	case "delete":
		w.service().deleteMessage(w.one(rest))
	case "delete-channel":
		w.service().deleteChannel()
	case "archive-channel":
		w.service().archiveChannel()
	case "redeliver":
		w.service().redeliver()
	case "remove-bot":
		w.service().removeBot()
	case "outage":
		end := w.service().outage()
		w.wait(w.duration(rest))
		end()
	case "speak":
		w.endSilence()
	case "skew":
		w.service()
		w.stop()
		w.skew.Add(int64(w.duration(rest)))
		w.restart(w.duration(rest))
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
