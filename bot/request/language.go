package request

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/bot/people"
	"handplay/bot/render"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// LoadLocale looks up the sender's language, unless that is known. Until then, and if it fails, Render follows their client.
func (req *Request) LoadLocale() {
	if req.localeLoaded {
		return
	}
	sender, _ := txn.Read(req.DB, func(r *txn.Reader) (*store.Identity, error) {
		number, err := people.Number(r, req.In.User)
		if number == 0 {
			return nil, err
		}
		err = r.LoadNames(number)
		return r.Roster[number], err
	})
	req.UseLocaleOf(cmp.Or(sender, &store.Identity{}))
}

// UseLocaleOf is LoadLocale for a handler that has the sender's record in hand. It ignores nil.
func (req *Request) UseLocaleOf(sender *store.Identity) {
	if sender != nil {
		req.Render, req.localeLoaded = render.In(cmp.Or(chat.Locale(sender.Language), req.In.User.Locale, chat.Locale(sender.ClientLocale))), true
	}
}

// RendererFor returns the renderer for a message to one person that answers no input, such as a reminder.
func RendererFor(reader *store.Identity, about *store.Contest) render.Renderer {
	reader = cmp.Or(reader, &store.Identity{})
	return render.In(chat.Locale(cmp.Or(reader.Language, reader.ClientLocale, about.Locale)))
}

// SharedLocale is the language of what the sender puts before everyone, unless their server has set its own.
func (req *Request) SharedLocale() chat.Locale { return cmp.Or(req.In.ServerLocale, req.Render.Locale) }

// UseServerLanguage puts the server's language setting in place of the platform's, so that
// words from its boards can be typed. If the server cannot be read, the platform's stays.
func (req *Request) UseServerLanguage() {
	if server, err := req.Server(); err == nil && server != nil {
		req.In.ServerLocale = req.Referee.Defaults.On(server, nil).Locale(req.In.ServerLocale)
	}
}

// Languages lists those that the sender may be reading, and so typing.
func (req *Request) Languages() []chat.Locale {
	return slices.Compact([]chat.Locale{req.Render.Locale, req.In.User.Locale, req.In.ServerLocale})
}

// IsLabel reports whether some words are a label as the sender may have seen it, or as it is in English.
func (req *Request) IsLabel(typed string, label games.Phrase) bool {
	typed = locales.Fold(typed)
	return slices.ContainsFunc(append(req.Languages(), locales.English), func(language chat.Locale) bool {
		return typed == locales.Fold(render.In(language).Writer.Text(label))
	})
}

// ParseLocalized reads typed words as they are, and then with the words of a topic put into English
// from each language that the sender may be using. Any names are changed alike, so that they still match.
func ParseLocalized[Meaning any](req *Request, shared chat.Locale, topic, typed string, names []string, read func(typed string, names []string) (Meaning, error)) (Meaning, error) {
	meaning, refused := read(typed, names)
	if refused == nil {
		return meaning, nil
	}
	var inOwnWords error
	for _, locale := range slices.Compact([]chat.Locale{req.Render.Locale, req.In.User.Locale, shared}) {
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

// FindGame finds a game by its name or title, in English or in the sender's languages.
func (req *Request) FindGame(typed string) (games.Game, error) {
	for _, game := range req.Games {
		if req.IsLabel(typed, game.Info().Title()) {
			return game, nil
		}
	}
	return ParseLocalized(req, req.In.ServerLocale, "name", typed, nil, func(typed string, _ []string) (games.Game, error) { return req.Games.Find(typed) })
}
