package console

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"handplay/bot/chat"
)

// labelPart is a word or an emoji. A plus joins a word, so that "thumb" does not name "thumb+index".
var labelPart = regexp.MustCompile(`[\pL\pN][\pL\pM\pN]*(?:\s*\+\s*\pL[\pL\pM\pN]*)*|\p{So}`)

// plainLetters drops the selector that follows some emoji, and dots the Turkish ı.
var plainLetters = strings.NewReplacer("\ufe0f", "", "ı", "i")

func labelParts(label string) []string {
	parts := labelPart.FindAllString(plainLetters.Replace(foldName(plainDigits(norm.NFKC.String(label)))), -1)
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, " ", "")
	}
	return parts
}

// handNames spells the emoji that alone tell some buttons apart.
var handNames = strings.NewReplacer("✊", " fist ", "✋", " palm ")

func spelt(label string) string { return strings.Join(strings.Fields(handNames.Replace(label)), " ") }

func isEmoji(part string) bool { return unicode.Is(unicode.So, []rune(part)[0]) }

// fit is how well typed text names a label; more is better.
type fit int

const (
	noFit fit = iota
	wordStarts
	wholeWords
	labelStart
	firstWords
	wholeLabel
)

func fitOf(typed []string, label string) fit {
	parts := labelParts(label)
	if !slices.ContainsFunc(typed, isEmoji) {
		parts = slices.DeleteFunc(parts, isEmoji)
	}
	switch {
	case len(typed) == 0:
		return noFit
	case slices.Equal(typed, parts):
		return wholeLabel
	case len(typed) < len(parts) && slices.Equal(typed, parts[:len(typed)]):
		return firstWords
	case strings.HasPrefix(strings.Join(parts, " "), strings.Join(typed, " ")):
		return labelStart
	}
	unjoin := func(parts []string) []string {
		return strings.Fields(strings.ReplaceAll(strings.Join(parts, " "), "+", " "))
	}
	typed, parts = unjoin(typed), unjoin(parts)
	switch {
	case inOrder(typed, parts, strings.EqualFold):
		return wholeWords
	case inOrder(typed, parts, strings.HasPrefix):
		return wordStarts
	}
	return noFit
}

// inOrder reports whether each typed word matches a later part than the one before it did.
func inOrder(typed, parts []string, matches func(part, word string) bool) bool {
	for _, part := range parts {
		if len(typed) > 0 && matches(part, typed[0]) {
			typed = typed[1:]
		}
	}
	return len(typed) == 0
}

// FindButton returns the button that the text of a Press names, and the index
// of its message. Messages come newest first, each as its buttons in order.
//
// A number counts the enabled buttons of the newest message that has any. A
// whole label is sought in every message before a part of one is.
func FindButton(messages [][]chat.Button, typed string) (int, chat.Button, error) {
	newest := slices.IndexFunc(messages, func(buttons []chat.Button) bool { return len(enabled(buttons)) > 0 })
	if newest < 0 {
		return 0, chat.Button{}, errors.New("there is no button to press here; type /hands to get some")
	}
	offered := enabled(messages[newest])
	if number, err := strconv.Atoi(plainDigits(typed)); err == nil {
		if number < 1 || number > len(offered) {
			return 0, chat.Button{}, fmt.Errorf("there is no button %d; type [1] to [%d], or a label", number, len(offered))
		}
		return newest, offered[number-1], nil
	}
	for _, least := range []fit{wholeLabel, wordStarts} {
		for i, buttons := range messages {
			found := bestFits(buttons, typed, least)
			switch usable := enabled(found); {
			case len(usable) == 1:
				return i, usable[0], nil
			case len(usable) > 1:
				return 0, chat.Button{}, fmt.Errorf("%s fits several buttons; type one of %s", quote(typed), listLabels(usable))
			case len(found) > 0:
				return 0, chat.Button{}, fmt.Errorf("%s is greyed out; type one of %s", quote(typed), listLabels(enabled(buttons)))
			}
		}
	}
	return 0, chat.Button{}, fmt.Errorf("there is no button %s; type one of %s", quote(typed), listLabels(offered))
}

// bestFits returns the buttons that the text names best, if it names them at least that well.
func bestFits(buttons []chat.Button, typed string, least fit) []chat.Button {
	var found []chat.Button
	parts := labelParts(typed)
	for _, button := range withAlike(buttons) {
		if printable(button.Label) == typed {
			return []chat.Button{button}
		}
		best := noFit
		for _, name := range namesOf(button) {
			best = max(best, fitOf(parts, name), fitOf(parts, spelt(name)))
		}
		if move := moveOf(button.ID); move != "" && strings.EqualFold(move, gloss.ReplaceAllString(typed, "")) {
			best = wholeLabel
		}
		switch {
		case best > least:
			least, found = best, []chat.Button{button}
		case best == least:
			found = append(found, button)
		}
	}
	return found
}

func enabled(buttons []chat.Button) []chat.Button {
	return slices.DeleteFunc(slices.Clone(buttons), func(button chat.Button) bool { return button.Disabled })
}

func listLabels(buttons []chat.Button) string {
	labels := make([]string, len(buttons))
	for i, button := range buttons {
		labels[i] = "[" + spelt(printable(button.Label)) + "]"
	}
	return strings.Join(labels, " ")
}
