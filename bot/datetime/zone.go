package datetime

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a host's machine may have none

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"handplay/games"
)

// CommonZones are those that are offered first.
var CommonZones = []string{
	"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/Mexico_City", "America/New_York", "America/Sao_Paulo",
	"Europe/London", "Europe/Paris", "Europe/Berlin", "Europe/Kyiv", "Europe/Istanbul", "Europe/Moscow", "Africa/Lagos", "Asia/Dubai",
	"Asia/Kolkata", "Asia/Bangkok", "Asia/Jakarta", "Asia/Shanghai", "Asia/Taipei", "Asia/Seoul", "Asia/Tokyo", "Australia/Sydney",
}

// maxOffered is how many zones fit a row of buttons.
const maxOffered = 5

var zones sync.Map // of *time.Location, by name

// Zone returns the zone that a name from FindZones stands for, or else UTC.
func Zone(name string) *time.Location {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location)
	}
	zone := time.UTC
	if offset, ok := readOffset(name); ok {
		zone = time.FixedZone(name, offset)
	} else if loaded, err := time.LoadLocation(name); err == nil {
		zone = loaded
	}
	zones.Store(name, zone)
	return zone
}

var offsetPattern = regexp.MustCompile(`^(?i:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?(00|30|45))?$`)

// readOffset returns seconds east of UTC.
func readOffset(text string) (seconds int, ok bool) {
	part := offsetPattern.FindStringSubmatch(text)
	if part == nil {
		return 0, false
	}
	seconds = number(part[2])*3600 + number(part[3])*60
	if part[1] == "-" {
		return -seconds, true
	}
	return seconds, true
}

func offsetName(seconds int) string {
	switch {
	case seconds == 0:
		return "UTC"
	case seconds < 0:
		return fmt.Sprintf("UTC-%d:%02d", -seconds/3600, -seconds/60%60)
	}
	return fmt.Sprintf("UTC+%d:%02d", seconds/3600, seconds/60%60)
}

// typedZone is what a name for a zone could mean. The zero value is the reader's own zone.
type typedZone struct {
	places []string
	// offset is what an abbreviation such as EST stands for in the first place, whatever the season.
	offset *int
	// obscure is set for a place whose name may be just a word, such as Easter or Reunion.
	obscure bool
}

func abbreviation(hours float64, places ...string) typedZone {
	return typedZone{places: places, offset: new(int(hours * 3600))}
}

func anySeason(places ...string) typedZone { return typedZone{places: places} }

var abbreviations = map[string]typedZone{
	"utc": anySeason("UTC"), "z": anySeason("UTC"), "gmt": abbreviation(0, "Europe/London"), "bst": abbreviation(1, "Europe/London"),
	"et": anySeason("America/New_York"), "eastern": anySeason("America/New_York"), "est": abbreviation(-5, "America/New_York"), "edt": abbreviation(-4, "America/New_York"),
	"ct": anySeason("America/Chicago"), "central": anySeason("America/Chicago"), "cst": abbreviation(-6, "America/Chicago", "Asia/Shanghai"), "cdt": abbreviation(-5, "America/Chicago"),
	"mt": anySeason("America/Denver"), "mountain": anySeason("America/Denver"), "mst": abbreviation(-7, "America/Denver"), "mdt": abbreviation(-6, "America/Denver"),
	"pt": anySeason("America/Los_Angeles"), "pacific": anySeason("America/Los_Angeles"), "pst": abbreviation(-8, "America/Los_Angeles"), "pdt": abbreviation(-7, "America/Los_Angeles"),
	"akst": abbreviation(-9, "America/Anchorage"), "akdt": abbreviation(-8, "America/Anchorage"), "hst": anySeason("Pacific/Honolulu"),
	"ast": abbreviation(-4, "America/Halifax", "Asia/Riyadh"), "adt": abbreviation(-3, "America/Halifax"), "brt": anySeason("America/Sao_Paulo"),
	"cet": abbreviation(1, "Europe/Berlin", "Europe/Paris", "Europe/Madrid", "Europe/Rome"), "cest": abbreviation(2, "Europe/Berlin", "Europe/Paris", "Europe/Madrid", "Europe/Rome"),
	"mez": abbreviation(1, "Europe/Berlin"), "mesz": abbreviation(2, "Europe/Berlin"), "wet": abbreviation(0, "Europe/Lisbon"), "west": abbreviation(1, "Europe/Lisbon"),
	"eet": abbreviation(2, "Europe/Athens", "Europe/Kyiv", "Europe/Helsinki"), "eest": abbreviation(3, "Europe/Athens", "Europe/Kyiv", "Europe/Helsinki"),
	"msk": anySeason("Europe/Moscow"), "мск": anySeason("Europe/Moscow"), "trt": anySeason("Europe/Istanbul"), "sast": anySeason("Africa/Johannesburg"), "wat": anySeason("Africa/Lagos"),
	"ist": anySeason("Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"), "pkt": anySeason("Asia/Karachi"), "ict": anySeason("Asia/Bangkok"),
	"wib": anySeason("Asia/Jakarta"), "wita": anySeason("Asia/Makassar"), "wit": anySeason("Asia/Jayapura"), "sgt": anySeason("Asia/Singapore"),
	"hkt": anySeason("Asia/Hong_Kong"), "pht": anySeason("Asia/Manila"), "kst": anySeason("Asia/Seoul"), "jst": anySeason("Asia/Tokyo"), "awst": anySeason("Australia/Perth"),
	"aet": anySeason("Australia/Sydney"), "aest": abbreviation(10, "Australia/Sydney"), "aedt": abbreviation(11, "Australia/Sydney"),
	"nzst": abbreviation(12, "Pacific/Auckland"), "nzdt": abbreviation(13, "Pacific/Auckland"),
}

