package slack

import (
	"cmp"
	"context"
	"net/url"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// grant is what one installation gave the bot.
type grant struct {
	Token   string `json:"token"`
	BotUser string `json:"bot_user"`
	URL     string `json:"url"` // the workspace's own address, for links
}

// workspace is one installation: a workspace, or a whole organisation.
type workspace struct {
	*Adapter
	grant
	server chat.ServerID
	api    *slackgo.Client
}

func (a *Adapter) newWorkspace(server chat.ServerID, g grant) *workspace {
	api := slackgo.New(g.Token, slackgo.OptionAPIURL(a.config.APIURL), slackgo.OptionHTTPClient(a.network.client))
	return &workspace{Adapter: a, grant: g, server: server, api: api}
}

// workspace fails with errRemoved or errUnknownWorkspace when it has no token for the server.
func (a *Adapter) workspace(ctx context.Context, server chat.ServerID) (*workspace, error) {
	if a.installs != nil {
		return a.installs.find(ctx, server)
	}
	w, err := a.singleWorkspace(ctx)
	if err == nil && w.server != server {
		return nil, errUnknownWorkspace
	}
	return w, err
}

func (a *Adapter) singleWorkspace(ctx context.Context) (*workspace, error) {
	if w := a.single.Load(); w != nil {
		return w, nil
	}
	return shared(ctx, a, string(authTest), func(ctx context.Context) (*workspace, error) {
		w, err := a.identify(ctx, a.config.BotToken)
		if err == nil {
			a.single.Store(w)
		}
		return w, err
	})
}

// identify asks Slack whose token this is.
func (a *Adapter) identify(ctx context.Context, token string) (*workspace, error) {
	w := a.newWorkspace("", grant{Token: token})
	who, err := w.authTest(ctx)
	if err != nil {
		return nil, err
	}
	w.server, w.BotUser, w.URL = chat.ServerID(cmp.Or(who.TeamID, who.EnterpriseID)), who.UserID, who.URL
	return w, nil
}

func (w *workspace) authTest(ctx context.Context) (*slackgo.AuthTestResponse, error) {
	who, err := w.api.AuthTestContext(ctx)
	if err == nil && who.UserID == "" {
		err = errUnreadable
	}
	return who, redact(authTest, err)
}

func (w *workspace) spend(c apiCall, call func() error) error {
	return w.limits.spend(w.server, c, call)
}

// ask makes one call, within its rate limit.
func ask[Reply any](ctx context.Context, w *workspace, c apiCall, args url.Values) (reply Reply, err error) {
	err = w.spend(c, func() error {
		reply, err = call[Reply](ctx, w.network, w.Token, c.method, args)
		return err
	})
	return reply, err
}

// shared makes one lookup for all who ask for it at once. It outlasts a caller
// who cannot wait, so that a slow answer still serves the next.
func shared[T any](ctx context.Context, a *Adapter, key string, look func(context.Context) (T, error)) (T, error) {
	select {
	case result := <-a.lookups.DoChan(key, func() (any, error) { return look(context.WithoutCancel(ctx)) }):
		return result.Val.(T), result.Err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}
