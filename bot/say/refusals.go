package say

import (
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// Sentence is a fixed answer.
type Sentence games.MessageID

// Sentence returns a fixed answer as a card.
func (v Voice) Sentence(id Sentence) chat.Card { return v.answer(games.MessageID(id), nil) }

// Answers that say why nothing changed.
const (
	TryAgain       Sentence = "answer.try_again"
	Overloaded     Sentence = "answer.overloaded"
	Restarting     Sentence = "answer.restarting"
	TooLate        Sentence = "answer.too_late"
	UnknownButton  Sentence = "answer.unknown_button"
	NeedsServer    Sentence = "answer.needs_server"
	AdminsOnly     Sentence = "answer.admins_only"
	AlreadyOver    Sentence = "answer.already_over"
	AlreadyStarted Sentence = "answer.already_started"
	NotStarted     Sentence = "answer.not_started"
	NotPlaying     Sentence = "answer.not_playing"
	YouAreOut      Sentence = "answer.you_are_out"
	EarlierTurn    Sentence = "answer.earlier_turn"
	TypedTooEarly  Sentence = "answer.typed_too_early"
	NotInvited     Sentence = "answer.not_invited"
	AlreadyIn      Sentence = "answer.already_in"
	NotIn          Sentence = "answer.not_in"
	HostOnly       Sentence = "answer.host_only"
	HostCannotGo   Sentence = "answer.host_cannot_go"
	Full           Sentence = "answer.full"
	JoinOnBoard    Sentence = "answer.join_on_board"
	CannotJoin     Sentence = "answer.cannot_join"
	SelfChallenge  Sentence = "answer.self_challenge"
	BotChallenge   Sentence = "answer.bot_challenge"
	PracticeOnly   Sentence = "answer.practice_only"
	NoRematch      Sentence = "answer.no_rematch"
	SelfBlock      Sentence = "answer.self_block"
	NothingStored  Sentence = "answer.nothing_stored"
	NeedsPlace     Sentence = "answer.needs_place"
)

// Answers that say what was done.
const (
	ChallengeOpened Sentence = "answer.challenge_opened"
	YouResigned     Sentence = "answer.you_resigned"
	Forgotten       Sentence = "answer.forgotten"
)

// Done answers an action that was not taken on the board itself, such as on a stray copy of it.
func (v Voice) Done(venue *store.Venue) chat.Card {
	return paragraph([]line{v.linked(v.line("answer.done", nil), venue)})
}

// TooLong refuses text over the limit.
func (v Voice) TooLong(limit int) chat.Card {
	return v.answer("answer.too_long", args{"Count": number(limit)})
}

// TooFast refuses someone who sends too much.
func (v Voice) TooFast(inputs, seconds int) chat.Card {
	window := games.Say("answer.seconds", args{"Count": number(seconds)})
	return v.answer("answer.too_fast", args{"Count": number(inputs), "Window": window})
}

// TooManyOpen refuses one more match.
func (v Voice) TooManyOpen(limit int) chat.Card {
	return v.answer("answer.too_many_open", args{"Count": number(limit)})
}

// TooManyEvents refuses one more event.
func (v Voice) TooManyEvents(limit int) chat.Card {
	return v.answer("answer.too_many_events", args{"Count": number(limit)})
}

// TooManyPlayers refuses a field that is too large.
func (v Voice) TooManyPlayers(most int) chat.Card {
	return v.answer("answer.too_many_players", args{"Count": number(most)})
}

// TooFewPlayers refuses an early start.
func (v Voice) TooFewPlayers(least, in int) chat.Card {
	return v.answer("answer.too_few_players", args{"Count": number(least), "Joined": number(in)})
}

// TooManyBlocked refuses one more block.
func (v Voice) TooManyBlocked(limit int) chat.Card {
	return v.answer("answer.too_many_blocked", args{"Count": number(limit)})
}

// NotTakingChallenges is the same for a block as for challenges off, so that a block stays private.
func (v Voice) NotTakingChallenges(name string) chat.Card {
	return v.answer("answer.not_taking_challenges", args{"Player": literal(name)})
}

// AlreadyChallenged points to the invitation that is still open.
func (v Voice) AlreadyChallenged(venue *store.Venue, name string) chat.Card {
	return paragraph([]line{v.linked(v.line("answer.already_challenged", args{"Player": literal(name)}), venue)})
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

// WrongChannel names the channels in which games may start.
func (v Voice) WrongChannel(channels []store.ChannelID) chat.Card {
	return v.answer("answer.wrong_channel", args{"Channels": listOf(games.Or, channels, channel)})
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
