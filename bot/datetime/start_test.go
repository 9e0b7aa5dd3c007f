package datetime_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"handplay/bot/datetime"
	"handplay/bot/prose"
)

var newYork = datetime.Zone("America/New_York")

// wednesday is four days before the clocks go forward.
var wednesday = time.Date(2027, 3, 10, 15, 0, 0, 0, newYork)

// told gives a start, or a question's readings with " or " between them, in the reader's zone.
func told(r datetime.Reader, typed string) string {
	spell := func(s datetime.Start) string {
		return strings.TrimSuffix(s.At.In(r.Now.Location()).Format("01-02 15:04 ")+s.Repeat.String(), " off")
	}
	start, err := r.Read(typed)
	question, asked := errors.AsType[*datetime.Question](err)
	if err == nil {
		return spell(start)
	} else if !asked {
		return prose.Explain(err).Error()
	}
	var readings []string
	for _, start := range question.Starts {
		readings = append(readings, spell(start))
	}
	if !question.Day.IsZero() {
		readings = append(readings, question.Day.Format("01-02"))
	}
	return strings.Join(readings, " or ") + "?"
}

func expect(t *testing.T, r datetime.Reader, spellingsOf map[string]string) {
	t.Helper()
	for want, spellings := range spellingsOf {
		for typed := range strings.SplitSeq(spellings, "|") {
			if got := told(r, typed); got != want {
				t.Errorf("%v: %q is %s, want %s", r.Languages, typed, got, want)
			}
		}
	}
}

func TestTimesAreReadAsPeopleTypeThem(t *testing.T) {
	expect(t, datetime.Reader{Now: wednesday}, map[string]string{
		"03-10 15:30": "30m|half an hour|in 30 minutes|+30 min|30 minutes from now",
		"03-10 16:00": "in an hour|an hour",
		"03-10 17:00": "2h|in 2 hours|２h|1h60m|in 2h00",
		"03-10 19:00": "7pm|7 PM|7p.m.|19:00|19.00|1900|19h00|at 7:00pm|today 19|tonight 7|7 tonight|this evening at 7|wed 7pm|١٩:٠٠|7pm EST|7 pm EST|4pm PST|4pm pacific time|<t:1804723200:F>|2027-03-11T00:00:00Z",
		"03-11 00:00": "midnight|12am|wed midnight|tonight 12am|24:00",
		"03-11 01:00": "tonight 1am|tonight at 1",
		"03-11 10:00": "10am|thurs 10:00 am|tomorrow morning at 10",
		"03-11 12:30": "12:30",
		"03-11 14:00": "19:00 UTC|19:00utc|21:00 GMT+2|20:00 CET|tomorrow 20:00 Europe/Berlin|tomorrow 8pm (Berlin time)",
		"03-11 20:00": "tomorrow 8pm|8pm tomorrow|tmrw @ 20:00|tomorrow night at 8",
		"03-12 19:00": "fri 19:00|Friday, 7pm|on fri. 19h00|fri 19h|fri 12 march 7pm|fri the 12th at 7pm|7pm ET friday",
		"03-13 01:00": "sat 1am",
		"03-14 20:00": "2027-03-14 20:00|2027-03-14T20:00:00|14 March 8pm|March 14th, 2027 at 8 pm|8pm mar 14|20:00 march 14|14/3 20:00|3/14/27 8pm|14.3. 20.00|14.03.2027 20:00",
		"03-15 12:00": "next monday noon|mon 12pm",
		"03-17 09:30": "wed 09:30|next wed 9:30am|2027-03-17 09:30",
		"03-20 19:00": "20 march 7pm EDT|20 march 7pm ET|20 march 23:00 UTC",
		"03-24 16:00": "2 weeks|14d",

		"03-12 19:00 weekly":   "every friday 7pm|fridays at 7pm|every friday 19h|weekly on fri 7pm|7pm every fri",
		"03-10 19:00 daily":    "every day at 7pm|daily 19:00|every evening at 7",
		"03-11 09:00 weekdays": "weekdays 9am|every weekday at 09:00|mon-fri 9am|monday to friday 9am",
		"03-11 09:00 mon,thu":  "every mon and thu 9am|mondays, thursdays 9am",
	})
	if got, _ := (datetime.Reader{Now: time.Date(2027, 12, 20, 0, 0, 0, 0, newYork)}).Read("2 jan 7pm"); got.At.Year() != 2028 {
		t.Errorf("in December, January is in %v", got.At)
	}
}

