// Package datetime reads starts, repeats and time zones as people type them, in each of the bot's languages.
//
// It never guesses. It finds every reading of some words, and returns a start only if there is just one.
// (The date parsers published for Go each pick one reading, so none is used.)
package datetime

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"handplay/bot/locales"
	"handplay/games"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
	// maxDays is how far off a start may be.
	maxDays = 90
	// layout is the same in every language, and can be typed back.
	layout  = "2006-01-02 15:04"
	english = locales.English
)

// Start is when something begins, and how it repeats.
type Start struct {
	// At is in the zone whose clocks it follows.
	At time.Time
	// Wall is what those clocks were asked to read, as if that were UTC. They may skip it.
	Wall time.Time
	// OwnZone is set if its words name another zone than the reader's.
	OwnZone bool
	Repeat  Repeat
}

// Question is the error for words that could mean more than one start.
type Question struct {
	// Starts holds the readings that could be booked, earliest first. There is at least one.
	Starts []Start
	// Day is a date that the words could also be, with no time of day. It is zero if they could not.
	Day time.Time
}

func (*Question) Error() string { return "a start has more than one reading" }

// Reader reads starts for one person.
type Reader struct {
	// Now is in the zone of any start that names none.
	Now time.Time
	// Languages holds the tags of those that the person may be typing in, besides English.
	Languages []string
	// Repeat holds unless the words have their own. A start with no day is put on one of its days.
	Repeat Repeat
}

// findings collects the readings of some words.
type findings struct {
	Reader
	starts []Start
	// days holds the readings that lack a time of day.
	days []time.Time
	// skipped is a reading that the clocks skip, or zero.
	skipped time.Time
	// unsure is set if even a single reading must be confirmed.
	unsure bool
}

var (
	timestamp = regexp.MustCompile(`^<t:(\d{1,11})(?::\w)?>$`)
	// shortWait is never a time of day in English, unlike "19h".
	shortWait   = regexp.MustCompile(`^(\d|1[0-2]) ?h$`)
	longHours   = regexp.MustCompile(`^(1[3-9]|2[0-3]) ?h ?\d\d$`)
	bareNumber  = regexp.MustCompile(`^[1-9]\d?$`)
	anyDuration = games.Rule{Kind: games.Duration, Max: 1<<31 - 1}
	halfAnHour  = strings.NewReplacer("half an hour", "30m")
)

// Read returns the start that some words name. It fails with a *Question or a *games.Refusal.
func (r Reader) Read(typed string) (Start, error) {
	f := findings{Reader: r}
	languages := []string{english}
	for _, tag := range r.Languages {
		if language, ok := locales.Find(tag); ok && !slices.Contains(languages, language.Tag) {
			languages = append(languages, language.Tag)
		}
	}
	f.read(typed, languages)
	if f.starts == nil && f.days == nil {
		// Many people keep their app in English, and type in their own language.
		f.read(typed, slices.Sorted(maps.Keys(dictionaries())))
		f.unsure = true
	}
	return f.verdict(typed)
}

func (f *findings) read(typed string, languages []string) {
	text := halfAnHour.Replace(strings.Join(strings.Fields(fold(typed)), " "))
	if at, ok := exactMoment(text); ok {
		f.addMoment(at)
		return
	}
	// A rule's way to read a length knows fractions and seconds.
	if spelt, err := anyDuration.Parse(strings.TrimPrefix(strings.TrimPrefix(text, "in "), "+")); err == nil {
		length, _ := time.ParseDuration(spelt)
		f.addMoment(f.Now.Add(length))
	} else if bareNumber.MatchString(text) {
		f.addMoment(f.Now.Add(time.Duration(number(text)) * time.Minute))
		f.unsure = true
	} else if text == "now" {
		f.addMoment(f.Now)
	}
	zoned := withZones(text, f.Now)
	for _, language := range languages {
		words := dictionaries()[language]
		if length, ok := wait(words.tokens(pieces(text))); ok && !longHours.MatchString(text) {
			f.addMoment(f.Now.Add(length))
		}
		if language == english && shortWait.MatchString(text) {
			continue
		}
		for rest, zone := range zoned {
			for _, p := range parse(language, words.tokens(pieces(rest))) {
				f.resolve(p, zone)
			}
		}
	}
}

