package games

import "testing"

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	penalty := Rule{Kind: FreeText, Max: 20}
	for _, c := range []struct {
		rule        Rule
		typed, want string
	}{
		{Rule{Kind: Number, Max: 20}, "۱۵", "15"},
		{Rule{Kind: Number, Max: 20}, "𝟙𝟡", "19"},
		{Rule{Kind: Choice, Choices: []string{"1", "3"}}, "３", "3"},
		{Rule{Kind: Duration, Max: 600}, "๙๐s", "1m30s"},
		{penalty, "off", ""},
		{penalty, "No", ""},
		{penalty, "none", ""},
		{penalty, "no ٣ coffees", "no ٣ coffees"},
	} {
		if got, err := c.rule.Parse(c.typed); err != nil || got != c.want {
			t.Errorf("%q reads as %q, %v; want %q", c.typed, got, err, c.want)
		}
	}
}