func TestTwoReadingsAreAQuestion(t *testing.T) {
	expect(t, datetime.Reader{Now: wednesday}, map[string]string{
		"03-12 07:00 or 03-12 19:00?": "fri 7|fri 7:00|2027-03-12 7:00|fri 7h",
		"03-10 19:30 or 03-11 07:30?": "7:30",
		"03-10 19:30?":                "today 7:30",
		"03-10 15:15 or 03-11 15:00?": "15",
		"03-10 15:30?":                "30",
		"03-10 16:30 or 03-11 01:30?": "01h30",
		"03-10 19:00 or 03-11 10:00?": "19h",
		"04-05 19:00 or 05-04 19:00?": "4/5 7pm",
		"03-12 19:00 or 03-19 19:00?": "next fri 7pm",
		"03-12 19:00 or 03-14 19:00?": "fri 14 march 7pm",
		"03-12 01:00 or 03-13 01:00?": "fri night 1am",
		"03-20 19:00 or 03-20 20:00?": "20 march 7pm EST",
		"03-10 18:00 or 03-10 19:00?": "7pm EDT",
		"03-11 14:02 or 02-14?":       "14.02",
		"03-12 10:00?":                "fri 7pm reunion",
		"03-11 09:00 mon,thu?":        "mon thu 9am",
		"03-11 20:00?":                "demain 20h|明日20時",
	})
	expect(t, datetime.Reader{Now: time.Date(2027, 3, 10, 23, 29, 0, 0, newYork)}, map[string]string{"03-10 23:45 or 03-11 11:45?": "11:45"})
	expect(t, datetime.Reader{Now: time.Date(2027, 11, 1, 0, 0, 0, 0, newYork)}, map[string]string{"11-07 01:30 or 11-07 01:30?": "2027-11-07 01:30"})
	expect(t, datetime.Reader{Now: time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC), Languages: []string{"es-ES"}}, map[string]string{
		"03-02 19:00 or 03-05 19:00?": "mar 5 19:00",
		"03-02 19:00":                 "mar 19:00",
	})
}

func TestEachLanguageIsRead(t *testing.T) {
	for language, spellings := range map[string]string{
		"id": "besok jam 8 malam|Kamis pukul 20.00", "de": "morgen 20 Uhr|morgen Abend um 8|Do., 11.3. 20:00", "es-419": "mañana a las 8 de la noche|jueves 11 de marzo 20h",
		"fr": "demain 20h|demain soir à 8h|le 11 mars a 20h00", "it": "domani alle 20|giovedi ore 20:00", "nl": "morgenavond om 8 uur|donderdag 20u",
		"pl": "jutro o 20|w czwartek o godz. 20:00", "pt-BR": "amanhã às 20h|quinta 8 da noite", "sv-SE": "imorgon kl 20|på torsdag kl. 20.00",
		"vi": "8 giờ tối mai|20h thứ năm", "tr": "yarın 20:00'de|PERŞEMBE akşam 8", "ru": "завтра в 8 вечера|в четверг в 20:00", "uk": "завтра о 20:00|у четвер о 8 вечора",
		"hi": "कल रात 8 बजे|गुरुवार को २०:००", "th": "พรุ่งนี้ 2 ทุ่ม|11 มี.ค. 2570 20.00 น.", "ja": "明日20時|3月11日(木)午後8時", "ko": "내일 오후 8시|2027. 3. 11. 20:00",
		"zh-CN": "明晚八点|3月11号晚上8点", "zh-TW": "明天晚上8點|週四20:00",
	} {
		expect(t, datetime.Reader{Now: wednesday, Languages: []string{language}}, map[string]string{
			"03-11 20:00": spellings + "|tomorrow 8pm|thursday 20:00|11 March 8pm|2027-03-11 20:00",
			"03-10 15:30": "30m|in 30 minutes",
		})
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
		"9999 weeks":       "90 days",
		"friday":           "2027-03-12 19:00",
		"20 march":         "2027-03-20 19:00",
		"sun 2:30am":       "skip 2027-03-14 02:30|2027-03-14 03:30",
		"2027-02-30 19:00": "fri 19:00",
		"25:00":            "fri 19:00",
		"10:00 - 11:00":    "fri 19:00",
		"7pm XYZ":          "America/New_York",
		"every 2 weeks 19": "fri 19:00",
		"halb 8":           "fri 19:00",
		"soonish":          "fri 19:00|2027-03-17 20:00",
		"":                 "fri 19:00",
	} {
		for part := range strings.SplitSeq(want, "|") {
			if got := told(datetime.Reader{Now: wednesday}, typed); !strings.Contains(got, part) {
				t.Errorf("%q: %s, which lacks %q", typed, got, part)
			}
		}
	}
}

