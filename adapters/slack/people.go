package slack

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

const (
	profileLife = time.Hour
	// adminReserve is the part of the users.info allowance that names may not use.
	adminReserve = 20
	// mostLookups bounds what one input can spend on the people whom it names.
	mostLookups = 10
)

// isSlackItself knows Slack's own accounts, which users.info does not mark as bots.
func isSlackItself(id string) bool { return id == "USLACKBOT" || id == "USLACK" }

// profile is what users.info said of someone.
type profile struct {
	name  string
	bot   bool
	admin bool
	asked time.Time // by the real clock, to compare with an input's arrival
	stale time.Time
}

// namedUser is someone as a payload gives them.
type namedUser struct{ id, handle string }

func (w *workspace) fetchProfile(ctx context.Context, id string, spare int) (profile, error) {
	asked := time.Now()
	var user *slackgo.User
	err := w.spend(claim{method: usersInfo, spare: spare}, func() (err error) {
		if user, err = w.api.GetUserInfoContext(ctx, id); err == nil && user.ID == "" {
			return errUnreadable
		}
		return err
	})
	if refusedWith(err, "user_not_found", "user_not_visible") {
		user, err = new(slackgo.User), nil
	}
	if err != nil {
		return profile{}, err
	}
	p := profile{
		name:  cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name),
		bot:   user.IsBot,
		admin: manages(user, w.server),
		asked: asked,
		stale: w.config.Now().Add(profileLife),
	}
	w.profiles.put(scoped[chat.UserID](w.server, id), p)
	return p, nil
}

// manages looks at the team as well, since an outsider's flags are about their own workspace.
func manages(user *slackgo.User, server chat.ServerID) bool {
	organisation, id := user.Enterprise, string(server)
	member := user.TeamID == id || organisation.EnterpriseID == id || slices.Contains(organisation.Teams, id)
	return member && !user.Deleted && !user.IsStranger && (user.IsAdmin || user.IsOwner || organisation.IsAdmin || organisation.IsOwner)
}

// user never fails. It prefers an old display name to the handle, so that names do not flip.
func (w *workspace) user(ctx context.Context, who namedUser, mayAsk bool) chat.User {
	id := scoped[chat.UserID](w.server, who.id)
	if who.id == w.BotUser {
		return chat.User{ID: id, Name: appName, Bot: true, Self: true}
	}
	p, _ := w.profiles.get(id)
	if mayAsk && !w.config.Now().Before(p.stale) {
		fresh, err := shared(ctx, w.Adapter, string(id), func(ctx context.Context) (profile, error) {
			return w.fetchProfile(ctx, who.id, adminReserve)
		})
		if err == nil {
			p = fresh
		} else {
			w.config.Log.Debug("could not look up a name", "server", w.server, "error", err)
		}
	}
	return chat.User{ID: id, Name: cmp.Or(p.name, who.handle), Bot: p.bot || isSlackItself(who.id)}
}

func (w *workspace) users(ctx context.Context, named []namedUser) []chat.User {
	if len(named) == 0 {
		return nil
	}
	users := make([]chat.User, len(named))
	var lookups sync.WaitGroup
	for i, who := range named {
		if i < mostLookups {
			lookups.Go(func() { users[i] = w.user(ctx, who, true) })
		} else {
			users[i] = w.user(ctx, who, false)
		}
	}
	lookups.Wait()
	return users
}

// learnDM notes a user's DM with the bot. It passes over a channel that is no DM.
func (w *workspace) learnDM(user, channel string) {
	if isDM(channel) {
		w.dms.put(scoped[string](w.server, user), channel)
		w.dms.put(scoped[string](w.server, channel), user)
	}
}

// dmWith returns the id of the user's DM with the bot.
func (w *workspace) dmWith(ctx context.Context, user string) (string, error) {
	if channel, ok := w.dms.get(scoped[string](w.server, user)); ok {
		return channel, nil
	}
	var opened *slackgo.Channel
	err := w.spend(claim{method: openDM}, func() (err error) {
		opened, _, _, err = w.api.OpenConversationContext(ctx, &slackgo.OpenConversationParameters{Users: []string{user}})
		if err == nil && (opened == nil || !isDM(opened.ID)) {
			return errUnreadable
		}
		return err
	})
	if err != nil {
		return "", err
	}
	w.learnDM(user, opened.ID)
	return opened.ID, nil
}

// locate says where an input was made. Slack names every DM alike, so the
// bot's own is known only by its id.
func (w *workspace) locate(ctx context.Context, input *chat.Input, channel, name string) {
	input.Channel = scoped[chat.ChannelID](w.server, channel)
	betweenPeople := strings.HasPrefix(name, "mpdm-")
	if isDM(channel) {
		own, err := w.dmWith(ctx, bare(input.User.ID))
		if input.Reach = chat.AsGuest; own == channel {
			input.Reach = chat.InBotDM
		}
		betweenPeople = err == nil && !input.Direct() // when in doubt, a post will tell
	}
	if betweenPeople {
		input.Reach, input.Barrier = chat.AsGuest, &chat.Barrier{Kind: chat.BetweenPeople}
	}
}