// exactMoment reads Discord's timestamps, and RFC 3339.
func exactMoment(text string) (time.Time, bool) {
	if part := timestamp.FindStringSubmatch(text); part != nil {
		return time.Unix(int64(number(part[1])), 0), true
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		if at, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return at, true
		}
	}
	return time.Time{}, false
}

func (f *findings) addMoment(at time.Time) {
	at = at.In(f.Now.Location())
	f.starts = append(f.starts, Start{At: at, Wall: WallClock(at), Repeat: f.Repeat})
}

// verdict returns the one reading, or says why there is not one.
func (f *findings) verdict(typed string) (Start, error) {
	slices.SortFunc(f.days, time.Time.Compare)
	slices.SortFunc(f.starts, compareStarts)
	all := slices.CompactFunc(f.starts, func(a, b Start) bool { return a.At.Equal(b.At) && a.Repeat == b.Repeat })
	bookable := slices.DeleteFunc(slices.Clone(all), func(s Start) bool { return f.check(typed, s) != nil })
	today := WallClock(f.Now).Truncate(day)
	switch {
	case len(all) == 0 && f.days == nil:
		example := today.Add(week + 20*time.Hour)
		return Start{}, games.Refuse("when.unreadable", games.Args{"Typed": games.Quote(typed), "Zone": zoneOf(f.Now), "Date": spell(example)})
	case len(all) == 0 && f.days[len(f.days)-1].Before(today):
		return Start{}, f.check(typed, Start{At: Moment(f.days[0], f.Now.Location())})
	case len(all) == 0:
		return Start{}, games.Refuse("when.no_clock", games.Args{"Typed": games.Quote(typed), "Date": games.Literal(f.days[len(f.days)-1].Format(time.DateOnly))})
	case len(bookable) == 0:
		return Start{}, f.check(typed, all[len(all)-1])
	case len(all) == 1 && !f.skipped.IsZero() && all[0].Repeat.Days == 0:
		return Start{}, games.Refuse("when.skipped", games.Args{"Time": spell(f.skipped), "Later": spell(all[0].At), "Zone": zoneOf(all[0].At)})
	case f.days != nil:
		return Start{}, &Question{bookable, f.days[0]}
	case len(all) > 1 || f.unsure:
		return Start{}, &Question{Starts: bookable}
	}
	return all[0], nil
}

func compareStarts(a, b Start) int {
	if order := a.At.Compare(b.At); order != 0 {
		return order
	}
	return strings.Compare(a.Repeat.String()+a.At.Location().String(), b.Repeat.String()+b.At.Location().String())
}

// check refuses a start that has passed or is too far off. The refusal quotes what was typed.
func (r Reader) check(typed string, s Start) error {
	now := r.Now.In(s.At.Location())
	last := now.Add(maxDays * day)
	args := games.Args{"Typed": games.Quote(typed), "Time": spell(s.At), "Zone": zoneOf(now), "Now": spell(now), "Count": games.Int(maxDays), "Last": spell(last)}
	switch {
	case !s.At.After(now):
		return games.Refuse("when.past", args)
	case s.At.After(last):
		return games.Refuse("when.far", args)
	}
	return nil
}

func zoneOf(at time.Time) games.Literal { return games.Literal(at.Location().String()) }

func spell(at time.Time) games.Literal { return games.Literal(at.Format(layout)) }

// Spell writes a moment so that Read takes it back without a question.
func (r Reader) Spell(at time.Time) string {
	text := at.Format(layout)
	if at.Hour() == 10 || at.Hour() == 11 {
		text += "am"
	}
	if zone := at.Location().String(); zone != r.Now.Location().String() {
		text += " " + zone
	}
	return text
}
