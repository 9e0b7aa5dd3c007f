package games

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// The values of a Toggle.
const (
	On  = "on"
	Off = "off"
)

// OnOff spells a Toggle's value.
func OnOff(on bool) string {
	if on {
		return On
	}
	return Off
}

var toggleWords = map[string]string{
	"on": On, "yes": On, "y": On, "true": On, "1": On, "enable": On, "enabled": On,
	"off": Off, "no": Off, "n": Off, "false": Off, "0": Off, "disable": Off, "disabled": Off, "none": Off,
}

// Parse reads a value as people type it, and returns its canonical spelling.
func (r Rule) Parse(typed string) (string, error) {
	if r.Kind == FreeText {
		return r.parseText(typed)
	}
	bare := strings.Trim(PlainLetters(oneLine(typed)), quoteMarks+"*_ ,、")
	text := strings.ToLower(bare)
	if text == "" {
		return "", Refuse("rule.needs_value", Args{"Rule": Literal(r.Name), "Allowed": r.Allowed()})
	}
	var value string
	var ok bool
	switch r.Kind {
	case Worded:
		return r.Read(bare)
	case Choice:
		value, ok = r.parseChoice(text)
	case Toggle:
		value, ok = toggleWords[text]
	case Number:
		value, ok = r.parseNumber(text)
	default:
		if _, err := strconv.ParseUint(text, 10, 32); err == nil {
			return "", Refuse("rule.needs_unit", Args{"Typed": Quote(text), "Rule": Literal(r.Name), "Allowed": r.Allowed()})
		}
		value, ok = r.parseDuration(text)
	}
	if ok {
		return value, nil
	}
	if near, ok := Nearest(text, r.Choices); ok {
		return "", Refuse("rule.bad_value_near", Args{"Rule": Literal(r.Name), "Typed": Quote(typed), "Near": Literal(near)})
	}
	return "", Refuse("rule.bad_value", Args{"Rule": Literal(r.Name), "Typed": Quote(typed), "Allowed": r.Allowed()})
}

// Allowed tells the values that the rule takes, as they are typed.
func (r Rule) Allowed() Value {
	switch r.Kind {
	case Worded:
		return Say(r.Takes, nil)
	case Choice:
		return Literals(Or, r.Choices)
	case Toggle:
		return Literals(Or, []string{On, Off})
	case Number:
		return Say("rule.range", Args{"Least": Int(r.Min), "Most": Int(r.Max)})
	case Duration:
		return Say("rule.range", Args{"Least": Literal(SpellDuration(r.Min)), "Most": Literal(SpellDuration(r.Max))})
	default:
		return Say("rule.text", Args{"Count": Int(r.Max)})
	}
}

// Examples returns at most 25 values to offer, in order.
func (r Rule) Examples() []string {
	const most = 25
	switch r.Kind {
	case Choice, Worded:
		return slices.Clone(r.Choices[:min(most, len(r.Choices))])
	case Toggle:
		return []string{On, Off}
	case Number:
		step := 1
		for (r.Max-r.Min)/step >= most {
			step *= 5
		}
		var examples []string
		for n := r.Min; n <= r.Max; n += step {
			examples = append(examples, strconv.Itoa(n))
		}
		return examples
	case Duration:
		const minute, hour = 60, 3600
		examples := []string{SpellDuration(r.Min)}
		for _, seconds := range []int{30, minute, 3 * minute, 5 * minute, 10 * minute, 30 * minute, hour, 6 * hour, 24 * hour} {
			if r.Min < seconds && seconds < r.Max {
				examples = append(examples, SpellDuration(seconds))
			}
		}
		return append(examples, SpellDuration(r.Max))
	default:
		return []string{"none"}
	}
}

func (r Rule) parseChoice(text string) (string, bool) {
	for _, choice := range r.Choices {
		// Folding would turn -3 into 3, so numbers must match as typed.
		if choice == text || choice[0] > '9' && (choice == fold(text) || choice == toggleWords[text]) {
			return choice, true
		}
	}
	return "", false
}

func (r Rule) parseNumber(text string) (string, bool) {
	if text == "none" || text == Off {
		text = "0"
	}
	n, err := strconv.Atoi(text)
	return strconv.Itoa(n), err == nil && r.Min <= n && n <= r.Max
}

var (
	durationPart = regexp.MustCompile(`^(\d*\.?\d+) ?([a-z]+)\.?(?:,? (?:and )?)?`)
	unitSeconds  = map[string]float64{
		"s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1,
		"m": 60, "min": 60, "mins": 60, "minute": 60, "minutes": 60,
		"h": 3600, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600,
		"d": 86400, "day": 86400, "days": 86400,
	}
)

func (r Rule) parseDuration(text string) (string, bool) {
	seconds := 0.0
	for text != "" {
		part := durationPart.FindStringSubmatch(text)
		if part == nil {
			return "", false
		}
		amount, err := strconv.ParseFloat(part[1], 64)
		unit, known := unitSeconds[part[2]]
		if err != nil || !known {
			return "", false
		}
		seconds += amount * unit
		text = text[len(part[0]):]
	}
	return SpellDuration(int(seconds + 0.5)), float64(r.Min) <= seconds && seconds <= float64(r.Max)
}

// SpellDuration gives the canonical spelling of a Duration rule's value.
func SpellDuration(seconds int) string {
	text := (time.Duration(seconds) * time.Second).String()
	return strings.Replace(strings.Replace(text, "m0s", "m", 1), "h0m", "h", 1)
}

func (r Rule) parseText(typed string) (string, error) {
	text := unquote(oneLine(typed))
	if slices.Contains([]string{"none", Off, "no"}, strings.ToLower(PlainLetters(text))) {
		return "", nil
	}
	if length := utf8.RuneCountInString(text); length > r.Max {
		return "", Refuse("rule.too_long", Args{"Typed": Quote(text), "Count": Int(length), "Rule": Literal(r.Name), "Most": Int(r.Max)})
	}
	return text, nil
}
