package render

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/games"
	"handplay/store"
)

// Wish is something other than a move that people ask for in a few plain words. Its message lists those.
type Wish games.MessageID

// The wishes.
const (
	ToStop   Wish = "wish.stop"
	ToResign Wish = "wish.resign"
	ToAnswer Wish = "wish.answer"
	ForHint  Wish = "wish.hint"
	ForRules Wish = "wish.rules"
)

// WishIn returns what some words ask for, if they are one of the usual phrases in this language or in English.
func (r Renderer) WishIn(typed string) Wish {
	isOneOf := func(id games.MessageID, phrase string) bool {
		return slices.Contains(strings.Split(locales.Fold(r.Text(id, nil)+"|"+In("").Text(id, nil)), "|"), locales.Fold(phrase))
	}
	phrase := strings.Join(slices.DeleteFunc(games.Words(typed), func(word string) bool { return isOneOf("wish.courtesy", word) }), " ")
	for _, wish := range []Wish{ToStop, ToResign, ToAnswer, ForHint, ForRules} {
		if isOneOf(games.MessageID(wish), phrase) {
			return wish
		}
	}
	return ""
}

// OfferToStop answers "stop", which may mean the DMs or a match.
func (r Renderer) OfferToStop(playing bool) chat.Card {
	buttons := []chat.Button{r.StopDMs()}
	if playing {
		buttons = append(buttons, r.commandButtons(chat.CmdResign)...)
	}
	return r.Paragraph([]chat.Line{r.Line("answer.what_to_stop", nil)}, buttons...)
}

// OfferInvitation repeats an invitation's buttons in private.
func (r Renderer) OfferInvitation(contest *store.Contest, catalog games.Catalog, host store.PlayerNo, people People) chat.Card {
	words := r.Line("terms.challenge_notice", games.Args{"Host": r.ShownName(people, host), "Game": gameTitle(catalog, contest.Terms.Game)})
	return r.Paragraph([]chat.Line{r.Linked(words, contest)}, append(r.Buttons(contest.ID, button.Accept, button.Decline), r.StopDMs())...)
}
