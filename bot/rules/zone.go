package rules

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a host's machine may have none

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"handplay/games"
)

var commonZones = []string{
	"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/Mexico_City", "America/New_York", "America/Sao_Paulo",
	"Europe/London", "Europe/Paris", "Europe/Berlin", "Europe/Kyiv", "Europe/Istanbul", "Europe/Moscow", "Africa/Lagos", "Asia/Dubai",
	"Asia/Kolkata", "Asia/Bangkok", "Asia/Jakarta", "Asia/Shanghai", "Asia/Taipei", "Asia/Seoul", "Asia/Tokyo", "Australia/Sydney",
}

var offsetPattern = regexp.MustCompile(`^(?i:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?(00|30|45))?$`)

// readZone takes a zone's name or just its city, in any case, or an offset.
// It refuses an abbreviation such as EST, which says nothing of summer time.
func readZone(typed string) (string, error) {
	if strings.EqualFold(typed, "UTC") || strings.EqualFold(typed, "GMT") {
		return "UTC", nil
	}
	if part := offsetPattern.FindStringSubmatch(strings.ReplaceAll(typed, "−", "-")); part != nil {
		hours, _ := strconv.Atoi(part[2])
		return "UTC" + part[1] + strconv.Itoa(hours) + ":" + cmp.Or(part[3], "00"), nil
	}
	titled := cases.Title(language.English).String(strings.NewReplacer("_", " ", "ã", "a").Replace(typed))
	for _, name := range []string{typed, titled} {
		for _, region := range []string{"", "Europe/", "America/", "Asia/", "Australia/", "Africa/", "Pacific/", "Atlantic/", "Indian/"} {
			name := region + strings.ReplaceAll(name, " ", "_")
			if _, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
				return name, nil
			}
		}
	}
	return "", games.Refuse("setting.unknown_zone", games.Args{"Typed": games.Quote(typed)})
}

var zones sync.Map // of *time.Location, by name

// Zone returns the zone that a value of Timezone names, or else UTC.
func Zone(name string) *time.Location {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location)
	}
	zone := time.UTC
	if part := offsetPattern.FindStringSubmatch(name); part != nil {
		offset, _ := time.ParseDuration(part[1] + part[2] + "h" + part[3] + "m")
		zone = time.FixedZone(name, int(offset.Seconds()))
	} else if loaded, err := time.LoadLocation(name); err == nil {
		zone = loaded
	}
	zones.Store(name, zone)
	return zone
}
