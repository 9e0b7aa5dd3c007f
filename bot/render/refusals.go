package render

import (
	"handplay/bot/chat"
	"handplay/bot/refusal"

	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// Sentence is a fixed answer.
type Sentence games.MessageID

// Sentence returns a fixed answer as a card.
func (r Renderer) Sentence(id Sentence) chat.Card {
	card := r.Answer(games.MessageID(id), nil)
	if next, leads := afterSentence[id]; leads {
		return r.onward(card, next)
	}
	return card
}

// Refusal says why an input changed nothing.
func (r Renderer) Refusal(refused *refusal.Refusal) chat.Card {
	if next, leads := afterRefusal[refused.Code]; leads {
		return r.onward(r.reason(refused), next)
	}
	return r.reason(refused)
}

func (r Renderer) reason(refused *refusal.Refusal) chat.Card {
	switch refused.Code {
	case refusal.TooLong:
		return r.Answer("answer.too_long", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyBoards:
		return r.Answer("answer.too_many_boards", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyOpen:
		return r.Answer("answer.too_many_open", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyEvents:
		return r.Answer("answer.too_many_events", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyPlayers:
		return r.Answer("answer.too_many_players", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyBlocked:
		return r.Answer("answer.too_many_blocked", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyLive:
		return r.Answer("live.too_many", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooManyPingChannels:
		return r.tooManyPingChannels(refused.Channels)
	case refusal.ChannelPingsFull:
		return r.Answer("lobby.channel_full", games.Args{"Most": games.Int(refused.Limit)})
	case refusal.ServerPingsFull:
		return r.Answer("lobby.server_full", games.Args{"Most": games.Int(refused.Limit)})
	case refusal.ListFull:
		return r.Answer("admin.list_full", games.Args{"Count": games.Int(refused.Limit)})
	case refusal.TooFewPlayers:
		return r.Answer("answer.too_few_players", games.Args{"Count": games.Int(refused.Limit), "Joined": games.Int(refused.Count)})
	case refusal.NotAMember:
		return r.Answer("answer.not_a_member", games.Args{"Player": Person(refused.Name)})
	case refusal.NotTakingChallenges:
		return r.Answer("answer.not_taking_challenges", games.Args{"Player": Person(refused.Name)})
	case refusal.NoRecord:
		return r.Answer("stats.no_record", games.Args{"Player": Person(refused.Name)})
	case refusal.AlreadyChallenged:
		return r.Paragraph([]chat.Line{r.Linked(r.Line("answer.already_challenged", games.Args{"Player": Person(refused.Name)}), refused.Contest)})
	case refusal.NeedsPresence:
		if refused.Address == "" {
			return r.Answer("answer.needs_invite", nil)
		}
		return r.Answer("answer.needs_install", games.Args{"Address": prose.Span{Span: chat.Address(refused.Address)}})
	case refusal.CoolingOff:
		return r.Answer("answer.cooling_off", games.Args{"Player": Person(refused.Name), "When": Deadline(refused.Until.Time())})
	case refusal.WrongChannel:
		return r.Answer("answer.wrong_channel", games.Args{"Channels": ListOf(games.Or, refused.Channels, Channel)})
	case refusal.UnknownID:
		return r.Answer("admin.unknown_id", games.Args{"Typed": games.Quote(refused.Typed)})
	case refusal.UnknownSeason:
		if refused.Count == 1 {
			return r.Answer("leaderboard.only_season", games.Args{"Typed": games.Quote(refused.Typed)})
		}
		return r.Answer("leaderboard.unknown_season", games.Args{"Typed": games.Quote(refused.Typed), "Most": games.Int(refused.Count)})
	default:
		return r.Answer(games.MessageID(refused.Code), nil)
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
func (r Renderer) Done(contest *store.Contest) chat.Card {
	return r.Paragraph([]chat.Line{r.Linked(r.Line("answer.done", nil), contest)})
}

// TooFast refuses someone who sends too much.
func (r Renderer) TooFast(inputs, seconds int) chat.Card {
	window := games.Say("answer.seconds", games.Args{"Count": games.Int(seconds)})
	return r.Answer("answer.too_fast", games.Args{"Count": games.Int(inputs), "Window": window})
}

// OfferPractice answers a challenge to the bot itself.
func (r Renderer) OfferPractice(game games.Game) chat.Card {
	id := string(game.Info().ID)
	return r.Paragraph([]chat.Line{r.Line("answer.offer_practice", games.Args{"Game": game.Info().Title()})},
		r.CommandButton(games.Say("button.easy", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Easy)),
		r.CommandButton(games.Say("button.normal", nil), chat.Primary, chat.CmdPractice, id, string(games.Normal)),
		r.CommandButton(games.Say("button.perfect", nil), chat.Ordinary, chat.CmdPractice, id, string(games.Perfect)),
		r.ladderButton(games.Say("rival.title", nil), game.Info().ID))
}

// SwitchedOff refuses a challenge that turns on what its server has off.
func (r Renderer) SwitchedOff(rule string) chat.Card {
	return r.Answer("answer.switched_off", games.Args{"Rule": games.Literal(rule)})
}

// CannotPost tells a challenger what stands in the way of a board.
func (r Renderer) CannotPost(refused *chat.PermanentError) chat.Card {
	switch refused.Reason {
	case chat.NeedsPermission:
		var missing games.Value = games.Say("barrier.any_permission", nil)
		if len(refused.Permissions) > 0 {
			missing = ListOf(games.Commas, refused.Permissions, permission)
		}
		return r.Answer("barrier.permission", games.Args{"Permissions": missing})
	case chat.NeedsInvite:
		return r.Answer("barrier.invite", nil)
	case chat.NeedsAccess:
		return r.Answer("barrier.access", nil)
	case chat.ForcedPrivate:
		return r.Answer("barrier.forced_private", nil)
	case chat.Rejected:
		return r.Answer("barrier.rejected", nil)
	case chat.DMsClosed:
		return r.Answer("barrier.dms_closed", nil)
	default:
		return r.Answer("barrier.gone", nil)
	}
}

// permissions goes by the English names that adapters report, since a platform's settings show them in the reader's language.
var permissions = map[string]games.MessageID{
	"View Channel":             "barrier.view_channel",
	"Send Messages":            "barrier.send_messages",
	"Send Messages in Threads": "barrier.send_messages_in_threads",
	"Create Public Threads":    "barrier.create_public_threads",
	"Attach Files":             "barrier.attach_files",
	"Connect":                  "barrier.connect",
	"Posting permissions":      "barrier.posting_permissions",
}

func permission(name string) games.Value {
	if id, known := permissions[name]; known {
		return games.Say(id, nil)
	}
	return games.Literal(name)
}
