package say

import (
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/locales"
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
func (v Voice) WishIn(typed string) Wish {
	isOneOf := func(id games.MessageID, phrase string) bool {
		return slices.Contains(strings.Split(locales.Fold(v.Text(id, nil)+"|"+In("").Text(id, nil)), "|"), locales.Fold(phrase))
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
func (v Voice) OfferToStop(playing bool) chat.Card {
	buttons := []chat.Button{v.StopDMs()}
	if playing {
		buttons = append(buttons, v.commandButtons(chat.CmdResign)...)
	}
	return v.Paragraph([]line{v.Line("answer.what_to_stop", nil)}, buttons...)
}

// OfferInvitation repeats an invitation's buttons in private.
func (v Voice) OfferInvitation(venue *store.Venue, catalog games.Catalog, host store.PlayerNo, people People) chat.Card {
	words := v.Line("terms.challenge_notice", args{"Host": v.Shown(people, host), "Game": gameTitle(catalog, venue.Terms.Game)})
	return v.Paragraph([]line{v.Linked(words, venue)}, append(v.On(venue.ID, button.Accept, button.Decline), v.StopDMs())...)
}
