package rules

import (
	"errors"
	"testing"
	"time"

	"handplay/bot/datetime"
	"handplay/games"
)

func TestSettingsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		rule  games.Rule
		reads map[string]string // the value, or the refusal's id
	}{
		{Language, map[string]string{
			"DE": "de", "pt": "pt-BR", "es-419": "es", "zh_hk": "zh-TW", "espanol": "es", "German": "de", "日本語": "ja", "Default": "auto",
			"Chinese (Traditional)": "zh-TW", "chinese": "setting.which_chinese", "Klingon": "setting.unknown_language",
		}},
		{Timezone, map[string]string{
			"europe/berlin": "Europe/Berlin", "new york": "America/New_York", "São Paulo": "America/Sao_Paulo", "gmt": "UTC",
			"America/Port-au-Prince": "America/Port-au-Prince", "utc+2": "UTC+2:00", "+05:30": "UTC+5:30", "GMT −3": "UTC-3:00",
			"India": "Asia/Kolkata", "EST": "when.which_zone", "Local": "when.which_zone", "../x": "setting.unknown_zone", "UTC+15": "setting.unknown_zone",
		}},
		{OpenHours, map[string]string{
			"mon-fri 9-17": "mon-fri 09:00-17:00", "Monday to Friday, 9am – 5:30pm": "mon-fri 09:00-17:30", "weekdays 9-5pm": "mon-fri 09:00-17:00",
			"sat and sun": "sat-sun 00:00-24:00", "fri-mon 22-2": "mon,fri-sun 22:00-02:00", "0800-2400": "mon-sun 08:00-24:00", "OFF": "always",
			"tues,thurs 9am-5am": "tue,thu 09:00-05:00", "mon-fri 9-5": "setting.ambiguous_hours", "6-10pm": "setting.ambiguous_hours",
			"9-9:30": "setting.short_hours", "9-25": "setting.bad_hours", "someday 9-17": "setting.bad_hours",
		}},
	} {
		for typed, want := range c.reads {
			got, err := c.rule.Parse(typed)
			if refusal, refused := errors.AsType[*games.Refusal](err); refused {
				got = string(refusal.Reason.ID)
			} else if again, _ := c.rule.Parse(got); again != got {
				t.Errorf("%s=%s reads back as %q", c.rule.Name, got, again)
			}
			if got != want {
				t.Errorf("%s=%s is %q, want %q", c.rule.Name, typed, got, want)
			}
		}
	}
}

func TestAClockRunsOnlyWithinHours(t *testing.T) {
	for _, c := range []struct {
		hours, zone, start string
		runs               time.Duration
		ends               string
	}{
		{always, "UTC", "2027-03-26 16:00", 24 * time.Hour, "2027-03-27 16:00"},
		{"mon-fri 9-17", "Europe/Berlin", "2027-03-26 16:00", 24 * time.Hour, "2027-03-31 16:00"},
		{"mon-fri 9-17", "UTC+5:30", "2027-03-27 12:00", 0, "2027-03-29 09:00"},
		{"sat 22-6", "Europe/Berlin", "2027-03-28 01:00", 5 * time.Hour, "2027-04-03 23:00"}, // that night is an hour short
	} {
		start, _ := time.ParseInLocation("2006-01-02 15:04", c.start, datetime.Zone(c.zone))
		hours := HoursOf(c.hours, c.zone)
		end := hours.Add(start, c.runs)
		if got := end.Format("2006-01-02 15:04"); got != c.ends || hours.Between(start, end) != c.runs {
			t.Errorf("%+v ends at %s, after %s", c, got, hours.Between(start, end))
		}
	}
}
