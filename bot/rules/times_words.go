package rules

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"handplay/games"
)

var (
	isoDate = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|\b)`)
	// A date with dots has its day first, and a second dot that tells it from a time.
	dottedDate  = regexp.MustCompile(`\b(\d\d?)\.(\d\d?)\.(\d{4}|\d\d\b)?`)
	slashedDate = regexp.MustCompile(`\b(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?\b`)
	dayMonth    = regexp.MustCompile(`(?:^| )(\d\d?)(?:st|nd|rd|th|\.)? ?(?:of )?` + monthName + `(?: (20\d\d))?(?: |$)`)
	monthDay    = regexp.MustCompile(`\b` + monthName + ` ?(\d\d?)(?:st|nd|rd|th)?(?: (20\d\d))?(?: |$)`)
	clockTime   = regexp.MustCompile(`^(\d\d?)(?:[:.h]?([0-5]\d)(?::00)?)? ?(am|pm|a|p|h)?$`)
)

const (
	monthName = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	months    = "jan feb mar apr may jun jul aug sep oct nov dec"
	// dawn ends the hours that people count to the night before.
	dawn = 5 * time.Hour
)

// wallClock reads a day and a time of day, in either order. With no day it is the next such time.
func (r reading) wallClock(text string) (time.Time, error) {
	now := WallClock(r.now)
	today := now.Truncate(day)
	dates, rest := cutDate(text, today)
	dated := dates != nil
	words := strings.Fields(rest)
	evening, next := slices.Contains(words, "tonight") || slices.Contains(words, "evening") || slices.Contains(words, "night"), slices.Contains(words, "next")
	// again is how much later the words also fit.
	var again time.Duration
	var clock []string
	for _, word := range words {
		ahead, weekly, isDay := daysUntil(word, today)
		switch date := today.AddDate(0, 0, ahead); {
		case r.addsNothing(word):
		case !isDay:
			clock = append(clock, word)
		case dates != nil && (!weekly || dates[0].Weekday() != date.Weekday()):
			return now, r.either(spellDate(dates[0]), spellDate(date))
		case dates != nil:
		case weekly && next && ahead == 0:
			dates = []time.Time{date.Add(7 * day)}
		case weekly && next && sameWeek(today, date):
			dates = []time.Time{date, date.Add(7 * day)}
		case weekly:
			dates, again = []time.Time{date}, 7*day
		default:
			dates = []time.Time{date}
		}
	}
	clocks := readClock(strings.Join(clock, " "), evening, isoDate.MatchString(text))
	switch {
	case dated && slices.ContainsFunc(dates, time.Time.IsZero), clocks == nil && (clock != nil || dates == nil):
		return now, r.unreadable()
	case len(clocks) != 1 && len(dates) == 1 && dates[0].Before(today):
		return dates[0], nil // it has passed at any time of day
	case clocks == nil:
		return now, games.Refuse("when.no_clock", games.Args{"Typed": games.Quote(r.typed), "Date": games.Literal(spellDate(dates[0]))})
	case dates == nil && len(clocks) > 1:
		return now, r.either(spellClock(clocks[0]), spellClock(clocks[1]))
	case dates == nil && len(text) <= 2 && number(text) > 0:
		return now, r.either(text+"m", spellClock(clocks[0]))
	case dates == nil:
		dates, again = []time.Time{today}, day
	case len(dates) > 1 || len(clocks) > 1:
		return now, r.either(dates[0].Add(clocks[0]).Format(layout), dates[len(dates)-1].Add(clocks[len(clocks)-1]).Format(layout))
	}
	wall := dates[0].Add(clocks[0])
	if evening && clocks[0] < dawn && (dates[0].After(today) || !wall.After(now)) {
		wall = wall.Add(day)
	}
	if !wall.After(now) {
		wall = wall.Add(again)
	}
	return wall, nil
}

// addsNothing knows the words around a time, and the names of the zone that it is read in anyway.
func (r reading) addsNothing(word string) bool {
	abbreviation, _ := r.now.Zone()
	return slices.Contains([]string{"at", "on", "the", "this", "next", "every", "evening", "night", "-"}, word) ||
		strings.EqualFold(word, abbreviation) || strings.EqualFold(word, string(r.zone()))
}

// daysUntil reads a word for a day, and tells whether it is a day of the week.
func daysUntil(word string, today time.Time) (days int, weekly, ok bool) {
	switch word {
	case "yesterday":
		return -1, false, true
	case "today", "tonight":
		return 0, false, true
	case "tomorrow", "tmrw", "tmr":
		return 1, false, true
	}
	word = strings.TrimSuffix(strings.TrimSuffix(word, "."), "s")
	for days := range 7 {
		if name := strings.ToLower(today.AddDate(0, 0, days).Weekday().String()); len(word) >= 3 && strings.HasPrefix(name, word) {
			return days, true, true
		}
	}
	return 0, false, false
}

func sameWeek(a, b time.Time) bool {
	_, first := a.ISOWeek()
	_, second := b.ISOWeek()
	return first == second
}

// cutDate takes a date out of the text, and returns each day that it could be. One that the calendar lacks is zero.
func cutDate(text string, today time.Time) (dates []time.Time, rest string) {
	var part []string
	has := func(pattern *regexp.Regexp) bool {
		part = pattern.FindStringSubmatch(text)
		return part != nil
	}
	monthOf := func(name string) int { return strings.Index(months, name)/len("jan ") + 1 }
	add := func(year string, month int, dayOfMonth string) {
		dates = append(dates, dateOf(number(year), month, number(dayOfMonth), today))
	}
	switch {
	case has(isoDate):
		add(part[1], number(part[2]), part[3])
	case has(dottedDate):
		add(part[3], number(part[2]), part[1])
	case has(slashedDate):
		add(part[3], number(part[2]), part[1])
		add(part[3], number(part[1]), part[2])
		if dates[0].IsZero() {
			dates = dates[1:]
		} else if dates[1].IsZero() || dates[0].Equal(dates[1]) {
			dates = dates[:1]
		}
	case has(dayMonth):
		add(part[3], monthOf(part[2]), part[1])
	case has(monthDay):
		add(part[3], monthOf(part[1]), part[2])
	default:
		return nil, text
	}
	return dates, strings.Replace(text, part[0], " ", 1)
}

// dateOf takes a missing year for this one, unless that was long ago.
func dateOf(year, month, dayOfMonth int, today time.Time) time.Time {
	in := func(year int) time.Time { return time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC) }
	switch {
	case year == 0 && today.Sub(in(today.Year())) > mostDays*day:
		year = today.Year() + 1
	case year == 0:
		year = today.Year()
	case year < 100:
		year += 2000
	}
	if date := in(year); int(date.Month()) == month && date.Day() == dayOfMonth {
		return date
	}
	return time.Time{}
}

// readClock returns each time of day that the text could be. Whoever writes a date year first counts 24 hours.
func readClock(text string, evening, has24Hours bool) []time.Duration {
	switch text {
	case "noon", "midday", "12 noon":
		return []time.Duration{day / 2}
	case "midnight", "24:00":
		return []time.Duration{day}
	}
	part := clockTime.FindStringSubmatch(text)
	if part == nil {
		return nil
	}
	hour, minute, half := number(part[1]), number(part[2]), strings.TrimRight(part[3], "mh")
	morning := clockOf(hour%12, minute)
	switch {
	case hour > 23, half == "a" && hour > 12:
		return nil
	case half == "a":
		return []time.Duration{morning}
	case half == "p":
		return []time.Duration{morning + day/2}
	case hour > 12, part[1][0] == '0', has24Hours, strings.Contains(text, "h"):
	case evening && hour < 12:
		return []time.Duration{morning + day/2}
	case hour < 10, part[2] == "":
		return []time.Duration{morning, morning + day/2}
	}
	return []time.Duration{clockOf(hour, minute)}
}

func clockOf(hour, minute int) time.Duration {
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute
}

func spellClock(clock time.Duration) string { return time.Time{}.Add(clock).Format("15:04") }

func spellDate(date time.Time) string { return date.Format(time.DateOnly) }
