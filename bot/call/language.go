package call

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/say"
	"handplay/bot/say/locales"
	"handplay/games"
	"handplay/store"
)

// TuneIn looks up the sender's language, unless that is known. Until then, and if it fails, Voice follows their client.
func (c *Call) TuneIn() {
	if c.tunedIn {
		return
	}
	sender, _ := records.Read(c.Book, func(r *records.Reader) (*store.Identity, error) {
		number, err := people.Number(r, c.In.User)
		if number == 0 {
			return nil, err
		}
		err = r.Name(number)
		return r.Roster[number], err
	})
	c.SpeakTo(cmp.Or(sender, &store.Identity{}))
}

// SpeakTo is TuneIn for a handler that has the sender's record in hand. It ignores nil.
func (c *Call) SpeakTo(sender *store.Identity) {
	if sender != nil {
		c.Voice, c.tunedIn = say.In(cmp.Or(chat.Locale(sender.Language), c.In.User.Locale, chat.Locale(sender.ClientLocale))), true
	}
}

// VoiceFor speaks to one person about a contest, unasked.
func VoiceFor(reader *store.Identity, about *store.Venue) say.Voice {
	reader = cmp.Or(reader, &store.Identity{})
	return say.In(chat.Locale(cmp.Or(reader.Language, reader.ClientLocale, about.Locale)))
}

// SharedLocale is the language of what the sender puts before everyone, unless their server has set its own.
func (c *Call) SharedLocale() chat.Locale { return cmp.Or(c.In.ServerLocale, c.Voice.Locale) }

// Understand reads typed words as they are, and then with the words of a topic put into English
// from each language that the sender may be using. Any names are changed alike, so that they still match.
func Understand[Meaning any](c *Call, shared chat.Locale, topic, typed string, names []string, read func(typed string, names []string) (Meaning, error)) (Meaning, error) {
	meaning, refused := read(typed, names)
	if refused == nil {
		return meaning, nil
	}
	var inOwnWords error
	for _, locale := range slices.Compact([]chat.Locale{c.Voice.Locale, c.In.User.Locale, shared}) {
		words := locales.In(string(locale))
		english, changed := words.InEnglish(topic, typed)
		if !changed {
			continue
		}
		alike := make([]string, len(names))
		for i, name := range names {
			alike[i], _ = words.InEnglish(topic, name)
		}
		meaning, err := read(english, alike)
		if err == nil {
			return meaning, nil
		}
		if refusal, ok := errors.AsType[*games.Refusal](err); ok && refusal.Reason.Args["Typed"] == games.Quote(english) {
			refusal.Reason.Args["Typed"] = games.Quote(typed)
		}
		inOwnWords = cmp.Or(inOwnWords, err)
	}
	return meaning, cmp.Or(inOwnWords, refused)
}

// FindGame finds a game by its name in English or in the sender's language.
func (c *Call) FindGame(typed string) (games.Game, error) {
	return Understand(c, c.In.ServerLocale, "name", typed, nil, func(typed string, _ []string) (games.Game, error) { return c.Games.Find(typed) })
}
