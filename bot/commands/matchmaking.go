package commands

import (
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/matchmaking"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// A post that seemed to fail may have arrived. Discord drops its repeat only
// for a few minutes and Slack never does, so a lobby's ping is soon given up.
const (
	lobbyPingAttempts = 3
	lobbyPingLife     = 2 * time.Minute
)

// OwnLobby opens a lobby for someone who was offered another's.
func OwnLobby(req *request.Request, pressed button.Button) error {
	game, known := req.Games.Get(games.ID(pressed.Arg))
	if !known {
		return refusal.UnknownButton
	}
	return open(req, match.Proposal{Game: game})
}

// openOrOffer is the update that opens a proposal, or finds the lobby to offer in its place.
func openOrOffer(req *request.Request, u *txn.Update, wanted match.Proposal) (match.Opened, error) {
	press, _ := req.In.Action.(chat.Press)
	pressed, _ := button.Decode(press.Button)
	return matchmaking.Open(u, req.Referee, req.Actor, wanted, pressed.Action == button.OwnLobby)
}

// offerLobby answers a challenge with the lobby that is waiting for one.
func offerLobby(req *request.Request, lobby *match.Match) error {
	req.Answer(req.Cards(lobby).LobbyOffer())
	return nil
}

// inChannel reports whether the input came from a server's channel, where the bot could ping its sender.
func inChannel(req *request.Request) bool {
	return req.In.Reach == chat.InServer && req.In.Server != "" && req.In.Channel != ""
}

// pingSetting reads whether a player has pings on where the input came from.
func pingSetting(req *request.Request, r *txn.Reader, player store.PlayerNo) (render.PingSetting, error) {
	if !inChannel(req) {
		return render.PingsUnavailable, nil
	}
	channels, err := matchmaking.Channels(r, req.Actor.Server, player)
	if slices.Contains(channels, req.Actor.Channel) {
		return render.PingsOn, nil
	}
	return render.PingsOff, err
}

// switchPings turns the sender's pings on or off in the input's channel.
func switchPings(req *request.Request, on bool) error {
	switch {
	case req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	case !inChannel(req):
		return refusal.PingsNeedChannel
	case on && req.In.CannotPost != nil:
		return request.Refuse(req.Render.CannotPost(req.In.CannotPost))
	}
	var challengesOff bool
	return changePings(req, func(u *txn.Update, me *store.Player) error {
		if !on {
			return matchmaking.Unsubscribe(u, req.Actor.Server, me.No, req.Actor.Channel)
		}
		challengesOff = me.ChallengesOff
		return matchmaking.Subscribe(u, req.Actor.Server, me, req.Actor.Channel, store.ChannelID(req.In.Parent))
	}, func() chat.Card { return req.Render.PingsSwitched(on, challengesOff) })
}

// StopPings turns the sender's pings off on the whole server, even in channels that they can no longer reach.
func StopPings(req *request.Request, _ button.Button) error {
	return changePings(req, func(u *txn.Update, me *store.Player) error {
		return matchmaking.UnsubscribeAll(u, req.Actor.Server, me.No)
	}, req.Render.PingsStopped)
}

func changePings(req *request.Request, change func(*txn.Update, *store.Player) error, answer func() chat.Card) error {
	return req.Change(func(u *txn.Update) error {
		players, err := people.Enrol(u, req.Actor)
		if err != nil {
			return err
		}
		// The server needs a record, so that its players are purged with it.
		if _, err := servers.Open(u, req.Actor.Server); err != nil {
			return err
		}
		return change(u, players[0])
	}, answer)
}

// PingForLobby is the job that pings a few subscribers for a lobby that nobody has joined.
// The choice is saved before the post, so that a second attempt is the same message.
func PingForLobby(svc *request.Services, job *store.Job, ping *store.LobbyPing) (again store.Time, err error) {
	err = svc.DB.Update(func(u *txn.Update) (err error) {
		again, err = matchmaking.Choose(u, svc.Referee, job, ping)
		return err
	})
	if err != nil || ping.Players == nil {
		return again, err
	}
	if job.Failures >= lobbyPingAttempts || svc.DB.Now().Sub(ping.At) > lobbyPingLife {
		return 0, nil
	}
	var players []store.PlayerNo
	lobby, err := txn.Read(svc.DB, func(r *txn.Reader) (lobby *match.Match, err error) {
		lobby, players, err = matchmaking.Recipients(r, svc.Referee, job.Server, ping)
		return lobby, err
	})
	if lobby == nil || err != nil {
		return 0, err
	}
	renderer := render.In(chat.Locale(lobby.Locale))
	card := renderer.LobbyPing(&lobby.Contest, lobby.Game, renderer.People(lobby.Server.ID, lobby.Roster), lobby.Host(), players)
	return 0, svc.PostFor(job, lobby.Channel, ping.At, card)
}
