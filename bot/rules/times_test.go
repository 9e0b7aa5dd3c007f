package rules_test

import (
	"strings"
	"testing"
	"time"

	"handplay/bot/prose"
	"handplay/bot/rules"
)

var newYork = rules.Zone("America/New_York")

// wednesday is four days before the clocks go forward.
var wednesday = time.Date(2027, 3, 10, 15, 0, 0, 0, newYork)

func TestTimesAreReadAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string]string{
		"03-10 15:30 EST": "30m|half an hour|in 30 minutes|+30 min|30 minutes from now",
		"03-10 17:00 EST": "2h|in 2 hours|２h|1h60m|in 2h00",
		"03-10 19:00 EST": "7pm|7 PM|7p.m.|19:00|19.00|1900|at 7:00pm|today 19|tonight 7|7 tonight|wed 7pm|١٩:٠٠|7pm EST|<t:1804723200:F>",
		"03-11 00:00 EST": "midnight|12am|wed midnight|tonight 12am",
		"03-13 01:00 EST": "fri night 1am|sat 1am",
		"03-11 10:00 EST": "10:00|10am|thurs 10:00",
		"03-11 20:00 EST": "tomorrow 8pm|8pm tomorrow|tmrw @ 20:00|tomorrow night at 8",
		"03-12 19:00 EST": "fri 19:00|Friday, 7pm|fridays at 7pm|every friday 19h|on fri. 19h00|fri 12 march 7pm",
		"03-14 20:00 EDT": "2027-03-14 20:00|2027-03-14T20:00:00|14 March 8pm|March 14th, 2027 at 8 pm|8pm mar 14|20:00 march 14|14/3 20:00|3/14/27 8pm|14.3. 20.00|14.03.2027 20:00",
		"03-15 12:00 EDT": "next monday noon|mon 12pm",
		"03-17 09:30 EDT": "wed 09:30|next wed 9:30am|2027-03-17 9:30",
		"03-24 16:00 EDT": "2 weeks|14d",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			if got, err := rules.ReadTime(typed, wednesday); err != nil || got.Format("2006-01-02 15:04 MST") != "2027-"+want {
				t.Errorf("%q is %v (%v), want %s", typed, got, prose.Explain(err), want)
			}
		}
	}
	if got, _ := rules.ReadTime("2 jan 7pm", time.Date(2027, 12, 20, 0, 0, 0, 0, newYork)); got.Year() != 2028 {
		t.Errorf("in December, January is in %v", got)
	}
}

func TestARefusalSaysHowItWasReadAndWhatWouldWork(t *testing.T) {
	for typed, want := range map[string]string{
		"today 9am":        "2027-03-10 09:00 in America/New_York|has passed|2027-03-10 15:00",
		"1 march 7pm":      "2027-03-01 19:00|has passed",
		"yesterday":        "2027-03-09 00:00|has passed",
		"yesterday 7pm":    "2027-03-09 19:00|has passed",
		"1 march":          "2027-03-01|has passed",
		"now":              "has passed",
		"100 days":         "2027-06-18 16:00|90 days|2027-06-08 16:00",
		"fri 7":            "2027-03-12 07:00|2027-03-12 19:00",
		"7:30":             "07:30|19:30",
		"15":               "15m|15:00",
		"1h30":             "1h30m|01:30",
		"4/5 7pm":          "2027-05-04 19:00|2027-04-05 19:00",
		"next fri 7pm":     "2027-03-12 19:00|2027-03-19 19:00",
		"fri 14 march 7pm": "2027-03-14|2027-03-12",
		"friday":           "2027-03-12 19:00",
		"sun 2:30am":       "skip 2027-03-14 02:30|2027-03-14 03:30",
		"2027-11-07 01:30": "twice|2027-11-07 02:30",
		"2027-02-30 19:00": "fri 19:00",
		"25:00":            "fri 19:00",
		"7pm PST":          "America/New_York",
		"soonish":          "fri 19:00|2027-03-17 20:00",
	} {
		_, err := rules.ReadTime(typed, wednesday)
		for part := range strings.SplitSeq(want, "|") {
			if err == nil || !strings.Contains(prose.Explain(err).Error(), part) {
				t.Errorf("%q: %v, which lacks %q", typed, prose.Explain(err), part)
			}
		}
	}
}

func TestARepeatKeepsItsWallClockTime(t *testing.T) {
	at := time.Date(2027, 3, 7, 2, 30, 0, 0, newYork)
	wall := rules.WallClock(at)
	// The first is skipped, and does not move those after it.
	for _, want := range []string{"03-14 03:30 EDT", "03-21 02:30 EDT"} {
		if wall, at = rules.NextRepeat(wall, 7, at); at.Format("01-02 15:04 MST") != want {
			t.Errorf("got %v, want %s", at, want)
		}
	}
	if _, late := rules.NextRepeat(wall, 7, at.AddDate(0, 0, 20)); late.Format("01-02 15:04") != "04-11 02:30" {
		t.Errorf("after twenty days it is next at %v", late)
	}
}