func TestRepeatsAreRead(t *testing.T) {
	for want, spellings := range map[string]string{
		"off": "off|Never", "daily": "daily|every day", "weekly": "Weekly|every week", "weekdays": "weekdays|mon-fri|Monday to Friday|every weekday",
		"mon,thu": "mon,thu|thursdays and mondays", "mon,fri,sat,sun": "fri-mon", "fri": "fri|every friday", "": "monthly|every|tomorrow|7pm|every 2 weeks|",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			if got, ok := datetime.ReadRepeat(typed); ok != (want != "") || ok && got.String() != want {
				t.Errorf("%q is %v (%v), want %q", typed, got, ok, want)
			}
		}
	}
	friday := datetime.Reader{Now: wednesday.AddDate(0, 0, 2), Repeat: datetime.Repeat{Days: 1, On: datetime.Workdays}}
	expect(t, friday, map[string]string{"03-15 09:00 weekdays": "9am", "03-13 09:00 weekdays": "tomorrow 9am"})
}

func TestARepeatKeepsItsWallClockTime(t *testing.T) {
	for repeat, wants := range map[datetime.Repeat][]string{
		// The clocks skip the first, which does not move those after it.
		datetime.Weekly:                  {"03-14 03:30 EDT", "03-21 02:30 EDT"},
		{Days: 1, On: datetime.Workdays}: {"03-08 02:30 EST", "03-09 02:30 EST", "03-10 02:30 EST", "03-11 02:30 EST", "03-12 02:30 EST", "03-15 02:30 EDT"},
	} {
		at := time.Date(2027, 3, 7, 2, 30, 0, 0, newYork)
		wall := datetime.WallClock(at)
		for _, want := range wants {
			if wall, at = repeat.Next(wall, at); at.Format("01-02 15:04 MST") != want {
				t.Errorf("%v: got %v, want %s", repeat, at, want)
			}
		}
	}
	if _, late := datetime.Weekly.Next(datetime.WallClock(wednesday), wednesday.AddDate(0, 0, 20)); late.Format("01-02 15:04") != "03-31 15:00" {
		t.Errorf("after twenty days it is next at %v", late)
	}
}

func TestAZoneIsTakenOrTheLikelyOnesAreOffered(t *testing.T) {
	for typed, want := range map[string]string{
		"europe/berlin": "Europe/Berlin", "new york": "America/New_York", "São Paulo": "America/Sao_Paulo", "gmt": "UTC", "US/Eastern": "US/Eastern",
		"America/Port-au-Prince": "America/Port-au-Prince", "utc+2": "UTC+2:00", "+05:30": "UTC+5:30", "GMT −3": "UTC-3:00", "Asia/Calcutta": "Asia/Calcutta",
		"ET": "America/New_York", "India": "Asia/Kolkata", "Zürich": "Europe/Zurich", "Deutschland": "Europe/Berlin", "東京": "Asia/Tokyo", "JST": "Asia/Tokyo",
		"CET":            "Europe/Berlin Europe/Paris Europe/Madrid Europe/Rome UTC+1:00?",
		"EST":            "America/New_York UTC-5:00?",
		"USA":            "America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix?",
		"Europe/Berlinn": "Europe/Berlin?", "Atlantis Prime": "?", "../x": "?", "UTC+15": "?",
	} {
		found, sure := datetime.FindZones(typed)
		got := strings.Join(found, " ")
		if !sure {
			got += "?"
		}
		if got != want {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
}
