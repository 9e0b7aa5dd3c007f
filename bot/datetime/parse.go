package datetime

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// parts is one way to understand some tokens. Each part is given at most once, and in any order.
type parts struct {
	year, month, day int
	// daysAhead counts from today, if hasDay.
	hasDay    bool
	daysAhead int
	weekdays  Weekdays
	clock     clock
	// periods has room for two, as in "tonight 1am".
	periods [2]hourSet

	this, next, every, repeats, daily bool
}

// clock is a time of day as it was typed.
type clock struct {
	given        bool
	hour, minute int
	// fixed is set if the hour is on the 24-hour clock.
	fixed bool
	// bare is set for a number that nothing marks as a time.
	bare bool
}

var (
	numeral     = regexp.MustCompile(`^(\d{1,4})\.?$`)
	yearDigits  = regexp.MustCompile(`^(2[05]\d\d)\.?$`)
	clockDigits = regexp.MustCompile(`^(\d\d?)(?:([:.]?)([0-5]\d)(?::00)?)?\.?$`)
	minuteAfter = regexp.MustCompile(`^[0-5]?\d$`)
	yearFirst   = regexp.MustCompile(`^(\d{4}|\d\d)[-/.](\d\d?)[-/.](\d\d?)\.?$`)
	yearLast    = regexp.MustCompile(`^(\d\d?)([-/.])(\d\d?)(?:[-/.](\d{4}|\d\d))?\.?$`)

	// yearFirstLanguages write 27.3.14 for 14 March 2027.
	yearFirstLanguages = []string{"ja", "ko", "zh-CN", "zh-TW"}
	eveningHours       = hoursBetween(17, 5)
	// units are the values of kind unit.
	units = []time.Duration{time.Minute, time.Hour, day, week}
)

// parser finds every way to understand some tokens in one language.
type parser struct {
	language string
	tokens   []token
	// reached[i] holds the ways to understand the tokens before i.
	reached []map[parts]bool
}

func parse(language string, tokens []token) []parts {
	p := parser{language, tokens, make([]map[parts]bool, len(tokens)+1)}
	p.reach(0, parts{})
	for i := range tokens {
		for so := range p.reached[i] {
			p.dayWord(i, so)
			p.repeatWord(i, so)
			p.date(i, so)
			p.timeOfDay(i, so)
			if tokens[i].is(filler) {
				p.reach(i+1, so)
			}
		}
	}
	all := slices.DeleteFunc(slices.Collect(maps.Keys(p.reached[len(tokens)])), parts.incomplete)
	// In "14 March 8pm", 14 is not the hour.
	if slices.ContainsFunc(all, func(each parts) bool { return each.day != 0 && each.clock.given && !each.clock.bare }) {
		all = slices.DeleteFunc(all, func(each parts) bool { return each.day != 0 && each.clock.bare })
	}
	// In "Monday noon", noon is not just a part of the day.
	if slices.ContainsFunc(all, func(each parts) bool { return each.clock.given }) {
		all = slices.DeleteFunc(all, func(each parts) bool { return !each.clock.given && each.periods[0] != 0 })
	}
	return all
}

func (p parts) incomplete() bool {
	switch {
	case p.year != 0 && p.month == 0, p.every && p.weekdays == 0 && !p.daily:
		return true
	case p.day != 0 && p.month == 0:
		return !p.clock.given || p.clock.bare
	}
	return !p.clock.given && p.day == 0 && !p.hasDay && p.weekdays == 0 && !p.daily
}

func (p *parser) reach(i int, so parts) {
	if p.reached[i] == nil {
		p.reached[i] = map[parts]bool{}
	}
	p.reached[i][so] = true
}

// at returns a token, or an empty one beyond either end.
func (p *parser) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{}
	}
	return p.tokens[i]
}

// skip steps over a token of some kind, if one is there.
func (p *parser) skip(i int, k kind) int {
	if p.at(i).is(k) {
		return i + 1
	}
	return i
}

func (p *parser) dayWord(i int, so parts) {
	for k, value := range p.at(i).means {
		with, end := so, i+1
		switch {
		case k == thisWord:
			with.this = true
		case k == nextWord:
			with.next = true
		case k == weekday || k == nextWeekday || k == everyWeekday:
			last := value
			if to, ok := p.at(i + 2).means[weekday]; ok && p.at(i+1).is(toWord) {
				last, end, with.repeats = to, i+3, true
			}
			with.weekdays |= weekdaysBetween(time.Weekday(value), time.Weekday(last))
			with.next, with.repeats = with.next || k == nextWeekday, with.repeats || k == everyWeekday
		case so.hasDay:
			continue
		case k == yesterday:
			with.hasDay, with.daysAhead = true, -1
		case k == relativeDay:
			with.hasDay, with.daysAhead = true, value
		case k == evening && so.periods[1] == 0:
			with.hasDay, with.daysAhead, with.periods = true, value, [2]hourSet{eveningHours, so.periods[0]}
		default:
			continue
		}
		p.reach(end, with)
	}
}

func (p *parser) repeatWord(i int, so parts) {
	word := p.at(i)
	every, hasUnit := p.at(i + 1).means[unit]
	so.repeats = true
	if word.is(everyWord) && hasUnit && units[every] >= day {
		with := so
		with.daily = units[every] == day
		p.reach(i+2, with)
	}
	switch {
	case word.is(everyWord):
		so.every, so.daily = true, so.daily || p.at(i+1).is(period) // "every morning"
	case word.is(dailyWord):
		so.daily = true
	case word.is(workdaysWord):
		so.weekdays |= Workdays
	case !word.is(weeklyWord):
		return
	}
	p.reach(i+1, so)
}

