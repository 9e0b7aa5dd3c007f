package say

import (
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

// Sentence is a fixed answer.
type Sentence games.MessageID

// Sentence returns a fixed answer as a card.
func (v Voice) Sentence(id Sentence) chat.Card { return v.answer(games.MessageID(id), nil) }

// Refusal says why an input changed nothing.
func (v Voice) Refusal(r *refusal.Refusal) chat.Card {
	switch r.Code {
	case refusal.TooLong:
		return v.answer("answer.too_long", args{"Count": number(r.Limit)})
	case refusal.TooManyBoards:
		return v.answer("answer.too_many_boards", args{"Count": number(r.Limit)})
	case refusal.TooManyOpen:
		return v.answer("answer.too_many_open", args{"Count": number(r.Limit)})
	case refusal.TooManyEvents:
		return v.answer("answer.too_many_events", args{"Count": number(r.Limit)})
	case refusal.TooManyPlayers:
		return v.answer("answer.too_many_players", args{"Count": number(r.Limit)})
	case refusal.TooManyBlocked:
		return v.answer("answer.too_many_blocked", args{"Count": number(r.Limit)})
	case refusal.ListFull:
		return v.answer("admin.list_full", args{"Count": number(r.Limit)})
	case refusal.TooFewPlayers:
		return v.answer("answer.too_few_players", args{"Count": number(r.Limit), "Joined": number(r.Count)})
	case refusal.NotAMember:
		return v.answer("answer.not_a_member", args{"Player": person(r.Name)})
	case refusal.NotTakingChallenges:
		return v.answer("answer.not_taking_challenges", args{"Player": person(r.Name)})
	case refusal.NoRecord:
		return v.answer("stats.no_record", args{"Player": person(r.Name)})
	case refusal.AlreadyChallenged:
		return paragraph([]line{v.linked(v.line("answer.already_challenged", args{"Player": person(r.Name)}), r.Venue)})
	case refusal.CoolingOff:
		return v.answer("answer.cooling_off", args{"Player": person(r.Name), "When": deadline(r.Until.Time())})
	case refusal.WrongChannel:
		return v.answer("answer.wrong_channel", args{"Channels": listOf(games.Or, r.Channels, channel)})
	case refusal.UnknownID:
		return v.answer("admin.unknown_id", args{"Typed": games.Quote(r.Typed)})
	case refusal.UnknownSeason:
		if r.Count == 1 {
			return v.answer("leaderboard.only_season", args{"Typed": games.Quote(r.Typed)})
		}
		return v.answer("leaderboard.unknown_season", args{"Typed": games.Quote(r.Typed), "Most": number(r.Count)})
	default:
		return v.answer(games.MessageID(r.Code), nil)
	}
}

// Answers that say what was done.
const (
	ChallengeOpened Sentence = "answer.challenge_opened"
	BoardDelayed    Sentence = "answer.board_delayed"
	YouResigned     Sentence = "answer.you_resigned"
	Forgotten       Sentence = "answer.forgotten"
)

// Done answers an action that was not taken on the board itself, such as on a stray copy of it.
func (v Voice) Done(venue *store.Venue) chat.Card {
	return paragraph([]line{v.linked(v.line("answer.done", nil), venue)})
}

// TooFast refuses someone who sends too much.
func (v Voice) TooFast(inputs, seconds int) chat.Card {
	window := games.Say("answer.seconds", args{"Count": number(seconds)})
	return v.answer("answer.too_fast", args{"Count": number(inputs), "Window": window})
}

// OfferPractice answers a challenge to the bot itself.
func (v Voice) OfferPractice(game games.Game) chat.Card {
	id := string(game.Info().ID)
	return paragraph([]line{v.line("answer.offer_practice", args{"Game": game.Info().Title()})},
		v.run(games.Say("button.easy", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Easy)),
		v.run(games.Say("button.normal", nil), chat.Primary, chat.CmdPractice, id, string(games.Normal)),
		v.run(games.Say("button.perfect", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Perfect)))
}

// SwitchedOff refuses a challenge that turns on what its server has off.
func (v Voice) SwitchedOff(rule string) chat.Card {
	return v.answer("answer.switched_off", args{"Rule": literal(rule)})
}

// CannotPost tells a challenger what stands in the way of a board.
func (v Voice) CannotPost(barrier *chat.Barrier) chat.Card {
	switch barrier.Kind {
	case chat.NeedsPermission:
		var missing games.Value = games.Say("barrier.any_permission", nil)
		if len(barrier.Permissions) > 0 {
			missing = listOf(games.Commas, barrier.Permissions, permission)
		}
		return v.answer("barrier.permission", args{"Permissions": missing})
	case chat.NeedsInvite:
		return v.answer("barrier.invite", nil)
	case chat.NeedsAccess:
		return v.answer("barrier.access", nil)
	case chat.BetweenPeople:
		return v.answer("barrier.between_people", nil)
	case chat.Rejected:
		return v.answer("barrier.rejected", nil)
	case chat.DMsClosed:
		return v.answer("barrier.dms_closed", nil)
	default:
		return v.answer("barrier.gone", nil)
	}
}

// permissions goes by the English names that adapters report, since a platform's settings show them in the reader's language.
var permissions = map[string]games.MessageID{
	"View Channel":             "barrier.view_channel",
	"Send Messages":            "barrier.send_messages",
	"Send Messages in Threads": "barrier.send_messages_in_threads",
	"Embed Links":              "barrier.embed_links",
	"Attach Files":             "barrier.attach_files",
	"Connect":                  "barrier.connect",
	"Posting permissions":      "barrier.posting_permissions",
}

func permission(name string) games.Value {
	if id, known := permissions[name]; known {
		return games.Say(id, nil)
	}
	return literal(name)
}
