package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	slackgo "github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
)

const (
	// socketStagger parts the two sockets' ages, since Slack renews each at the same age.
	socketStagger = time.Second
	// ackFlush lets the last acks leave: slack-go queues them, and never says when they are written.
	ackFlush = 50 * time.Millisecond
)

// sockets is two Socket Mode clients side by side. At a disconnect warning
// slack-go closes its socket before it dials again, and the other covers the gap.
type sockets struct {
	*Adapter
	api      *slackgo.Client
	live     [2]atomic.Pointer[connection]
	everLive atomic.Bool
}

// connection is one client, from a hello until it next has to dial.
type connection struct{ client *socketmode.Client }

// send reports whether the ack was queued. It waits only if the socket has stalled.
func (c *connection) send(response socketmode.Response) bool {
	ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	return c.client.SendCtx(ctx, response) == nil
}

func (a *Adapter) appClient(client httpDoer) *slackgo.Client {
	return slackgo.New("", slackgo.OptionAppLevelToken(a.config.AppToken), slackgo.OptionAPIURL(a.config.APIURL), slackgo.OptionHTTPClient(client))
}

type httpDoer interface {
	Do(*http.Request) (*http.Response, error)
}

// dialThrottle spaces requests for a socket, since slack-go redials without pause after one that opened.
type dialThrottle struct {
	client *http.Client
	pace   *rate.Limiter
}

func (t dialThrottle) Do(request *http.Request) (*http.Response, error) {
	if err := t.pace.Wait(request.Context()); err != nil {
		return nil, err
	}
	return t.client.Do(request)
}

func (a *Adapter) runSockets(ctx context.Context) error {
	s := &sockets{Adapter: a, api: a.appClient(dialThrottle{a.network.client, rate.NewLimiter(rate.Every(2*time.Second), 10)})}
	// The sockets outlast ctx, to carry the acks of inputs that the bot already has.
	lasting, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	group, lasting := errgroup.WithContext(lasting)
	for slot := range s.live {
		group.Go(func() error { return s.keep(lasting, slot) })
	}
	select {
	case <-ctx.Done():
	case <-lasting.Done():
	}
	a.intake.close()
	time.Sleep(ackFlush)
	hangUp()
	return group.Wait()
}

// keep holds one socket open. It does its own backing off, since slack-go's
// grows to five minutes and goes on for ever with a token of the wrong kind.
func (s *sockets) keep(ctx context.Context, slot int) error {
	if err := sleep(ctx, time.Duration(slot)*socketStagger); err != nil {
		return err
	}
	for failures := 0; ; failures++ {
		greeted, err := s.serve(ctx, slot)
		if greeted {
			failures = 0
		}
		err = discreet(connectionsOpen, err)
		fault := appTokenFault(err)
		if !s.everLive.Load() {
			fault = cmp.Or(fault, addressFault(err))
		}
		if fault != nil {
			return fault
		}
		if err := s.backOff(ctx, failures, err); err != nil {
			return err
		}
	}
}

// serve runs a client until a dial fails. It must not block: slack-go stops
// answering pings while its events wait.
func (s *sockets) serve(ctx context.Context, slot int) (greeted bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer s.set(slot, nil)
	client := socketmode.New(s.api, socketmode.OptionDialer(s.network.sockets))
	var runErr error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		runErr = client.RunContext(ctx)
	}()
	for {
		select {
		case <-ended:
			return greeted, runErr
		case event := <-client.Events:
			switch event.Type {
			case socketmode.EventTypeHello:
				greeted = true
				if !s.everLive.Swap(true) {
					s.config.Log.Info("connected in Socket Mode")
				}
				s.set(slot, &connection{client})
			case socketmode.EventTypeConnecting:
				s.set(slot, nil)
			case socketmode.EventTypeConnectionError:
				cancel()
				<-ended
				return greeted, event.Data.(*slackgo.ConnectionErrorEvent).ErrorObj
			case socketmode.EventTypeErrorWriteFailed:
				if other := s.live[1-slot].Load(); other != nil {
					other.send(*event.Data.(*socketmode.ErrorWriteFailed).Response)
				}
			default:
				s.read(slot, event)
			}
		}
	}
}

func (s *sockets) set(slot int, now *connection) {
	switch was := s.live[slot].Swap(now); {
	case was == nil && now != nil:
		s.presence.join(s.config.Now())
		s.config.Log.Debug("socket up", "socket", slot)
	case was != nil && now == nil:
		s.presence.leave()
		s.config.Log.Debug("socket down", "socket", slot)
	}
}

func (s *sockets) read(slot int, event socketmode.Event) {
	request := event.Request
	// slack-go gives up on an envelope over any field that it cannot decode, though few are needed here.
	if bad, ok := event.Data.(*socketmode.ErrorBadMessage); ok {
		request = new(socketmode.Request)
		if json.Unmarshal(bad.Message, request) != nil || request.EnvelopeID == "" {
			s.config.Log.Warn("ignored a frame that is no envelope", "bytes", len(bad.Message))
		}
	}
	if request == nil || request.EnvelopeID == "" {
		return
	}
	from := &envelope{sockets: s, slot: slot, origin: s.live[slot].Load(), id: request.EnvelopeID}
	s.receive(decodeEnvelope(request.Type, request.Payload), from)
}

// envelope is the carrier of an input that came over a socket.
type envelope struct {
	sockets *sockets
	slot    int
	origin  *connection
	id      string
}

func (e *envelope) intact() bool { return e.sockets.live[e.slot].Load() == e.origin }

func (e *envelope) ack(body json.RawMessage) bool {
	via := cmp.Or(e.sockets.live[e.slot].Load(), e.sockets.live[1-e.slot].Load(), e.origin)
	if via == nil {
		return false
	}
	response := socketmode.Response{EnvelopeID: e.id}
	if body != nil {
		response.Payload = body
	}
	return via.send(response)
}

// decline has nothing to send: Slack takes silence for failure.
func (e *envelope) decline() {}