func (p *parser) date(i int, so parts) {
	if part := yearDigits.FindStringSubmatch(p.at(i).text); part != nil && so.year == 0 {
		with := so
		with.year = number(part[1])
		p.reach(p.skip(i+1, yearMark), with)
	}
	if so.day != 0 {
		return
	}
	found := func(end, year, month, day int) {
		if month > 12 || day < 1 || day > 31 || year != 0 && so.year != 0 {
			return
		}
		with := so
		with.year, with.month, with.day = year+so.year, month, day
		p.reach(end, with)
	}
	if name, ok := p.at(i).means[month]; ok {
		found(p.skip(i+2, dayMark), 0, name+1, p.numeral(i+1))
	}
	if day := p.numeral(i); day != 0 {
		marked := p.skip(i+1, dayMark)
		if name, ok := p.at(p.skip(marked, filler)).means[month]; ok {
			found(p.skip(marked, filler)+1, 0, name+1, day)
		}
		if marked > i+1 || p.at(i-1).is(weekday) || p.at(i-1).is(filler) && p.at(i+1).is(atWord) {
			found(marked, 0, 0, day)
		}
	}
	bigEndian := slices.Contains(yearFirstLanguages, p.language)
	inDigits := func(year, month, day string) {
		if number(month) != 0 {
			found(i+1, number(year), number(month), number(day))
		}
	}
	if part := yearFirst.FindStringSubmatch(p.at(i).text); part != nil && (len(part[1]) == 4 || bigEndian) {
		inDigits(part[1], part[2], part[3])
	} else if part := yearLast.FindStringSubmatch(p.at(i).text); part != nil {
		// Elsewhere, whoever writes a date with full stops puts the day first.
		if !bigEndian {
			inDigits(part[4], part[3], part[1])
		}
		if bigEndian || part[2] != "." {
			inDigits(part[4], part[1], part[3])
		}
	}
}

// numeral returns the whole number at i, or zero.
func (p *parser) numeral(i int) int {
	if value, ok := p.at(i).means[numberWord]; ok {
		return value + 1
	}
	if part := numeral.FindStringSubmatch(p.at(i).text); part != nil {
		return number(part[1])
	}
	return 0
}

func (p *parser) timeOfDay(i int, so parts) {
	if hours, ok := p.at(i).means[period]; ok && so.periods[1] == 0 {
		with := so
		with.periods = [2]hourSet{hourSet(hours), so.periods[0]}
		p.reach(i+1, with)
	}
	if so.clock.given {
		return
	}
	start := p.skip(i, atWord)
	if p.at(start).is(noon) {
		so.clock = clock{given: true, hour: 12, fixed: true}
		p.reach(start+1, so)
	} else if p.at(start).is(midnight) && so.periods[1] == 0 {
		so.clock, so.periods = clock{given: true, fixed: true}, [2]hourSet{hoursBetween(0, 1), so.periods[0]}
		p.reach(start+1, so)
	} else {
		p.hourAndMinute(start, start > i, so)
	}
}

func (p *parser) hourAndMinute(i int, marked bool, so parts) {
	digits := p.at(i).text
	if p.at(i).is(numberWord) && (marked || p.at(i+1).is(oclock)) {
		digits = strconv.Itoa(p.numeral(i))
	}
	part := clockDigits.FindStringSubmatch(digits)
	if part == nil {
		return
	}
	c := clock{given: true, hour: number(part[1]), minute: number(part[3])}
	c.fixed = c.hour > 12 || part[1][0] == '0' || c.hour == 12 && part[3] != ""
	besidePeriod := p.at(i-1).is(period) || p.at(i+1).is(period)
	c.bare = !marked && part[2] == "" && (!besidePeriod || c.hour > 12)
	found := func(end int, c clock) {
		if so.clock = c; c.hour < 24 || c.hour == 24 && c.minute == 0 {
			p.reach(end, so)
		}
	}
	found(i+1, c)
	end := i + 1
	c.bare = false
	switch {
	case p.at(end).is(eveningOclock) && c.hour <= 6:
		c.hour, c.fixed, end = c.hour+18, true, end+1
		found(end, c)
	case p.at(end).is(oclock):
		c.fixed, end = c.fixed || c.hour == 12, end+1
		found(end, c)
	}
	switch {
	case part[3] != "":
	case p.at(end).is(halfPast):
		c.minute = 30
		found(p.skip(end+1, oclock), c)
	case end > i+1 && minuteAfter.MatchString(p.at(end).text):
		c.minute = number(p.at(end).text)
		if minutes, ok := p.at(end + 1).means[unit]; ok && units[minutes] == time.Minute {
			found(end+2, c)
		} else if len(p.at(end).text) == 2 {
			found(end+1, c)
		}
	}
}

// wait reads all the tokens as a length of time, such as "in 2 hours 30" or "через час".
func wait(tokens []token) (total time.Duration, ok bool) {
	p := parser{tokens: tokens}
	marked := p.at(0).is(inWord) || p.at(len(tokens)-1).is(inWord)
	var last time.Duration
	for i := p.skip(0, inWord); i < len(tokens) && (i < len(tokens)-1 || !tokens[i].is(inWord)); i++ {
		count := p.numeral(i)
		if count != 0 || minuteAfter.MatchString(tokens[i].text) {
			i++
		} else if count = 1; !marked || last != 0 {
			return 0, false
		}
		size, named := p.at(i).means[unit]
		switch {
		case named && (last == 0 || units[size] < last):
			last = units[size]
			total += time.Duration(count) * last
		case i == len(tokens) && last == time.Hour && count < 60:
			total += time.Duration(count) * time.Minute
		default:
			return 0, false
		}
	}
	return total, total > 0
}

// number reads digits that a pattern has matched, and takes none for zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
