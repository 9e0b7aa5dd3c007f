package rules

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"handplay/games"
)

const (
	day = 24 * time.Hour
	// mostDays is how far off a start may be.
	mostDays = 90
	// layout is the same in every language, and can be typed back.
	layout = "2006-01-02 15:04"
)

var (
	timestamp = regexp.MustCompile(`^<t:(\d{1,11})(?::\w)?>$`)
	weeks     = regexp.MustCompile(`^(\d{1,3}) ?(?:w|weeks?)$`)
	// hourAndMinutes is a wait to some people, and a time of day to others.
	hourAndMinutes = regexp.MustCompile(`^(\d\d?)h([0-5]\d)$`)
	plainer        = strings.NewReplacer(",", " ", "@", " ", "：", ":", "a.m.", "am", "p.m.", "pm", "half an hour", "30m", "an hour", "1h", "a week", "7d", "o'clock", "", "from now", "")
	anyWait        = games.Rule{Kind: games.Duration, Max: 1<<31 - 1}
)

// reading is what someone typed, and when. now is in the zone that it is read in.
type reading struct {
	typed string
	now   time.Time
}

// ReadTime returns the moment that some words name, in the zone of now. It fails with a *games.Refusal.
func ReadTime(typed string, now time.Time) (time.Time, error) {
	r := reading{typed, now}
	at, err := r.moment(strings.Join(strings.Fields(plainer.Replace(strings.ToLower(games.ASCIIDigits(typed)))), " "))
	if err != nil {
		return time.Time{}, err
	}
	read := games.Args{"Typed": games.Quote(typed), "Time": spell(at), "Zone": r.zone(), "Now": spell(now), "Count": games.Int(mostDays), "Last": spell(now.Add(mostDays * day))}
	switch {
	case !at.After(now):
		return time.Time{}, games.Refuse("when.past", read)
	case at.Sub(now) > mostDays*day:
		return time.Time{}, games.Refuse("when.far", read)
	}
	return at, nil
}

func (r reading) moment(text string) (time.Time, error) {
	if part := timestamp.FindStringSubmatch(text); part != nil {
		return time.Unix(int64(number(part[1])), 0).In(r.now.Location()), nil
	}
	wait := strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(text, "in "), "+"))
	if part := weeks.FindStringSubmatch(wait); part != nil {
		wait = strconv.Itoa(7*number(part[1])) + "d"
	} else if hourAndMinutes.MatchString(wait) && wait != text {
		wait += "m"
	}
	if spelt, err := anyWait.Parse(wait); err == nil {
		length, err := time.ParseDuration(spelt)
		return r.now.Add(length), err
	}
	switch part := hourAndMinutes.FindStringSubmatch(text); {
	case text == "now":
		return r.now, nil
	case part != nil && number(part[1]) < 24:
		return time.Time{}, r.either(text+"m", spellClock(clockOf(number(part[1]), number(part[2]))))
	}
	wall, err := r.wallClock(text)
	if err != nil {
		return time.Time{}, err
	}
	at, times := resolve(wall, r.now.Location())
	changed := games.Args{"Time": spell(wall), "Zone": r.zone(), "Later": spell(wall.Add(time.Hour))}
	switch times {
	case 0:
		return at, games.Refuse("when.skipped", changed)
	case 2:
		return at, games.Refuse("when.twice", changed)
	}
	return at, nil
}

func (r reading) zone() games.Literal { return games.Literal(r.now.Location().String()) }

func (r reading) unreadable() error {
	return games.Refuse("when.unreadable", games.Args{"Typed": games.Quote(r.typed), "Zone": r.zone(), "Date": spell(WallClock(r.now).Truncate(day).Add(7*day + 20*time.Hour))})
}

func (r reading) either(first, second string) error {
	return games.Refuse("when.either", games.Args{"Typed": games.Quote(r.typed), "First": games.Literal(first), "Second": games.Literal(second)})
}

func spell(at time.Time) games.Literal { return games.Literal(at.Format(layout)) }

// number reads digits that a pattern has matched, and takes none for zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// WallClock is what the clocks of a time's zone read, as if that were UTC.
func WallClock(at time.Time) time.Time {
	_, offset := at.Zone()
	return at.UTC().Add(time.Duration(offset) * time.Second)
}

// resolve finds when a zone's clocks first read wall, and how many times they do.
// If they skip it, that is when they would have, had they not been changed.
func resolve(wall time.Time, zone *time.Location) (first time.Time, times int) {
	under := func(near time.Time) time.Time { return wall.Add(near.Sub(WallClock(near.In(zone)))).In(zone) }
	before, after := under(wall.Add(-day)), under(wall.Add(day))
	switch early, late := WallClock(before).Equal(wall), WallClock(after).Equal(wall); {
	case early && late && !before.Equal(after):
		return before, 2
	case early:
		return before, 1
	case late:
		return after, 1
	}
	return before, 0
}

// NextRepeat returns the first repeat of a Wall time that comes after a moment, in that moment's zone.
func NextRepeat(wall time.Time, days int, after time.Time) (nextWall, at time.Time) {
	for !at.After(after) {
		wall = wall.AddDate(0, 0, days)
		at, _ = resolve(wall, after.Location())
	}
	return wall, at
}
