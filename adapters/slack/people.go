package slack

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"sync"
	"time"

	"handplay/bot/chat"
)

const (
	profileLife = time.Hour
	// adminStatusLife is how long admin status is cached, for someone who asks too often to be looked up each time.
	adminStatusLife = 5 * time.Second
	// adminReserve is the part of the users.info rate limit that names may not use.
	adminReserve = 20
	// maxLookups bounds what one input can spend on the people whom it names.
	maxLookups = 10
)

// isSlackItself knows Slack's own accounts, which users.info does not mark as bots.
func isSlackItself(id string) bool { return id == "USLACKBOT" || id == "USLACK" }

// profile is what users.info said of someone.
type profile struct {
	name        string
	username    string
	locale      chat.Locale
	bot         bool
	admin       bool
	deactivated bool
	asked       time.Time // by the real clock, to compare with an input's arrival; zero for someone unknown
	dated       time.Time // the same by Config.Now
}

// namedUser is someone as a payload gives them.
type namedUser struct{ id, username string }

// account is a user, as users.info gives them.
type account struct {
	adminFlags
	ID       string      `json:"id"`
	Team     string      `json:"team_id"`
	Username string      `json:"name"`
	Locale   chat.Locale `json:"locale"`
	Bot      bool        `json:"is_bot"`
	Deleted  bool        `json:"deleted"`
	Stranger bool        `json:"is_stranger"`
	RealName string      `json:"real_name"`
	Profile  struct {
		DisplayName string `json:"display_name"`
		RealName    string `json:"real_name"`
	} `json:"profile"`
	Organisation struct {
		adminFlags
		ID    string   `json:"enterprise_id"`
		Teams []string `json:"teams"`
	} `json:"enterprise_user"`
}

type adminFlags struct {
	Admin bool `json:"is_admin"`
	Owner bool `json:"is_owner"`
}

// manages looks at the team as well, since an outsider's flags are about their own workspace.
func (a *account) manages(server chat.ServerID) bool {
	organisation, id := a.Organisation, string(server)
	member := a.Team == id || organisation.ID == id || slices.Contains(organisation.Teams, id)
	return member && !a.Deleted && !a.Stranger && (a.Admin || a.Owner || organisation.Admin || organisation.Owner)
}

func (w *workspace) fetchProfile(ctx context.Context, id string, c apiCall) (profile, error) {
	p := profile{asked: time.Now(), dated: w.config.Now()}
	reply, err := ask[struct{ User account }](ctx, w, c, url.Values{"user": {id}, "include_locale": {"true"}})
	user := reply.User
	if err := confirmed(user.ID, err); err != nil && !refusedWith(err, "user_not_found", "user_not_visible") {
		return profile{}, err
	}
	p.name = cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Username)
	p.username = user.Username
	p.locale, p.bot, p.admin, p.deactivated = user.Locale, user.Bot, user.manages(w.server), user.Deleted
	w.profiles.Add(scoped[chat.UserID](w.server, id), p)
	return p, nil
}

func (w *workspace) knownProfile(id string) profile {
	p, _ := w.profiles.Get(scoped[chat.UserID](w.server, id))
	return p
}

// freshProfile asks Slack, unless what it last said is younger than life.
func (w *workspace) freshProfile(ctx context.Context, id string, life time.Duration, c apiCall) (profile, error) {
	fresh := func() (profile, bool) {
		p := w.knownProfile(id)
		return p, w.config.Now().Before(p.dated.Add(life))
	}
	if p, ok := fresh(); ok {
		return p, nil
	}
	return shared(ctx, w.Adapter, fmt.Sprint(w.server, "/", id, "/", life), func(ctx context.Context) (profile, error) {
		if p, ok := fresh(); ok {
			return p, nil // an earlier lookup ended just now
		}
		return w.fetchProfile(ctx, id, c)
	})
}

// profile never fails. It prefers an old one to none, so that names do not flip.
func (w *workspace) profile(ctx context.Context, sender, id string) profile {
	if id == w.BotUser {
		return profile{}
	}
	p, err := w.freshProfile(ctx, id, profileLife, apiCall{method: usersInfo, user: sender, spare: adminReserve})
	if err != nil {
		w.config.Log.Debug("could not look up a name", "server", w.server, "error", err)
		return w.knownProfile(id)
	}
	return p
}

// isAdmin tells whether someone was an admin at an input's arrival, or for anyone who asks often, just before it.
func (w *workspace) isAdmin(ctx context.Context, id string, arrived time.Time) (bool, error) {
	known, ordinary := w.knownProfile(id), apiCall{method: usersInfo, user: id, spare: adminReserve}
	var p profile
	var err error
	switch {
	case known.asked.After(arrived):
		p = known
	case known.asked.IsZero():
		p, err = w.freshProfile(ctx, id, adminStatusLife, apiCall{method: usersInfo, user: id})
	case known.admin:
		if p, err = w.fetchProfile(ctx, id, ordinary); isRateLimited(err) {
			p, err = w.freshProfile(ctx, id, adminStatusLife, apiCall{method: usersInfo})
		}
	default: // the reserve is not for those whom Slack has called no admin
		if p, err = w.freshProfile(ctx, id, adminStatusLife, ordinary); isRateLimited(err) {
			return false, nil
		}
	}
	return p.admin, err
}

func (w *workspace) user(who namedUser, p profile) chat.User {
	id := scoped[chat.UserID](w.server, who.id)
	if who.id == w.BotUser {
		return chat.User{ID: id, Name: appName, Bot: true, Self: true}
	}
	return chat.User{
		ID: id, Name: cmp.Or(p.name, who.username), Username: cmp.Or(p.username, who.username),
		Locale: p.locale, Bot: p.bot || isSlackItself(who.id), Absent: p.deactivated,
	}
}

// users looks up those whom the sender named.
func (w *workspace) users(ctx context.Context, sender string, named []namedUser) []chat.User {
	if len(named) == 0 {
		return nil
	}
	users := make([]chat.User, len(named))
	var lookups sync.WaitGroup
	for i, who := range named {
		if i < maxLookups {
			lookups.Go(func() { users[i] = w.user(who, w.profile(ctx, sender, who.id)) })
		} else {
			users[i] = w.user(who, w.knownProfile(who.id))
		}
	}
	lookups.Wait()
	return users
}
