package rest

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"handplay/adapters/loopback"
	"handplay/bot/chat"
)

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func errorOf(status int, header http.Header, body string) APIError {
	return *newAPIError("post", &http.Response{StatusCode: status, Header: header}, []byte(body))
}

func TestARefusalNamesTheFieldsAndQuotesNothing(t *testing.T) {
	refused := errorOf(400, nil, `{"code":50035,"errors":{"embeds":{"0":{"title":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"s3cret"}]}}}}}`)
	equal(t, refused.Error(), "post: Discord answered 400 Bad Request (code 50035); embeds.0.title BASE_TYPE_MAX_LENGTH")
}

func TestWhichRefusalsCountTowardsABanOrAreOne(t *testing.T) {
	for name, c := range map[string]struct {
		refused APIError
		invalid bool
		pause   PauseReason
	}{
		"bad token":     {errorOf(401, nil, `{"code":0}`), true, ""},
		"no permission": {errorOf(403, nil, `{"code":50013}`), true, ""},
		"not found":     {errorOf(404, nil, `{"code":10008}`), false, ""},
		"global limit":  {errorOf(429, nil, `{"retry_after":0.5,"global":true}`), true, ""},
		"route's limit": {errorOf(429, http.Header{"X-Ratelimit-Bucket": {"a"}}, `{}`), true, ""},
		"shared limit":  {errorOf(429, http.Header{"X-Ratelimit-Scope": {"shared"}}, `{"retry_after":2}`), false, ""},
		"ban as JSON":   {errorOf(429, nil, `{"code":0,"message":"blocked"}`), true, Banned},
		"ban as a page": {errorOf(429, http.Header{"Retry-After": {"3600"}}, `<html>`), true, Banned},
		"quarantine":    {errorOf(403, nil, `{"code":20026}`), true, Quarantined},
	} {
		if c.refused.invalid != c.invalid || c.refused.pause != c.pause {
			t.Errorf("%s: invalid is %t and the reason %q", name, c.refused.invalid, c.refused.pause)
		}
	}
}

func TestInvalidRequestsStopShortOfTheBan(t *testing.T) {
	for requestsPerSecond, want := range map[int][]int{50: {8000, 9000}, 1200: {8000, 9000}, 25: {4000, 4500}} {
		synctest.Test(t, func(t *testing.T) {
			g, forbidden := newBanGuard(requestsPerSecond), errorOf(403, nil, `{"code":50013}`)
			var stoppedAt []int
			pauses := 0
			for _, call := range []Call{{}, {ByInteraction: true}} {
				for sent := 0; sent < invalidLimit && g.holding(call) == nil; sent++ {
					if g.learn(call, forbidden) != nil {
						pauses++
					}
					time.Sleep(10 * time.Millisecond)
				}
				stoppedAt = append(stoppedAt, g.invalidRequests())
			}
			equal(t, stoppedAt, want)
			equal(t, []bool{pauses == 1, g.paused(NearBan)}, []bool{true, true})
			time.Sleep(invalidWindow)
			equal(t, []bool{g.holding(Call{}) == nil, g.paused(NearBan)}, []bool{true, false})
		})
	}
}

func TestPausesEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, dm := newBanGuard(GlobalLimit), Call{Route: "open a DM"}
		equal(t, g.learn(dm, errorOf(429, http.Header{"Retry-After": {"120"}}, "<html>")).Reason, Banned)
		equal(t, g.learn(dm, errorOf(403, nil, `{"code":20026}`)).Reason, Quarantined)
		time.Sleep(119 * time.Second)
		equal(t, g.holding(Call{ByInteraction: true}).Reason, Banned)
		time.Sleep(time.Second)
		equal(t, g.holding(Call{Route: "post a message"}), nil)
		equal(t, g.holding(dm).Reason, Quarantined)
		time.Sleep(quarantinePause)
		equal(t, g.holding(dm), nil)
	})
}

func TestSendHoldsCallsNearABan(t *testing.T) {
	var calls atomic.Int64
	var told []PauseReason
	client := serving(t, 1, func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		w.WriteHeader(http.StatusForbidden)
	})
	client.config.OnPause = func(pause PauseError) { told = append(told, pause.Reason) }
	var err error
	for range 200 { // a fiftieth of Discord's limit, as is the process's share
		_, err = client.Send(t.Context(), Call{ByInteraction: true}, http.MethodPost, discordgo.EndpointAPI, nil)
	}
	_, held := errors.AsType[*PauseError](err)
	equal(t, held, true)
	equal(t, []int{int(calls.Load()), client.InvalidRequests()}, []int{180, 180})
	equal(t, told, []PauseReason{NearBan})
}

func serving(t *testing.T, requestsPerSecond int, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client := New(Config{
		API: &url.URL{Scheme: "http", Host: server.Listener.Addr().String(), Path: "/proxy/v10"}, Token: "bot-token",
		RequestsPerSecond: requestsPerSecond, Dial: loopback.DialContext, Clock: new(chat.Clock), OnPause: func(PauseError) {},
	})
	t.Cleanup(client.CloseIdle)
	return client
}

func TestRequestsGoToTheConfiguredAPIWithTheRightToken(t *testing.T) {
	seen := make(chan string, 2)
	client := serving(t, 1000, func(w http.ResponseWriter, r *http.Request) {
		seen <- strings.Split(r.Host, ":")[0] + r.RequestURI + " " + r.Header.Get("Authorization")
		_, _ = w.Write([]byte("[]"))
	})
	equal(t, client.Do(t.Context(), Call{}, func(s *discordgo.Session) error {
		_, err := s.UserGuilds(5, "", "", false)
		return err
	}), nil)
	equal(t, <-seen, "127.0.0.1/proxy/v10/users/@me/guilds?limit=5 Bot bot-token")
	_, err := client.Send(t.Context(), Call{ByInteraction: true}, http.MethodDelete, discordgo.EndpointWebhookMessage("1", "t", "@original"), nil)
	equal(t, err, nil)
	equal(t, <-seen, "127.0.0.1/proxy/v10/webhooks/1/t/messages/@original ")
}

func TestAnOddResponseIsOneRequestAndAnErrorThatQuotesNothing(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
	}{
		{502, "s3cret"}, {429, "<html>s3cret"}, {429, `{"retry_after":0.01,"message":"s3cret"}`}, {307, "s3cret"}, {400, `{"message":"s3cret"}`},
		{200, "<html>s3cret"}, {200, "null"}, {200, `{"s3cret`}, {200, `{"joined_at":"s3cret"}`}, {204, ""},
	} {
		var requests atomic.Int64
		client := serving(t, 1000, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = w.Write([]byte(c.body))
		})
		err := client.Do(t.Context(), Call{}, func(s *discordgo.Session) error {
			_, err := s.GuildMember("1", "s3cret")
			return err
		})
		if err == nil || strings.Contains(err.Error(), "s3cret") || requests.Load() != 1 {
			t.Errorf("%v: got %v after %d requests", c, err, requests.Load())
		}
	}
}
