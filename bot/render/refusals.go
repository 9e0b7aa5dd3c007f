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
func (v Renderer) Refusal(r *refusal.Refusal) chat.Card {
	if next, leads := afterRefusal[r.Code]; leads {
		return v.onward(v.reason(r), next)
	}
	return v.reason(r)
}

func (v Renderer) reason(r *refusal.Refusal) chat.Card {
	switch r.Code {
	case refusal.TooLong:
		return v.Answer("answer.too_long", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyBoards:
		return v.Answer("answer.too_many_boards", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyOpen:
		return v.Answer("answer.too_many_open", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyEvents:
		return v.Answer("answer.too_many_events", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyPlayers:
		return v.Answer("answer.too_many_players", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyBlocked:
		return v.Answer("answer.too_many_blocked", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyLive:
		return v.Answer("live.too_many", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooManyPingChannels:
		return v.tooManyPingChannels(r.Channels)
	case refusal.ChannelPingsFull:
		return v.Answer("lobby.channel_full", games.Args{"Most": games.Int(r.Limit)})
	case refusal.ServerPingsFull:
		return v.Answer("lobby.server_full", games.Args{"Most": games.Int(r.Limit)})
	case refusal.ListFull:
		return v.Answer("admin.list_full", games.Args{"Count": games.Int(r.Limit)})
	case refusal.TooFewPlayers:
		return v.Answer("answer.too_few_players", games.Args{"Count": games.Int(r.Limit), "Joined": games.Int(r.Count)})
	case refusal.NotAMember:
		return v.Answer("answer.not_a_member", games.Args{"Player": Person(r.Name)})
	case refusal.NotTakingChallenges:
		return v.Answer("answer.not_taking_challenges", games.Args{"Player": Person(r.Name)})
	case refusal.NoRecord:
		return v.Answer("stats.no_record", games.Args{"Player": Person(r.Name)})
	case refusal.AlreadyChallenged:
		return v.Paragraph([]chat.Line{v.Linked(v.Line("answer.already_challenged", games.Args{"Player": Person(r.Name)}), r.Venue)})
	case refusal.NeedsPresence:
		if r.Address == "" {
			return v.Answer("answer.needs_invite", nil)
		}
		return v.Answer("answer.needs_install", games.Args{"Address": prose.Span{Span: chat.Address(r.Address)}})
	case refusal.CoolingOff:
		return v.Answer("answer.cooling_off", games.Args{"Player": Person(r.Name), "When": Deadline(r.Until.Time())})
	case refusal.WrongChannel:
		return v.Answer("answer.wrong_channel", games.Args{"Channels": ListOf(games.Or, r.Channels, Channel)})
	case refusal.UnknownID:
		return v.Answer("admin.unknown_id", games.Args{"Typed": games.Quote(r.Typed)})
	case refusal.UnknownSeason:
		if r.Count == 1 {
			return v.Answer("leaderboard.only_season", games.Args{"Typed": games.Quote(r.Typed)})
		}
		return v.Answer("leaderboard.unknown_season", games.Args{"Typed": games.Quote(r.Typed), "Most": games.Int(r.Count)})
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
func (r Renderer) Done(base *store.Contest) chat.Card {
	return r.Paragraph([]chat.Line{r.Linked(r.Line("answer.done", nil), base)})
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
	"Embed Links":              "barrier.embed_links",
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
