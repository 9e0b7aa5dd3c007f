package matchmaking

import (
	"slices"
	"time"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// pingAfter is how long a lobby waits for someone who is already looking.
	pingAfter = time.Minute
	// pingedAtOnce is how many subscribers one lobby pings.
	pingedAtOnce = 3

	day = 24 * time.Hour
	// One subscriber is pinged so often in any day, on all servers together, and no sooner than playerGap after the last.
	playerPingsADay = 2
	playerGap       = time.Hour
	// One host's lobbies ping so often in any day on a server, so that nobody uses up everyone's pings.
	hostPingsADay = 3
	// channelGap is the least time between two pings in a channel.
	channelGap = 10 * time.Minute

	// boardWait is how soon to look again at a lobby whose board is not yet posted.
	boardWait = 15 * time.Second
)

// Choose picks whom a lobby pings, counts the ping against every limit, and notes it in ping and in its job.
// If it picks nobody, it returns when to try again, or zero for never.
func Choose(u *txn.Update, ref *match.Referee, job *store.Job, ping *store.LobbyPing) (again store.Time, err error) {
	record, err := load(&u.Reader, job.Server)
	if err != nil {
		return 0, err
	}
	err = scheduler.ChangeJob(u, job.ID, func(saved *store.LobbyPing) (err error) {
		if saved.Players == nil { // or another process has chosen
			again, err = choose(u, ref, record, saved)
		}
		*ping = *saved
		return err
	})
	return again, err
}

func choose(u *txn.Update, ref *match.Referee, record *store.Matchmaking, ping *store.LobbyPing) (again store.Time, err error) {
	lobby, willing, err := findWilling(&u.Reader, ref, record, ping.Match)
	if len(willing) == 0 {
		return 0, err
	}
	host, err := u.Player(lobby.Host())
	if err != nil {
		return 0, err
	}
	server, err := u.Server(lobby.Server)
	if err != nil {
		return 0, err
	}
	record.Sent = where(record.Sent, func(sent store.SentPing) bool { return u.Now.Sub(sent.At) < day })
	if len(where(record.Sent, func(sent store.SentPing) bool { return sent.Host == host.FirstNo() })) >= hostPingsADay {
		return 0, nil
	}

	earliest := u.Now
	if lobby.Board.Message == "" {
		earliest = u.Now.Add(boardWait)
	}
	for _, sent := range record.Sent {
		if sent.Channel == lobby.Channel {
			earliest = max(earliest, sent.At.Add(channelGap))
		}
	}
	earliest = store.TimeOf(ref.Defaults.On(server, nil).Hours().Add(earliest.Time(), 0))
	if earliest > u.Now {
		return min(earliest, lobby.Deadline), nil
	}

	for _, player := range willing {
		player.Pinged = where(player.Pinged, func(at store.Time) bool { return u.Now.Sub(at) < day })
		tooSoon := slices.ContainsFunc(player.Pinged, func(at store.Time) bool { return u.Now.Sub(at) < playerGap })
		if tooSoon || len(player.Pinged) >= playerPingsADay || len(ping.Players) == pingedAtOnce {
			continue
		}
		player.Pinged = append(player.Pinged, u.Now)
		u.SetPlayer(player.No, player)
		u.SavePlayer(player)
		// They go to the back of the queue.
		subscriber := store.Subscriber{Player: player.No, Channel: lobby.Channel}
		record.Subscribers = append(txn.Without(record.Subscribers, subscriber), subscriber)
		ping.Players, ping.At = append(ping.Players, player.No), u.Now
	}
	if ping.Players == nil {
		return 0, nil
	}
	record.Sent = append(record.Sent, store.SentPing{Host: host.FirstNo(), Channel: lobby.Channel, At: u.Now})
	return 0, save(u, lobby.Server, record)
}

// Recipients returns a ping's lobby with its players named, and those of the chosen who should still be pinged.
func Recipients(r *txn.Reader, ref *match.Referee, server store.ServerKey, ping *store.LobbyPing) (*match.Match, []store.PlayerNo, error) {
	record, err := load(r, server)
	if err != nil {
		return nil, nil, err
	}
	record.Subscribers = where(record.Subscribers, func(s store.Subscriber) bool { return slices.Contains(ping.Players, s.Player) })
	lobby, willing, err := findWilling(r, ref, record, ping.Match)
	if len(willing) == 0 {
		return nil, nil, err
	}
	var players []store.PlayerNo
	for _, player := range willing {
		players = append(players, player.No)
	}
	return lobby, players, r.LoadNames(append(lobby.Players(), players...)...)
}

// findWilling returns a lobby and, if nobody has joined it, the subscribers who would play its host, the next in turn first.
func findWilling(r *txn.Reader, ref *match.Referee, record *store.Matchmaking, id store.ID) (*match.Match, []*store.Player, error) {
	lobby, err := findLobby(r, ref, id)
	if lobby == nil || len(txn.Without(lobby.Players(), 0)) > 1 {
		return nil, nil, err
	}
	players, err := r.Store.Players(append([]store.PlayerNo{lobby.Host()}, txn.Without(playersIn(record, lobby.Channel), lobby.Host())...)...)
	if err != nil || players[0] == nil {
		return nil, nil, err
	}
	server, err := r.Store.Server(lobby.Server)
	if err != nil {
		return nil, nil, err
	}
	host := players[0]
	return lobby, where(players[1:], func(player *store.Player) bool {
		return player != nil && !player.ChallengesOff && canMeet(host, player) && !people.IsBanned(server, player.Numbers()...)
	}), nil
}
