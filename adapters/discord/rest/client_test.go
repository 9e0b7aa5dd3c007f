package rest

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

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

func refusalOf(status int, header http.Header, answer string) Refusal {
	return *newRefusal("post", &http.Response{StatusCode: status, Header: header}, []byte(answer))
}

func TestARefusalNamesTheFieldsAndQuotesNothing(t *testing.T) {
	refused := refusalOf(400, nil, `{"code":50035,"errors":{"embeds":{"0":{"title":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"s3cret"}]}}}}}`)
	equal(t, refused.Error(), "post: Discord answered 400 Bad Request (code 50035); embeds.0.title BASE_TYPE_MAX_LENGTH")
}

func TestWhichRefusalsCountTowardsABanOrAreOne(t *testing.T) {
	for name, c := range map[string]struct {
		refused Refusal
		invalid bool
		trouble Trouble
	}{
		"bad token":     {refusalOf(401, nil, `{"code":0}`), true, ""},
		"no permission": {refusalOf(403, nil, `{"code":50013}`), true, ""},
		"not found":     {refusalOf(404, nil, `{"code":10008}`), false, ""},
		"global limit":  {refusalOf(429, nil, `{"retry_after":0.5,"global":true}`), true, ""},
		"route's limit": {refusalOf(429, http.Header{"X-Ratelimit-Bucket": {"a"}}, `{}`), true, ""},
		"shared limit":  {refusalOf(429, http.Header{"X-Ratelimit-Scope": {"shared"}}, `{"retry_after":2}`), false, ""},
		"ban as JSON":   {refusalOf(429, nil, `{"code":0,"message":"blocked"}`), true, Banned},
		"ban as a page": {refusalOf(429, http.Header{"Retry-After": {"3600"}}, `<html>`), true, Banned},
		"quarantine":    {refusalOf(403, nil, `{"code":20026}`), true, Quarantined},
	} {
		if c.refused.invalid != c.invalid || c.refused.trouble != c.trouble {
			t.Errorf("%s: invalid is %t and the trouble %q", name, c.refused.invalid, c.refused.trouble)
		}
	}
}

func TestInvalidRequestsStopShortOfTheBan(t *testing.T) {
	for requestsPerSecond, want := range map[int][]int{50: {8000, 9000}, 1200: {8000, 9000}, 25: {4000, 4500}} {
		synctest.Test(t, func(t *testing.T) {
			g, forbidden := newGuard(requestsPerSecond), refusalOf(403, nil, `{"code":50013}`)
			var stoppedAt []int
			pauses := 0
			for _, req := range []Call{{}, {ByInteraction: true}} {
				for sent := 0; sent < invalidLimit && g.holding(req) == nil; sent++ {
					if g.learn(req, forbidden) != nil {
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
		g, dm := newGuard(GlobalLimit), Call{Route: "open a DM"}
		equal(t, g.learn(dm, refusalOf(429, http.Header{"Retry-After": {"120"}}, "<html>")).Trouble, Banned)
		equal(t, g.learn(dm, refusalOf(403, nil, `{"code":20026}`)).Trouble, Quarantined)
		time.Sleep(119 * time.Second)
		equal(t, g.holding(Call{ByInteraction: true}).Trouble, Banned)
		time.Sleep(time.Second)
		equal(t, g.holding(Call{Route: "post a message"}), nil)
		equal(t, g.holding(dm).Trouble, Quarantined)
		time.Sleep(quarantinePause)
		equal(t, g.holding(dm), nil)
	})
}

func TestSendHoldsCallsNearABan(t *testing.T) {
	var calls atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer server.Close()
	var told []Trouble
	client := New(Config{
		API: server.URL, RequestsPerSecond: 1, Dial: loopback.DialContext, Clock: new(chat.Clock),
		OnPause: func(pause Pause) { told = append(told, pause.Trouble) },
	})
	defer client.CloseIdle()
	var err error
	for range 200 { // a fiftieth of Discord's limit, as is the process's share
		_, err = client.Send(t.Context(), Call{Method: http.MethodPost, Path: "/", ByInteraction: true})
	}
	_, held := errors.AsType[*Pause](err)
	equal(t, held, true)
	equal(t, []int{int(calls.Load()), client.InvalidRequests()}, []int{180, 180})
	equal(t, told, []Trouble{NearBan})
}
