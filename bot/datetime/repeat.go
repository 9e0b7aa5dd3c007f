package datetime

import (
	"math/bits"
	"slices"
	"strings"
	"time"

	"handplay/games"
)

// Weekdays is a set, with a bit for each time.Weekday.
type Weekdays uint8

// Workdays is Monday to Friday.
const Workdays Weekdays = 0b0111110

// weekdaysBetween includes both ends, and may run over a weekend.
func weekdaysBetween(first, last time.Weekday) Weekdays {
	set := Weekdays(1) << last
	for day := first; day != last; day = (day + 1) % 7 {
		set |= 1 << day
	}
	return set
}

// Has reports whether a day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&(1<<day) != 0 }

// List gives the days in order, from Monday.
func (w Weekdays) List() (days []time.Weekday) {
	for n := time.Monday; n <= 7; n++ {
		if w.Has(n % 7) {
			days = append(days, n%7)
		}
	}
	return days
}

func (w Weekdays) several() bool { return bits.OnesCount8(uint8(w)) > 1 }

// firstFrom returns the first of these days from a date on. The empty set allows any day.
func (w Weekdays) firstFrom(date time.Time) time.Time {
	for w != 0 && !w.Has(date.Weekday()) {
		date = date.AddDate(0, 0, 1)
	}
	return date
}

// Repeat says when something comes again. The zero value is never.
type Repeat struct {
	// Days is the step from one start to the next.
	Days int
	// On lists the only days that count, unless it is empty.
	On Weekdays
}

// The repeats that name no days.
var (
	Daily  = Repeat{Days: 1}
	Weekly = Repeat{Days: 7}
)

// Next returns the first repeat of a wall-clock time that comes after a moment, in that moment's zone.
// Where the clocks skip that time it starts as much later, and the repeats after it do not move.
func (r Repeat) Next(wall, after time.Time) (nextWall, at time.Time) {
	for !at.After(after) {
		wall = r.On.firstFrom(wall.AddDate(0, 0, r.Days))
		at = Moment(wall, after.Location())
	}
	return wall, at
}

// String spells a repeat as ReadRepeat reads it.
func (r Repeat) String() string {
	switch {
	case r.Days == 0:
		return games.Off
	case r == Weekly:
		return "weekly"
	case r == Daily:
		return "daily"
	case r.On == Workdays:
		return "weekdays"
	}
	var names []string
	for _, day := range r.On.List() {
		names = append(names, strings.ToLower(day.String()[:3]))
	}
	return strings.Join(names, ",")
}

// ReadRepeat reads off, daily, weekly, weekdays, or days such as "mon,thu" and "mon-fri". Like every rule's value, it is in English.
func ReadRepeat(typed string) (Repeat, bool) {
	if slices.Contains([]string{games.Off, "no", "none", "never", "once"}, strings.ToLower(typed)) {
		return Repeat{}, true
	}
	// A repeat is a start with no time of day, so it is given one.
	all := parse(english, dictionaries()[english].tokens(pieces(typed+" 12:00")))
	if len(all) != 1 {
		return Repeat{}, false
	}
	switch p := all[0]; {
	case p.day != 0 || p.hasDay || p.next || p.periods[0] != 0:
		return Repeat{}, false
	case p.weekdays != 0:
		return Repeat{Days: 1, On: p.weekdays}, true
	case p.daily:
		return Daily, true
	default:
		return Weekly, p.repeats
	}
}

// WallClock is what the clocks of a time's zone read, as if that were UTC.
func WallClock(at time.Time) time.Time {
	_, offset := at.Zone()
	return at.UTC().Add(time.Duration(offset) * time.Second)
}

// Moment is when a zone's clocks first read wall, or would have had they not been changed.
func Moment(wall time.Time, zone *time.Location) time.Time {
	moments, _ := momentsOf(wall, zone)
	return moments[0]
}

// momentsOf returns when a zone's clocks read wall, which is twice if they go back over it.
// If they skip it, that is when they would have.
func momentsOf(wall time.Time, zone *time.Location) (moments []time.Time, skipped bool) {
	under := func(near time.Time) time.Time { return wall.Add(near.Sub(WallClock(near.In(zone)))).In(zone) }
	before, after := under(wall.Add(-day)), under(wall.Add(day))
	for _, at := range slices.CompactFunc([]time.Time{before, after}, time.Time.Equal) {
		if WallClock(at).Equal(wall) {
			moments = append(moments, at)
		}
	}
	if moments == nil {
		return []time.Time{before}, true
	}
	return moments, false
}
