package roles

import (
	"context"
	"errors"
	"time"

	"handplay/bot/chat"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// checkEvery is how often a job with no work sees whether a role has been deleted or given powers.
	checkEvery = time.Hour
	// runTimeout ends a run's calls to the platform well within the job's lease.
	runTimeout = 12 * time.Second
)

// errReplaced ends a run whose server has another job now, or is gone.
var errReplaced = errors.New("the job has been replaced")

// Syncer does the jobs of a platform's roles.
type Syncer struct {
	DB       *txn.DB
	Games    games.Catalog
	Platform chat.Platform
}

// run is one execution of a server's job.
type run struct {
	Syncer
	job  *store.Job
	seen chat.ServerRoles
}

// Work is the job. Each run does a bounded part of its server's work.
func (syncer Syncer) Work(job *store.Job) (store.Time, error) {
	ctx, cancel := context.WithTimeout(context.Background(), runTimeout)
	defer cancel()
	s := &run{Syncer: syncer, job: job}
	err := s.work(ctx)
	if _, away := errors.AsType[*chat.PermanentError](err); away && s.seen.All == nil {
		// The bot is off the server, so it can take no role, and must not keep the ids of the forgotten.
		return syncer.DB.Now().Add(checkEvery), s.change(func(_ *txn.Update, server *store.Server) error {
			server.Roles.Leavers = nil
			return nil
		})
	}
	var server *store.Server
	if err == nil {
		server, err = s.read()
	}
	switch {
	case errors.Is(err, errReplaced):
		return 0, nil
	case err != nil:
		return 0, err
	case hasWork(&server.Roles):
		return syncer.DB.Now(), nil
	case len(server.Roles.Rewards) > 0:
		return syncer.DB.Now().Add(checkEvery), nil
	}
	return 0, nil
}

func (s *run) work(ctx context.Context) error {
	server, err := s.read()
	if err != nil {
		return err
	}
	if roles := server.Roles; roles.InRound && len(roles.Queue)+len(roles.Leavers)+len(roles.ToCreate) == 0 {
		if more, err := s.scanMembers(server); more || err != nil {
			return err
		}
	}
	if s.seen, err = s.Platform.Capabilities().Roles.Roles(ctx, chat.ServerID(s.job.Server.ID), ""); err != nil {
		return err
	}
	if len(server.Roles.ToCreate) > 0 {
		return s.createAll(ctx, server.Roles)
	}
	if err := s.checkRewards(server.Roles.Rewards); err != nil {
		return err
	}
	return s.assign(ctx)
}

// scanMembers queues those of the next members whose roles are wrong, and reports whether the scan goes on.
func (s *run) scanMembers(server *store.Server) (more bool, err error) {
	var wrong []store.PlayerNo
	members, err := txn.Read(s.DB, func(r *txn.Reader) ([]store.PlayerNo, error) {
		members, err := r.Store.Members(server.Key, server.Roles.Cursor, txn.Batch)
		if err != nil {
			return nil, err
		}
		players, err := r.Store.Players(members...)
		if err != nil {
			return nil, err
		}
		roles, err := earned(r, s.Games, server, players)
		for _, player := range players {
			if neededWrites(player, server.Key.ID, roles[player.No]) != nil {
				wrong = append(wrong, player.No)
			}
		}
		return members, err
	})
	if err != nil {
		return false, err
	}
	more = len(members) == txn.Batch
	return more, s.change(func(_ *txn.Update, now *store.Server) error {
		if now.Roles.Round == server.Roles.Round {
			if now.Roles.InRound = more; more {
				now.Roles.Cursor = members[len(members)-1]
			}
			enqueue(&now.Roles, wrong...)
		}
		return nil
	})
}

func (s *run) read() (*store.Server, error) {
	return s.ifCurrent(txn.Read(s.DB, func(r *txn.Reader) (*store.Server, error) { return r.Store.Server(s.job.Server) }))
}

// ifCurrent passes on a server only while this job is still its job.
func (s *run) ifCurrent(server *store.Server, err error) (*store.Server, error) {
	if err == nil && (server == nil || server.Purging || server.Roles.Job != s.job.ID) {
		return nil, errReplaced
	}
	return server, err
}

// change applies a change to the job's server, having first read any players that it needs.
func (s *run) change(apply func(*txn.Update, *store.Server) error, players ...store.PlayerNo) error {
	return s.DB.Update(func(u *txn.Update) error {
		if _, err := u.Players(players...); err != nil {
			return err
		}
		server, err := s.ifCurrent(u.LockServer(s.job.Server))
		if err != nil {
			return err
		}
		u.SaveServer(server)
		return apply(u, server)
	})
}

// tell logs some trouble, and has the admin sent a DM about it.
func (s *run) tell(u *txn.Update, roles *store.Roles, what store.LogAction, achievement store.Achievement) error {
	trouble := store.RoleTrouble{What: what, Achievement: achievement, ServerName: s.seen.ServerName, To: roles.By, At: u.Now}
	id, err := scheduler.AddJob(u, store.RoleTroubleJob, s.job.Server, u.Now, trouble)
	u.Changes.Log = append(u.Changes.Log, &store.LogEntry{Server: s.job.Server, Seq: id, At: u.Now, Action: what, Value: string(achievement)})
	return err
}

func (s *run) tellRefused(u *txn.Update, roles *store.Roles) error {
	if roles.Told {
		return nil
	}
	roles.Told = true
	return s.tell(u, roles, store.RolesRefused, "")
}
