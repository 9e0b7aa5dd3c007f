package match

import (
	"time"

	"handplay/bot/rules"
	"handplay/store"
)

// hours is when the match's clock runs, and its players may be notified.
func (m *Match) hours() rules.Hours {
	if m.Terms.Hours == "" {
		return rules.Hours{}
	}
	return rules.HoursOf(m.Terms.Hours, m.Terms.Zone)
}

// after returns when the clock, if it starts at a time, has run so long.
func (m *Match) after(start store.Time, run time.Duration) store.Time {
	return store.TimeOf(m.hours().Add(start.Time(), run))
}

// left is how long a running clock has yet to run.
func (m *Match) left(now store.Time) time.Duration {
	return m.hours().Between(now.Time(), m.Deadline.Time())
}

func (m *Match) outOfHours(now store.Time) bool { return m.after(now, 0) > now }

// callAt is when the awaited are next to hear of a running clock, or its deadline if that is sooner.
func (m *Match) callAt() store.Time {
	switch {
	case m.Reminded && !m.AfterHours:
		return m.Deadline
	case m.Terms.Hours != "":
		return min(m.NotifyAt, m.Deadline)
	}
	return m.Deadline.Add(-m.Terms.Clock / 2)
}

// planCall finds the first moment within the hours at which a turn that began outside them can be announced, or else when half the clock is left.
func (m *Match) planCall(now store.Time) {
	switch {
	case m.Terms.Hours == "":
	case m.AfterHours:
		m.NotifyAt = m.after(now, 0)
	default:
		m.NotifyAt = m.after(m.after(now, max(0, m.left(now)-m.Terms.Clock/2)), 0)
	}
}

// call tells the awaited of their turn, or reminds them, unless the hours have closed since that fell due.
func (m *Match) call(now store.Time) {
	switch {
	case m.outOfHours(now):
	case m.AfterHours:
		m.AfterHours = false
		m.callAwaited(store.PingTurn)
	default:
		m.Reminded = true
		m.callAwaited(store.PingReminder)
	}
	m.planCall(now)
}
