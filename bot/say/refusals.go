package say

import (
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/games"
	"handplay/store"
)

// Sentence is a fixed answer.
type Sentence string

// Card returns the sentence as a card.
func (s Sentence) Card() chat.Card { return sentence(text(s)) }

// Answers that say why nothing changed.
const (
	TryAgain       Sentence = "Something went wrong on my side, and I could not save that. Please try again."
	Overloaded     Sentence = "I am too busy just now. Please try again in a few seconds."
	Restarting     Sentence = "I am restarting. Please try again in a moment; your matches are safe."
	TooLate        Sentence = "That reached me too late to act on. Please send it again."
	UnknownButton  Sentence = "That button no longer does anything."
	NeedsServer    Sentence = "That works only in a server's channel."
	AdminsOnly     Sentence = "Only this server's admins can do that."
	AlreadyOver    Sentence = "That is already over."
	AlreadyStarted Sentence = "That has already started."
	NotStarted     Sentence = "That has not started yet."
	NotPlaying     Sentence = "You are not playing in this match. Start your own with /hands challenge."
	YouAreOut      Sentence = "You are out of this match."
	EarlierTurn    Sentence = "That was for an earlier turn, so nothing was played. Use the buttons that are on the board now."
	TypedTooEarly  Sentence = "You sent that before this turn began, so I did not play it. Send it again if you still want it."
	NotInvited     Sentence = "This challenge is for someone else. Start your own with /hands challenge."
	AlreadyIn      Sentence = "You are already in."
	NotIn          Sentence = "You are not in this one."
	HostOnly       Sentence = "Only the person who opened this can do that."
	HostCannotGo   Sentence = "You opened this one. Press Cancel to call it off."
	Full           Sentence = "There is no room left in this one."
	JoinOnBoard    Sentence = "To join, press Join on the board."
	CannotJoin     Sentence = "You cannot join this one."
	SelfChallenge  Sentence = "You cannot challenge yourself. Name someone else, or try /hands practice."
	BotChallenge   Sentence = "Bots cannot play. Name a person, or try /hands practice."
	PracticeOnly   Sentence = "Hints are only for practice against the computer."
	NoRematch      Sentence = "One of that match's players is no longer here, so there can be no rematch."
	SelfBlock      Sentence = "You cannot block yourself or a bot."
	NothingStored  Sentence = "I have nothing stored about you."
	NeedsPlace     Sentence = "Choose a channel for the board."
)

// Answers that say what was done.
const (
	ChallengeOpened Sentence = "Done. The board is on its way."
	YouResigned     Sentence = "You resigned."
	Forgotten       Sentence = "Done. Your id and name are erased, and you are off every leaderboard."
)

// Done answers an action that was not taken on the board itself, such as on a stray copy of it.
func Done(v *store.Venue) chat.Card { return sentence(append(line{text("Done.")}, boardLink(v)...)...) }

// TooLong refuses text over the limit.
func TooLong(limit int) chat.Card {
	return sentence(textf("That is too long. I read at most %d characters.", limit))
}

// TooFast refuses someone who sends too much.
func TooFast(inputs, seconds int) chat.Card {
	return sentence(textf("Slow down a little: I take at most %d inputs in %d seconds from one person.", inputs, seconds))
}

// TooManyOpen refuses one more match.
func TooManyOpen(limit int) chat.Card {
	return sentence(textf("You already have %d open matches, which is the limit. Finish or cancel one; ", limit), code("/hands play"), text(" lists them."))
}

// TooManyEvents refuses one more event.
func TooManyEvents(limit int) chat.Card {
	return sentence(textf("You already host %d events, which is the limit. End or cancel one first.", limit))
}

// TooManyPlayers refuses a field that is too large.
func TooManyPlayers(most int) chat.Card {
	return sentence(textf("That is too many players. The most is %d, counting you.", most))
}

// TooFewPlayers refuses an early start.
func TooFewPlayers(least, in int) chat.Card {
	return sentence(textf("It takes at least %d players to start, and this has %d so far.", least, in))
}

// TooManyBlocked refuses one more block.
func TooManyBlocked(limit int) chat.Card {
	return sentence(textf("You can block at most %d people. Unblock someone, or switch challenges off.", limit))
}

// NotTakingChallenges is the same for a block as for challenges off, so that a block stays private.
func NotTakingChallenges(name string) chat.Card {
	return sentence(strong(name), text(" is not taking challenges."))
}

// AlreadyChallenged points to the invitation that is still open.
func AlreadyChallenged(v *store.Venue, name string) chat.Card {
	return sentence(append(line{text("Your challenge to "), strong(name), text(" is still open. Cancel it to send another.")}, boardLink(v)...)...)
}

// OfferPractice answers a challenge to the bot itself.
func OfferPractice(game games.Game) chat.Card {
	id := string(game.Info().ID)
	return paragraph([]line{{textf("I only referee, but you can practise %s against the computer.", game.Info().Title)}},
		run("Easy", chat.Ordinary, chat.CmdPractice, id, string(games.Easy)),
		run("Normal", chat.Primary, chat.CmdPractice, id, string(games.Normal)),
		run("Perfect", chat.Ordinary, chat.CmdPractice, id, string(games.Perfect)))
}

// SwitchedOff refuses a challenge that turns on what its server has off.
func SwitchedOff(rule string) chat.Card {
	return sentence(code(rule), text(" is off on this server, and a challenge cannot turn it on."))
}