//go:embed data/places.yaml
var placeNames []byte

// morePlaces are large, but name no zone.
var morePlaces = [][2]string{
	{"America/New_York", "nyc|boston|washington|miami|atlanta"}, {"America/Chicago", "texas|dallas|houston"},
	{"America/Los_Angeles", "california|san francisco|seattle"}, {"America/Toronto", "montreal|ottawa"}, {"America/Sao_Paulo", "brasilia|rio de janeiro"},
	{"Europe/London", "england|scotland|wales|britain"}, {"Europe/Berlin", "munich|münchen|hamburg"}, {"Europe/Istanbul", "turkey"}, {"Europe/Kyiv", "kiev"},
	{"Asia/Kolkata", "delhi|new delhi|mumbai|bangalore|bengaluru"}, {"Asia/Shanghai", "beijing|北京"}, {"Asia/Seoul", "korea|한국"}, {"Asia/Ho_Chi_Minh", "hanoi|hà nội"},
}

// places gives the zones of each country and city, by its folded name.
var places = sync.OnceValue(func() map[string][]string {
	var rows [][2]string
	if err := yaml.Unmarshal(placeNames, &rows); err != nil {
		panic(err) // the file is embedded
	}
	byName := map[string][]string{}
	for _, row := range append(rows, morePlaces...) {
		zone := row[0]
		names := append(strings.Split(row[1], "|"), zone, zone[strings.LastIndex(zone, "/")+1:])
		if slices.Contains(names, "united states") {
			names = append(names, "usa")
		}
		for _, name := range names {
			if key := placeKey(name); !slices.Contains(byName[key], zone) {
				byName[key] = append(byName[key], zone)
			}
		}
	}
	return byName
})

func placeKey(name string) string {
	return strings.Join(pieces(strings.ReplaceAll(name, "-", " ")), " ")
}

// FindZones returns the zones that a name could mean, likeliest first. If it is sure, that is one zone.
// It takes a zone's name, an offset, a city, a country or an abbreviation, and finds those that are misspelt.
func FindZones(typed string) (found []string, sure bool) {
	text := strings.TrimSuffix(fold(typed), " time")
	if text == "gmt" {
		return []string{"UTC"}, true
	}
	if zone, ok := zoneNamed(text); ok && zone.offset != nil {
		// Such an abbreviation says nothing of summer time.
		return append(slices.Clip(zone.places), offsetName(*zone.offset)), false
	} else if ok {
		return zone.places, len(zone.places) == 1
	}
	// Older names and aliases, such as US/Eastern, are in no list.
	titled := cases.Title(language.English).String(strings.ReplaceAll(typed, "_", " "))
	for _, name := range []string{typed, titled} {
		for _, region := range []string{"", "Europe/", "America/", "Asia/", "Australia/", "Africa/", "Pacific/", "Atlantic/", "Indian/"} {
			name := region + strings.ReplaceAll(name, " ", "_")
			if _, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
				return []string{name}, true
			}
		}
	}
	near, _ := games.Nearest(placeKey(text[strings.LastIndex(text, "/")+1:]), slices.Sorted(maps.Keys(places())))
	return distinct(places()[near]), false
}

