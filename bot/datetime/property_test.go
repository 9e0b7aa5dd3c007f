package datetime_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"

	"handplay/bot/datetime"
	"handplay/bot/locales"
	"handplay/bot/prose"
)

// forms is how one language writes a start. testdata/forms.yaml explains it.
type forms struct {
	Days, Clocks, Dates, Waits, Weekly []string
	Weekdays, Months                   string
	Periods                            map[int]string
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// write picks a start after now, and one of the language's ways to write it.
func (f forms) write(random *rand.Rand, now time.Time) (typed string, want datetime.Start) {
	if random.IntN(10) == 0 {
		form, minutes, hours := pick(random, f.Waits), 5+random.IntN(100), 1+random.IntN(30)
		if want.At = now.Add(time.Duration(minutes) * time.Minute); strings.Contains(form, "{K}") {
			want.At = now.Add(time.Duration(hours) * time.Hour)
		}
		return strings.NewReplacer("{N}", strconv.Itoa(minutes), "{K}", strconv.Itoa(hours)).Replace(form), want
	}
	date := pick(random, slices.Concat([]string{"{T}"}, f.Dates, f.Weekly))
	if slices.Contains(f.Weekly, date) {
		want.Repeat = datetime.Weekly
	}
	form := strings.Replace(date, "{T}", pick(random, f.Clocks), 1)
	reach := 24 * time.Hour // how far off the form can point
	switch {
	case strings.Contains(form, "{M}") || strings.Contains(form, "{n}"):
		reach *= 80
	case strings.Contains(form, "{W}"):
		reach *= 6
	}
	step := 5 * time.Minute
	if !strings.Contains(form, "{m") {
		step = time.Hour
	}
	wall := datetime.WallClock(now).Add(step + time.Duration(random.Int64N(int64(reach-2*time.Hour)))).Truncate(step)
	at := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, now.Location())
	// Alone, "12:30" is by day. Whoever means the night says so.
	if at.Hour() != wall.Hour() || at.Hour() == 0 && strings.Contains(form, "{h}") && !strings.Contains(form, "{P}") {
		return f.write(random, now)
	}
	want.At = at
	return f.fill(form, at, at.YearDay() == now.YearDay()), want
}

func (f forms) fill(form string, at time.Time, today bool) string {
	period, relative, month := "", f.Days[1], ""
	for hour := range at.Hour() + 1 {
		if name, ok := f.Periods[hour]; ok {
			period = name
		}
	}
	if today {
		relative = f.Days[0]
	}
	if f.Months != "" {
		month = strings.Fields(f.Months)[at.Month()-1]
	}
	return strings.NewReplacer(
		"{H}", strconv.Itoa(at.Hour()), "{HH}", at.Format("15"), "{h}", at.Format("3"), "{P}", period, "{mm}", at.Format("04"), "{m}", at.Format("4"),
		"{W}", strings.ReplaceAll(strings.Fields(f.Weekdays)[at.Weekday()], "_", " "), "{R}", relative,
		"{d}", at.Format("2"), "{M}", month, "{n}", at.Format("1"), "{y}", at.Format("2006"),
	).Replace(form)
}

func TestAKnownMomentIsReadBackOrAskedAboutAndNeverTakenForAnother(t *testing.T) {
	const perLanguage = 200
	var all map[string]forms
	file, err := os.ReadFile("testdata/forms.yaml")
	if err := errors.Join(err, yaml.Unmarshal(file, &all)); err != nil {
		t.Fatal(err)
	}
	for n, language := range locales.Languages {
		random := rand.New(rand.NewPCG(1, uint64(n)))
		booked := 0
		for range perLanguage {
			now := time.Date(2027, 1, 1, 0, random.IntN(2*365*24*60), 0, 0, time.UTC).In(datetime.Zone(pick(random, datetime.CommonZones)))
			// The server's language is any other.
			reader := datetime.Reader{Now: now, Languages: []string{language.Tag, pick(random, locales.Languages).Tag}}
			typed, want := all[language.Tag].write(random, now)
			meant := func(s datetime.Start) bool { return s.At.Equal(want.At) && s.Repeat == want.Repeat }
			got, err := reader.Read(typed)
			about := fmt.Sprintf("%v at %s: %q means %s, but", reader.Languages, now.Format("Mon 2006-01-02 15:04 MST"), typed, want.At.Format("01-02 15:04"))
			switch question, asked := errors.AsType[*datetime.Question](err); {
			case asked && !slices.ContainsFunc(question.Starts, meant):
				t.Errorf("%s only these are offered: %s", about, told(reader, typed))
			case asked:
			case err != nil:
				t.Errorf("%s is refused: %v", about, prose.Explain(err))
			case !meant(got):
				t.Errorf("%s is booked for %s", about, told(reader, typed))
			default:
				booked++
			}
		}
		// A reader that always asked would pass the rest.
		if t.Logf("%s: %d of %d booked without a question", language.Tag, booked, perLanguage); booked < perLanguage/2 {
			t.Errorf("%s asks too often", language.Tag)
		}
	}
}
