package conversation

import (
	"context"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/bot/rules"
	"handplay/cmd/internal/catalog"
	"handplay/games"
)

// proofreader reads every card under the pseudo-locale, in which a plain letter did not come from the catalogue.
type proofreader struct {
	// labels holds each button's label as it was shown, by its English.
	labels map[string]string

	mu    sync.Mutex
	shown map[string]bool
	typed []string
}

func newProofreader() *proofreader {
	return &proofreader{labels: map[string]string{}, shown: map[string]bool{}}
}

// take notes the names and words in an input, and has it answered under the pseudo-locale.
func (p *proofreader) take(input *chat.Input) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.typed = slices.Concat(p.typed, textsIn(reflect.ValueOf(input.User)), textsIn(reflect.ValueOf(input.Action)))
	input.User.Locale, input.ServerLocale = locales.Pseudo, locales.Pseudo
	if line, ok := input.Action.(chat.CommandLine); ok {
		for i := range line.Text.Mentions {
			line.Text.Mentions[i].Locale = locales.Pseudo
		}
	}
	if press, ok := input.Action.(chat.Press); ok && press.Chosen != nil {
		for i := range press.Chosen.People {
			press.Chosen.People[i].Locale = locales.Pseudo
		}
	}
	if input.Reply != nil {
		input.Reply = proofreadReply{input.Reply, p}
	}
}

func (p *proofreader) read(card chat.Card) { p.note(textsIn(reflect.ValueOf(card))...) }

func (p *proofreader) note(texts ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range texts {
		p.shown[text] = true
	}
}

// textsIn finds all the wording in a value, so that a new part of a card is read too. Ids have types of their own.
func textsIn(v reflect.Value) (texts []string) {
	if !v.IsValid() || !v.CanInterface() {
		return nil
	}
	switch value := v.Interface().(type) {
	case string, chat.Plain, chat.Strong:
		return []string{reflect.ValueOf(value).String()}
	case chat.Code, chat.Usage, chat.Icon, *chat.File: // what is to be typed, the name of our own art, and a spreadsheet's fixed columns
		return nil
	case chat.Field:
		return append(textsIn(reflect.ValueOf(value.Choices)), value.Label, value.Help)
	case chat.Choice:
		return []string{value.Label, value.Help}
	case chat.Selection:
		return textsIn(reflect.ValueOf(value.People))
	}
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		parts = []reflect.Value{v.Elem()}
	case reflect.Slice, reflect.Map:
		for _, part := range v.Seq2() {
			parts = append(parts, part)
		}
	case reflect.Struct:
		for _, part := range v.Fields() {
			parts = append(parts, part)
		}
	default:
	}
	for _, part := range parts {
		texts = append(texts, textsIn(part)...)
	}
	return texts
}

var (
	plainWord = regexp.MustCompile(`[a-z][a-z_]*`)
	// ruleDuration is a time as a rule's value spells it.
	ruleDuration = regexp.MustCompile(`\b(\d+[hms])+\b`)
)

func wordsIn(texts ...string) []string {
	return plainWord.FindAllString(ruleDuration.ReplaceAllString(strings.ToLower(strings.Join(texts, " ")), ""), -1)
}

// vocabulary is the names of the commands, rules and moves, which are typed the same in every language.
var vocabulary = sync.OnceValue(func() []string {
	names := []string{string(rules.All)}
	for _, root := range chat.Roots {
		names = append(names, string(root.Root))
		for _, command := range root.Commands {
			names = append(names, string(command.Name))
			for _, option := range command.Options {
				names = append(append(names, string(option.Name)), option.Choices...)
			}
		}
	}
	for _, game := range append(games.Catalog{nil}, catalog.Games...) {
		for _, rule := range rules.For(game) {
			names = append(append(names, rule.Name), rule.Examples()...)
		}
		if game != nil {
			names = append(names, string(game.Info().ID), game.Info().Example)
			variant, _ := game.Configure()
			for _, move := range variant.Start(2, 1).View().Legal(1) {
				names = append(names, string(move))
			}
		}
	}
	return wordsIn(names...)
})

// english returns each plain word that nobody typed and that is not in the vocabulary, with a text that shows it.
func (p *proofreader) english() map[string]string {
	p.mu.Lock()
	defer p.mu.Unlock()
	found, typed := map[string]string{}, wordsIn(p.typed...)
	for text := range p.shown {
		for _, word := range wordsIn(text) {
			found[word] = text
		}
	}
	maps.DeleteFunc(found, func(word, _ string) bool { return slices.Contains(vocabulary(), word) || slices.Contains(typed, word) })
	return found
}

var unaccented = func() *strings.Replacer {
	var pairs []string
	for letter := 'A'; letter <= 'z'; letter++ {
		pairs = append(pairs, locales.Accent(string(letter)), string(letter))
	}
	return strings.NewReplacer(pairs...)
}()

// unaccent turns messages back into English, so that a script can find its buttons and follow its loops.
func (p *proofreader) unaccent(messages []*message) {
	for _, m := range messages {
		m.text, m.buttons = unaccented.Replace(m.text), slices.Clone(m.buttons)
		for i, b := range m.buttons {
			m.buttons[i].Label = unaccented.Replace(b.Label)
			p.labels[m.buttons[i].Label] = b.Label
		}
		for i := range m.menus {
			choices := slices.Clone(m.menus[i].Choices)
			for n := range choices {
				choices[n].Label = unaccented.Replace(choices[n].Label)
			}
			m.menus[i].Choices = choices
		}
	}
}

type proofreadPlatform struct {
	chat.Platform
	p *proofreader
}

func (a proofreadPlatform) Post(ctx context.Context, to chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	a.p.read(card)
	return a.Platform.Post(ctx, to, key, card)
}

func (a proofreadPlatform) PostDirect(ctx context.Context, to chat.UserID, key string, card chat.Card) (chat.Message, error) {
	a.p.read(card)
	return a.Platform.PostDirect(ctx, to, key, card)
}

func (a proofreadPlatform) Edit(ctx context.Context, at chat.Message, card chat.Card) error {
	a.p.read(card)
	return a.Platform.Edit(ctx, at, card)
}

func (a proofreadPlatform) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	a.p.read(card)
	return a.Platform.PostUnder(ctx, parent, key, card)
}

type proofreadReply struct {
	chat.Responder
	p *proofreader
}

func (r proofreadReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.p.read(card)
	return r.Responder.Private(ctx, card)
}

func (r proofreadReply) Replace(ctx context.Context, card chat.Card) error {
	r.p.read(card)
	return r.Responder.Replace(ctx, card)
}

func (r proofreadReply) Ask(ctx context.Context, form chat.Form) error {
	r.p.note(textsIn(reflect.ValueOf(form))...)
	return r.Responder.Ask(ctx, form)
}

func (r proofreadReply) Announce(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.p.read(card)
	return r.Responder.Announce(ctx, card)
}

func (r proofreadReply) EditToken() chat.EditToken {
	if token := r.Responder.EditToken(); token != nil {
		return proofreadToken{token, r.p}
	}
	return nil
}

func (r proofreadReply) PrivateToken() chat.EditToken {
	if token := r.Responder.PrivateToken(); token != nil {
		return proofreadToken{token, r.p}
	}
	return nil
}

type proofreadToken struct {
	chat.EditToken
	p *proofreader
}

func (h proofreadToken) Edit(ctx context.Context, card chat.Card) error {
	h.p.read(card)
	return h.EditToken.Edit(ctx, card)
}
