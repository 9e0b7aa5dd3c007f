package say

import (
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// Sentence is a fixed answer.
type Sentence games.MessageID

// Sentence returns a fixed answer as a card.
func (v Voice) Sentence(id Sentence) chat.Card {
	card := v.Answer(games.MessageID(id), nil)
	if next, leads := afterSentence[id]; leads {
		return v.onward(card, next)
	}
	return card
}

// Refusal says why an input changed nothing.
func (v Voice) Refusal(r *refusal.Refusal) chat.Card {
	if next, leads := afterRefusal[r.Code]; leads {
		return v.onward(v.reason(r), next)
	}
	return v.reason(r)
}

func (v Voice) reason(r *refusal.Refusal) chat.Card {
	switch r.Code {
	case refusal.TooLong:
		return v.Answer("answer.too_long", args{"Count": number(r.Limit)})
	case refusal.TooManyBoards:
		return v.Answer("answer.too_many_boards", args{"Count": number(r.Limit)})
	case refusal.TooManyOpen:
		return v.Answer("answer.too_many_open", args{"Count": number(r.Limit)})
	case refusal.TooManyEvents:
		return v.Answer("answer.too_many_events", args{"Count": number(r.Limit)})
	case refusal.TooManyPlayers:
		return v.Answer("answer.too_many_players", args{"Count": number(r.Limit)})
	case refusal.TooManyBlocked:
		return v.Answer("answer.too_many_blocked", args{"Count": number(r.Limit)})
	case refusal.TooManyLive:
		return v.Answer("live.too_many", args{"Count": number(r.Limit)})
	case refusal.ListFull:
		return v.Answer("admin.list_full", args{"Count": number(r.Limit)})
	case refusal.TooFewPlayers:
		return v.Answer("answer.too_few_players", args{"Count": number(r.Limit), "Joined": number(r.Count)})
	case refusal.NotAMember:
		return v.Answer("answer.not_a_member", args{"Player": kit.Person(r.Name)})
	case refusal.NotTakingChallenges:
		return v.Answer("answer.not_taking_challenges", args{"Player": kit.Person(r.Name)})
	case refusal.NoRecord:
		return v.Answer("stats.no_record", args{"Player": kit.Person(r.Name)})
	case refusal.AlreadyChallenged:
		return v.Paragraph([]line{v.Linked(v.Line("answer.already_challenged", args{"Player": kit.Person(r.Name)}), r.Venue)})
	case refusal.NeedsPresence:
		if r.Address == "" {
			return v.Answer("answer.needs_invite", nil)
		}
		return v.Answer("answer.needs_install", args{"Address": prose.Run{Run: chat.Address(r.Address)}})
	case refusal.CoolingOff:
		return v.Answer("answer.cooling_off", args{"Player": kit.Person(r.Name), "When": kit.Deadline(r.Until.Time())})
	case refusal.WrongChannel:
		return v.Answer("answer.wrong_channel", args{"Channels": kit.ListOf(games.Or, r.Channels, kit.Channel)})
	case refusal.UnknownID:
		return v.Answer("admin.unknown_id", args{"Typed": games.Quote(r.Typed)})
	case refusal.UnknownSeason:
		if r.Count == 1 {
			return v.Answer("leaderboard.only_season", args{"Typed": games.Quote(r.Typed)})
		}
		return v.Answer("leaderboard.unknown_season", args{"Typed": games.Quote(r.Typed), "Most": number(r.Count)})
	default:
		return v.Answer(games.MessageID(r.Code), nil)
	}
}

// Answers that say what was done.
const (
	ChallengeOpened Sentence = "answer.challenge_opened"
	BoardDelayed    Sentence = "answer.board_delayed"
	DMComing        Sentence = "dm.coming"
	DMRefused       Sentence = "dm.refused"
	YouResigned     Sentence = "answer.you_resigned"
	Forgotten       Sentence = "answer.forgotten"
)

// Done answers an action that was not taken on the board itself, such as on a stray copy of it.
func (v Voice) Done(venue *store.Venue) chat.Card {
	return v.Paragraph([]line{v.Linked(v.Line("answer.done", nil), venue)})
}

// TooFast refuses someone who sends too much.
func (v Voice) TooFast(inputs, seconds int) chat.Card {
	window := games.Say("answer.seconds", args{"Count": number(seconds)})
	return v.Answer("answer.too_fast", args{"Count": number(inputs), "Window": window})
}

// OfferPractice answers a challenge to the bot itself.
func (v Voice) OfferPractice(game games.Game) chat.Card {
	id := string(game.Info().ID)
	return v.Paragraph([]line{v.Line("answer.offer_practice", args{"Game": game.Info().Title()})},
		v.Run(games.Say("button.easy", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Easy)),
		v.Run(games.Say("button.normal", nil), chat.Primary, chat.CmdPractice, id, string(games.Normal)),
		v.Run(games.Say("button.perfect", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Perfect)))
}

// SwitchedOff refuses a challenge that turns on what its server has off.
func (v Voice) SwitchedOff(rule string) chat.Card {
	return v.Answer("answer.switched_off", args{"Rule": literal(rule)})
}

// CannotPost tells a challenger what stands in the way of a board.
func (v Voice) CannotPost(barrier *chat.Barrier) chat.Card {
	switch barrier.Kind {
	case chat.NeedsPermission:
		var missing games.Value = games.Say("barrier.any_permission", nil)
		if len(barrier.Permissions) > 0 {
			missing = kit.ListOf(games.Commas, barrier.Permissions, permission)
		}
		return v.Answer("barrier.permission", args{"Permissions": missing})
	case chat.NeedsInvite:
		return v.Answer("barrier.invite", nil)
	case chat.NeedsAccess:
		return v.Answer("barrier.access", nil)
	case chat.ForcedPrivate:
		return v.Answer("barrier.forced_private", nil)
	case chat.Rejected:
		return v.Answer("barrier.rejected", nil)
	case chat.DMsClosed:
		return v.Answer("barrier.dms_closed", nil)
	default:
		return v.Answer("barrier.gone", nil)
	}
}

// permissions goes by the English names that adapters report, since a platform's settings show them in the reader's language.
var permissions = map[string]games.MessageID{
	"View Channel":             "barrier.view_channel",
	"Send Messages":            "barrier.send_messages",
	"Send Messages in Threads": "barrier.send_messages_in_threads",
	"Create Public Threads":    "barrier.create_public_threads",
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