// zoneNamed looks up a folded name exactly.
func zoneNamed(text string) (typedZone, bool) {
	if offset, ok := readOffset(text); ok {
		return anySeason(offsetName(offset)), true
	}
	if zone, ok := abbreviations[text]; ok {
		return zone, true
	}
	zones := distinct(places()[placeKey(text)])
	if zones == nil {
		return typedZone{}, false
	}
	return typedZone{places: zones, obscure: !strings.Contains(text, "/") && !slices.Contains(CommonZones, zones[0])}, true
}

// distinct keeps one of a country's zones for each way that its clocks go: the common ones first, and no more than are offered.
func distinct(zones []string) (kept []string) {
	zones = slices.Clone(zones)
	slices.SortStableFunc(zones, func(a, b string) int { return slices.Index(CommonZones, b) - slices.Index(CommonZones, a) })
	for _, zone := range zones {
		if len(kept) < maxOffered && !slices.ContainsFunc(kept, func(other string) bool { return sameClocks(Zone(zone), Zone(other)) }) {
			kept = append(kept, zone)
		}
	}
	return kept
}

// seasons has a day in each half of a year whose rules still hold.
var seasons = []time.Time{time.Date(2026, time.January, 15, 0, 0, 0, 0, time.UTC), time.Date(2026, time.July, 15, 0, 0, 0, 0, time.UTC)}

func sameClocks(a, b *time.Location) bool {
	return !slices.ContainsFunc(seasons, func(at time.Time) bool { return !WallClock(at.In(a)).Equal(WallClock(at.In(b))) })
}

// locations returns the zones to read a start in.
func (z typedZone) locations(own *time.Location) (all []*time.Location) {
	if z.places == nil {
		return []*time.Location{own}
	}
	for _, place := range z.places {
		if place == own.String() {
			all = append(all, own)
		} else {
			all = append(all, Zone(place))
		}
	}
	return all
}

var (
	// joinedZone matches a zone with no space before it, as in "19:00utc".
	joinedZone = regexp.MustCompile(`(\d|[ap]m)(utc|gmt|z$)`)
	// endsClock matches a word that a zone can follow in the middle of a start.
	endsClock = regexp.MustCompile(`\d|^[ap]\.?m\.?,?$`)
)

// withZones returns each way to take a zone out of some folded text, by the text that is left. One way is to take none.
func withZones(text string, now time.Time) map[string]typedZone {
	const longestName = 4 // words
	found := map[string]typedZone{text: {}}
	words := strings.Fields(joinedZone.ReplaceAllString(text, "$1 $2"))
	for from := 1; from < len(words); from++ {
		for to := from + 1; to <= min(len(words), from+longestName); to++ {
			name := strings.TrimSuffix(strings.Trim(strings.Join(words[from:to], " "), "(),"), " time")
			// A sign and a number could be much else, such as the end of "10:00 - 11:00".
			if to < len(words) && !endsClock.MatchString(words[from-1]) || strings.IndexAny(name, "+-") == 0 {
				continue
			}
			if zone, ok := zoneNamed(name); ok {
				found[strings.Join(slices.Concat(words[:from], words[to:]), " ")] = zone.asUsedIn(name, now.Location())
			}
		}
	}
	return found
}

// asUsedIn narrows a name to the reader's own zone, if that goes by the same abbreviation.
func (z typedZone) asUsedIn(name string, own *time.Location) typedZone {
	for _, at := range seasons {
		if used, offset := at.In(own).Zone(); strings.EqualFold(used, name) {
			return typedZone{places: []string{own.String()}, offset: &offset}
		}
	}
	return z
}