// WrongChannel names the channels in which games may start.
func WrongChannel(channels []store.ChannelID) chat.Card {
	return sentence(slices.Concat(line{text("Games on this server start in ")}, channelList(channels, " or "), line{text(".")})...)
}

func channelList(channels []store.ChannelID, last string) line {
	runs := make([]chat.Run, len(channels))
	for i, channel := range channels {
		runs[i] = chat.ChannelName(channel)
	}
	return series(runs, last)
}

// CannotPost tells a challenger what stands in the way of a board.
func CannotPost(barrier *chat.Barrier) chat.Card {
	switch barrier.Kind {
	case chat.NeedsPermission:
		missing := "permission to post"
		if len(barrier.Permissions) > 0 {
			missing = strings.Join(barrier.Permissions, ", ")
		}
		return sentence(text("I cannot post a board in that channel, so nothing was started. Ask an admin to give me: "), strong(missing), text("."))
	case chat.NeedsInvite:
		return sentence(text("I am not in that channel, so nothing was started. Invite me there with "), code("/invite @Handplay"), text(", then try again."))
	case chat.NeedsAccess:
		return sentence(text("I cannot see that channel, so nothing was started. In a private thread, mention me once to let me in. Elsewhere, ask an admin to give me: "), strong("View Channel"), text("."))
	case chat.BetweenPeople:
		return sentence(text("I cannot post in a DM between people, so nothing was started. Try again in a channel."))
	case chat.DMsClosed:
		return sentence(text("Your DMs are closed to me, so nothing was started. Try again in a channel."))
	default:
		return sentence(text("That channel is archived, locked or gone, so nothing was started. Try another one."))
	}
}

// UnknownChoice names a value that an option does not take.
func UnknownChoice(option chat.OptionSpec, typed string) chat.Card {
	return sentence(slices.Concat(line{text(games.Quote(typed) + " is not a value for "), code(option.Name), text(". ")}, suggest(typed, option.Choices))...)
}

func suggest(typed string, allowed []string) line {
	var words line
	if near, ok := games.Nearest(typed, allowed); ok {
		words = line{text("Did you mean "), code(near), text("? ")}
	}
	runs := make([]chat.Run, len(allowed))
	for i, value := range allowed {
		runs[i] = code(value)
	}
	return slices.Concat(words, line{text("Use ")}, series(runs, " or "), line{text(".")})
}

// Mistake explains a command line that could not be read.
func Mistake(root chat.Root, mistake *chat.Mistake) chat.Card {
	word := games.Quote(mistake.Word)
	switch mistake.Kind {
	case chat.NotAMention:
		return sentence(text(word + " names nobody. Type @ and pick the person from the list."))
	case chat.ExtraWord:
		return Usage(mistake.Command, "I did not expect "+word+".")
	default:
		if _, _, elsewhere := chat.Spec(chat.CommandName(mistake.Word)); elsewhere {
			return Usage(chat.CommandName(mistake.Word), word+" is not a /"+string(root)+" command.")
		}
		var names []string
		for _, spec := range rootSpec(root).Commands {
			names = append(names, string(spec.Name))
		}
		return sentence(append(line{text("There is no command " + word + ". ")}, suggest(mistake.Word, names)...)...)
	}
}

// Missing names a required option that was left out.
func Missing(command chat.CommandName, option chat.OptionName) chat.Card {
	return Usage(command, "The "+string(option)+" is missing.")
}

// WhomTo asks whom to block or unblock.
func WhomTo(setting string) chat.Card {
	return sentence(text("The player is missing. Use "), code("/hands settings "+setting+" @player"), text("."))
}

// OnePerson refuses several people where one is wanted.
func OnePerson(command chat.CommandName) chat.Card { return Usage(command, "Name just one person.") }

// Usage follows a reason with the command's form.
func Usage(command chat.CommandName, reason string) chat.Card {
	root, spec, _ := chat.Spec(command)
	return sentence(text(reason+" Use "), code(spec.Usage(root.Root)), text("."))
}

// WithForm adds to a refusal how each of a command's options is typed.
func WithForm(card chat.Card, command chat.CommandName) chat.Card {
	root, spec, _ := chat.Spec(command)
	lines := []line{{text("The form is "), code(spec.Usage(root.Root)), text(".")}}
	for _, option := range spec.Options {
		switch {
		case option.People > 0:
			lines = append(lines, line{text("To name a person, type @ and pick them.")})
		case option.Name == chat.OptRules:
			lines = append(lines, line{text("Rules are written like "), code("best_of=3"), text(".")})
		case option.Choices != nil:
			lines = append(lines, line{code(option.Name), text(" is " + games.List(option.Choices, "or") + ".")})
		}
	}
	card.Sections = append(card.Sections, chat.Section{Lines: lines})
	return card
}

// WrongScope refuses a rule that is set elsewhere: for a game, or with none for all.
func WrongScope(rule string, game games.Game) chat.Card {
	scope := string(house.Scope(game))
	return sentence(code(rule), text(" is set for "), code(scope), text(", as in "), code("/hands-admin set "+scope+" "+rule+" …"), text("."))
}

func rootSpec(root chat.Root) chat.RootSpec {
	return chat.Roots[slices.IndexFunc(chat.Roots, func(spec chat.RootSpec) bool { return spec.Root == root })]
}
