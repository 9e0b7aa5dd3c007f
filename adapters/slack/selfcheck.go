package slack

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"handplay/adapters/internal/timing"
	"handplay/adapters/loopback"
)

// In HTTP mode nothing makes Slack call back. So the bot proves that requests can come
// in by sending one to its own public address, signed as Slack's are.
const (
	selfCheckType = "handplay_self_check"
	// selfCheckTimeout is Slack's own: it gives up on a request that takes longer.
	selfCheckTimeout = 3 * time.Second
	// selfCheckEvery finds an outage that is over before any deadline asks.
	selfCheckEvery = 5 * time.Second
)

var errNoPublicURL = errors.New("http.public_url is not set, and no request has come from Slack to show the address")

// watchInbound checks the public address until ctx ends.
func (a *Adapter) watchInbound(ctx context.Context) {
	for failing := false; timing.Sleep(ctx, selfCheckEvery) == nil; {
		err := a.checkInbound(ctx)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			a.uptime.interrupt(a.config.Now())
		}
		if err != nil && !failing {
			a.config.Log.Warn("the bot cannot reach itself at http.public_url, so no clock runs out until it can", "error", err)
		} else if err == nil && failing {
			a.config.Log.Info("the bot reaches itself at its public address again")
		}
		failing = err != nil
	}
}

// checkInbound succeeds only if a running process with this app's signing secret answers.
func (a *Adapter) checkInbound(ctx context.Context) error {
	address := a.publicURL.Load()
	if address == nil {
		return errNoPublicURL
	}
	ctx, cancel := context.WithTimeout(ctx, selfCheckTimeout)
	defer cancel()
	challenge := rand.Text()
	body, _ := json.Marshal(map[string]string{"type": selfCheckType, "challenge": challenge}) // strings always encode
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, *address+eventsPath, bytes.NewReader(body))
	if err != nil {
		return err
	}
	stamp := strconv.FormatInt(time.Now().Unix(), 10)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Slack-Request-Timestamp", stamp)
	request.Header.Set("X-Slack-Signature", "v0="+a.sign("v0:"+stamp+":"+string(body)))
	// Slack connects afresh, and an old connection can outlive a broken listener, certificate or firewall rule.
	request.Close = true
	reply, err := a.network.transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	want := a.selfCheckAnswer(challenge)
	if got, _ := io.ReadAll(io.LimitReader(reply.Body, int64(len(want)))); string(got) != want {
		return fmt.Errorf("the answer from %s, with HTTP status %d, is not this bot's", *address, reply.StatusCode)
	}
	return nil
}

func (a *Adapter) serveSelfCheck(w http.ResponseWriter, challenge string) {
	if !a.Ready() {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	io.WriteString(w, a.selfCheckAnswer(challenge)) //nolint:errcheck // the check then fails
}

// selfCheckAnswer can never serve as the signature of a request, since those sign a text that starts with "v0:".
func (a *Adapter) selfCheckAnswer(challenge string) string {
	return a.sign(selfCheckType + ":" + challenge)
}

func (a *Adapter) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(a.config.SigningSecret))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// notePublicHost stands in for an unset http.public_url, with the host that a signed request was sent to.
func (a *Adapter) notePublicHost(host string) {
	if a.config.PublicURL != "" {
		return
	}
	scheme := "https://" // Slack calls no other, so a host that a proxy has rewritten fails the check
	if loopback.IsHost(a.network.api.Hostname()) {
		scheme = a.network.api.Scheme + "://"
	}
	a.publicURL.Store(new(scheme + host))
}
