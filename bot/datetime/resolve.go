package datetime

import (
	"slices"
	"time"
)

// dawn ends the hours that people count to the night before.
const dawn = 5 * time.Hour

// resolve adds the starts that some parts can mean in a zone.
func (f *findings) resolve(p parts, in typedZone) {
	repeat := f.repeatOf(p)
	for _, zone := range in.locations(f.Now.Location()) {
		now := WallClock(f.Now.In(zone))
		today := now.Truncate(day)
		dates, agree := p.dates(today)
		if !p.clock.given && agree && len(dates) > 0 {
			f.days = append(f.days, dates[0])
		}
		for _, clock := range p.clocks() {
			for _, wall := range p.walls(dates, clock, now, repeat) {
				f.addWall(wall, zone, in, repeat)
			}
		}
	}
	// Two days for one start may be a repeat, or a slip.
	f.unsure = f.unsure || p.clock.given && (in.obscure || p.weekdays.several() && !p.repeats)
}

func (f *findings) repeatOf(p parts) Repeat {
	switch {
	case p.weekdays.several():
		return Repeat{Days: 1, On: p.weekdays}
	case p.daily && p.weekdays == 0:
		return Daily
	case p.repeats:
		return Weekly
	}
	return f.Repeat
}

// dates returns the days that the parts name outright, and whether the parts agree on them.
// A weekday alone names none, since the time of day decides its week.
func (p parts) dates(today time.Time) (dates []time.Time, agree bool) {
	if p.day != 0 {
		dates = append(dates, p.calendarDate(today))
	}
	if p.hasDay || p.this && p.day == 0 && p.weekdays == 0 {
		dates = slices.Compact(append(dates, today.AddDate(0, 0, p.daysAhead)))
	}
	switch {
	case slices.ContainsFunc(dates, time.Time.IsZero):
		return dates[:0:0], false
	case p.weekdays == 0:
	case len(dates) > 0 && !p.weekdays.Has(dates[0].Weekday()):
		return append(dates, p.weekdays.firstFrom(today)), false
	case len(dates) == 0 && p.next:
		// It is the first to come, or the one in next week, which starts on Sunday or on Monday.
		sunday := weekdaysBetween(time.Sunday, time.Sunday).firstFrom(today.Add(day))
		monday := weekdaysBetween(time.Monday, time.Monday).firstFrom(today.Add(day))
		return []time.Time{p.weekdays.firstFrom(today.Add(day)), p.weekdays.firstFrom(sunday), p.weekdays.firstFrom(monday)}, true
	case len(dates) == 0 && !p.clock.given:
		return []time.Time{p.weekdays.firstFrom(today)}, true
	}
	if len(dates) == 0 && !p.clock.given {
		return []time.Time{today.Add(day)}, true
	}
	return dates, len(dates) <= 1
}

// calendarDate is zero for a day that the calendar lacks. A missing year is this one, unless that was long ago.
func (p parts) calendarDate(today time.Time) time.Time {
	const buddhistEra = 543
	year, month := p.year, time.Month(p.month)
	in := func(year int) time.Time { return time.Date(year, month, p.day, 0, 0, 0, 0, time.UTC) }
	switch {
	case month == 0:
		date := today
		for date.Day() != p.day {
			date = date.Add(day)
		}
		return date
	case year == 0 && today.Sub(in(today.Year())) > maxDays*day:
		year = today.Year() + 1
	case year == 0:
		year = today.Year()
	case year < 100:
		year += 2000
	case year > 2500:
		year -= buddhistEra
	}
	if date := in(year); date.Day() == p.day {
		return date
	}
	return time.Time{}
}

// clocks returns each time of day that the parts could be.
func (p parts) clocks() (clocks []time.Duration) {
	if !p.clock.given {
		return nil
	}
	// People stretch "evening" by some hours, but an hour on the 24-hour clock must fit.
	hours, stretch := []int{p.clock.hour}, 1
	if !p.clock.fixed || p.periods[0] != 0 && p.clock.hour <= 12 {
		hours, stretch = []int{p.clock.hour % 12, p.clock.hour%12 + 12}, 4
	}
	for _, within := range []int{0, stretch} {
		for _, hour := range hours {
			if !slices.ContainsFunc(p.periods[:], func(period hourSet) bool { return period != 0 && !period.near(hour, within) }) {
				clocks = append(clocks, time.Duration(hour)*time.Hour+time.Duration(p.clock.minute)*time.Minute)
			}
		}
		if clocks != nil {
			break
		}
	}
	return clocks
}

// walls returns what the clocks could read at the start. With no date, it is the first such time to come.
func (p parts) walls(dates []time.Time, clock time.Duration, now time.Time, repeat Repeat) (walls []time.Time) {
	if dates == nil {
		allowed := p.weekdays
		if allowed == 0 {
			allowed = repeat.On
		}
		date := allowed.firstFrom(now.Truncate(day))
		if !date.Add(clock).After(now) && (p.weekdays == 0 || !p.atNight(clock)) {
			date = allowed.firstFrom(date.Add(day))
		}
		if p.weekdays == 0 {
			return []time.Time{date.Add(clock)}
		}
		dates = []time.Time{date}
	}
	for _, date := range dates {
		wall := date.Add(clock)
		// "Friday night at one" is on Saturday to most people, but not to all.
		if p.atNight(clock) {
			walls = append(walls, wall.Add(day))
		}
		if !p.atNight(clock) || wall.After(now) {
			walls = append(walls, wall)
		}
	}
	return walls
}

// atNight reports whether a time is in the small hours, and was called night and not morning.
func (p parts) atNight(clock time.Duration) bool {
	return clock < dawn && slices.ContainsFunc(p.periods[:], func(period hourSet) bool { return period != 0 && !period.near(7, 0) })
}

// addWall adds the moments at which a zone's clocks read wall.
func (f *findings) addWall(wall time.Time, zone *time.Location, typed typedZone, repeat Repeat) {
	moments, skipped := momentsOf(wall, zone)
	if skipped {
		f.skipped = wall
	}
	for _, at := range moments {
		start := Start{At: at, Wall: wall, OwnZone: zone != f.Now.Location(), Repeat: repeat}
		f.starts = append(f.starts, start)
		// In summer, some who say EST mean it, and most mean New York's clocks.
		if _, offset := at.Zone(); typed.offset != nil && zone.String() == typed.places[0] && offset != *typed.offset {
			f.addWall(wall, Zone(offsetName(*typed.offset)), typedZone{}, repeat)
		}
	}
}
