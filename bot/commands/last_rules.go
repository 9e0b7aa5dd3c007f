package commands

import (
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// RememberingRules wraps a command that opens a game, so that the menu starts from any rules that were typed in it.
func RememberingRules(handler func(*request.Request, chat.Command) error) func(*request.Request, chat.Command) error {
	return func(req *request.Request, command chat.Command) error {
		if command.Arg(chat.OptRules) == "" {
			return handler(req, command)
		}
		typed, mistake := propose(req, command, rules.ForEvent)
		if err := handler(req, command); err != nil {
			return err
		}
		if kept := lasting(typed.Changes, typed.Game); mistake == nil && len(kept) > 0 {
			keepAfterOpening(req, string(typed.Game.Info().ID), kept)
		}
		return nil
	}
}

// lasting leaves out the rules that are for one occasion: an event's own, and words such as a penalty.
func lasting(changes games.Settings, game games.Game) games.Settings {
	if len(changes) == 0 {
		return nil
	}
	return among(changes, slices.DeleteFunc(rules.For(game), func(rule games.Rule) bool { return rule.Kind == games.FreeText }))
}

// among returns the settings that are of some rules.
func among(settings games.Settings, allowed []games.Rule) games.Settings {
	kept := games.Settings{}
	for _, rule := range allowed {
		if value, given := settings[rule.Name]; given {
			kept[rule.Name] = value
		}
	}
	return kept
}

// keepAfterOpening follows an input that has been answered already, so a failure is only logged.
func keepAfterOpening(req *request.Request, key string, kept games.Settings) {
	_, err := req.Commit(func(u *txn.Update) error {
		number, err := people.Number(&u.Reader, req.In.User)
		if number == 0 {
			return err
		}
		player, err := u.Player(number)
		if player != nil {
			setLastRules(u, player, key, kept)
		}
		return err
	})
	if err != nil {
		req.Log.Warn("a player's rules were not remembered", "platform", req.In.Platform, "error", err)
	}
}

func setLastRules(u *txn.Update, player *store.Player, key string, kept games.Settings) {
	if maps.Equal(player.LastRules[key], kept) {
		return
	}
	if player.LastRules == nil {
		player.LastRules = map[string]store.Settings{}
	}
	if player.LastRules[key] = store.Settings(kept); len(kept) == 0 {
		delete(player.LastRules, key)
	}
	u.SavePlayer(player)
}
