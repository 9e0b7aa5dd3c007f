package rules

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot/datetime"
	"handplay/games"
)

const (
	always     = "always"
	dayMinutes = 24 * 60
)

// Hours is the part of each week in which slow clocks run. The zero value is all of it.
type Hours struct {
	days [7]bool // by time.Weekday
	// from and to are minutes on the wall clock. Overnight, to is past dayMinutes.
	from, to int
	zone     *time.Location
}

// HoursOf reads values of OpenHours and Timezone.
func HoursOf(hours, zone string) Hours {
	h, _ := parseHours(hours) // checked before it was kept
	h.zone = datetime.Zone(zone)
	return h
}

// Always reports whether the hours never close.
func (h Hours) Always() bool { return h.days == [7]bool{} }

// Add returns when a clock that starts at t has run for d.
func (h Hours) Add(t time.Time, d time.Duration) time.Time {
	for opens, closes := range h.stretches(t) {
		if d <= closes.Sub(opens) {
			return opens.Add(d)
		}
		d -= closes.Sub(opens)
	}
	return t.Add(d)
}

// Between returns how long a clock runs from one time to a later one.
func (h Hours) Between(from, to time.Time) time.Duration {
	var ran time.Duration
	for opens, closes := range h.stretches(from) {
		if !closes.Before(to) {
			return ran + max(0, to.Sub(opens))
		}
		ran += closes.Sub(opens)
	}
	return max(0, to.Sub(from))
}

// stretches yields without end the open times from t on, or nothing if the hours never close.
func (h Hours) stretches(t time.Time) iter.Seq2[time.Time, time.Time] {
	return func(yield func(opens, closes time.Time) bool) {
		if h.Always() {
			return
		}
		year, month, today := t.In(h.zone).Date()
		for day := today - 1; ; day++ {
			at := func(minute int) time.Time { return time.Date(year, month, day, 0, minute, 0, 0, h.zone) }
			opens, closes := at(h.from), at(h.to)
			if opens.Before(t) {
				opens = t
			}
			if h.days[at(dayMinutes/2).Weekday()] && opens.Before(closes) && !yield(opens, closes) {
				return
			}
		}
	}
}

var (
	dayNames   = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
	dashes     = regexp.MustCompile(` ?[-–—] ?| (?:to|until) `)
	timesAtEnd = regexp.MustCompile(`(\d\d?)(?:[:.h]?([0-5]\d))? ?(am|pm|h)?-(\d\d?)(?:[:.h]?([0-5]\d))? ?(am|pm|h)?$`)
	dayGroups  = strings.NewReplacer("weekdays", "mon-fri", "weekends", "sat-sun", "daily", "", "every day", "", " and ", " ", "from ", "", ",", " ")
)

func readHours(typed string) (string, error) {
	h, err := parseHours(typed)
	return h.String(), err
}

// parseHours reads days, times or both, as in "mon-fri 9-17".
func parseHours(typed string) (Hours, error) {
	text := strings.ToLower(typed)
	if slices.Contains([]string{"", always, games.Off, "none", "all", "24/7"}, text) {
		return Hours{}, nil
	}
	quoted := games.Args{"Typed": games.Quote(typed)}
	h := Hours{to: dayMinutes}
	text = dashes.ReplaceAllString(dayGroups.Replace(text), "-")
	if part := timesAtEnd.FindStringSubmatch(text); part != nil {
		text, h.from, h.to = strings.TrimSuffix(text, part[0]), minuteOf(part[1:4]), minuteOf(part[4:7])
		switch unmarked := part[3] == "" && part[1][0] != '0' && 0 < h.from && h.from < 13*60; {
		case h.from >= dayMinutes || h.to > dayMinutes:
			return Hours{}, games.Refuse("setting.bad_hours", quoted)
		case unmarked && h.to <= h.from && h.to > 0 && part[6] == "" && part[4][0] != '0', unmarked && part[6] == "pm" && h.from+12*60 < h.to:
			return Hours{}, games.Refuse("setting.ambiguous_hours", quoted)
		case h.to <= h.from:
			h.to += dayMinutes
		}
	}
	if h.to-h.from < 60 {
		return Hours{}, games.Refuse("setting.short_hours", quoted)
	}
	if strings.TrimSpace(text) == "" {
		text = "mon-sun"
	}
	for run := range strings.FieldsSeq(text) {
		ends := strings.SplitN(run, "-", 2)
		first, last := dayNamed(ends[0]), dayNamed(ends[len(ends)-1])
		if first < 0 || last < 0 {
			return Hours{}, games.Refuse("setting.bad_hours", quoted)
		}
		for n := range (last-first+7)%7 + 1 {
			h.days[(first+n)%7] = true
		}
	}
	return h, nil
}

// minuteOf reads an hour, its minutes and any am or pm.
func minuteOf(part []string) int {
	hour, _ := strconv.Atoi(part[0])
	minute, _ := strconv.Atoi(part[1])
	switch {
	case part[2] == "am" && hour == 12:
		hour = 0
	case part[2] == "pm" && hour < 12:
		hour += 12
	}
	return hour*60 + minute
}

func dayNamed(word string) int {
	for day := range dayNames {
		if len(word) > 1 && strings.HasPrefix(strings.ToLower(time.Weekday(day).String())+"s", word) {
			return day
		}
	}
	return -1
}

// String spells the hours as they are kept.
func (h Hours) String() string {
	if h.Always() {
		return always
	}
	var runs []string
	for first := 1; first <= 7; first++ {
		last := first
		if !h.days[first%7] {
			continue
		}
		for last < 7 && h.days[(last+1)%7] {
			last++
		}
		runs = append(runs, strings.Join(slices.Compact([]string{dayNames[first%7], dayNames[last%7]}), "-"))
		first = last
	}
	clock := func(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }
	return strings.Join(runs, ",") + " " + clock(h.from) + "-" + clock((h.to-1)%dayMinutes+1)
}
