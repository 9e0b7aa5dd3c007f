package discordtest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"handplay/adapters/loopback"
)

type packet struct {
	Op, S int
	T     string
	D     json.RawMessage
}

type client struct {
	*websocket.Conn
	w *world
}

func (w *world) bareSocket() client {
	conn, handshake, err := (&websocket.Dialer{NetDialContext: loopback.DialContext}).Dial(w.socketURL()+"?v=10&encoding=json", nil)
	w.ok(err)
	handshake.Body.Close()
	w.t.Cleanup(func() { conn.Close() })
	w.ok(conn.SetReadDeadline(time.Now().Add(time.Minute)))
	return client{conn, w}
}

func (w *world) dial(first string) client {
	c := w.bareSocket()
	equal(w.t, "hello", c.next().Op, 10)
	w.ok(c.WriteMessage(websocket.TextMessage, []byte(first)))
	return c
}

func (w *world) connect(fields string) client {
	return w.dial(fmt.Sprintf(`{"op":2,"d":{"token":%q,"properties":{},%s}}`, w.Token(), fields))
}

func (w *world) resumeFrom(ready packet, sequence int) client {
	var session struct {
		ID string `json:"session_id"`
	}
	w.ok(json.Unmarshal(ready.D, &session))
	return w.dial(fmt.Sprintf(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, w.Token(), session.ID, sequence))
}

func (c client) next() (p packet) {
	c.w.t.Helper()
	c.w.ok(c.ReadJSON(&p))
	return p
}

func (c client) until(event string) packet {
	for {
		if p := c.next(); p.T == event {
			return p
		}
	}
}

func (c client) closesWith(code int) {
	c.w.t.Helper()
	if _, frame, err := c.ReadMessage(); !websocket.IsCloseError(err, code) {
		c.w.t.Errorf("got %s, %v; want close code %d", frame, err, code)
	}
}

func TestGatewayRefusals(t *testing.T) {
	w := newWorld(t, Options{GuildsPerShard: 1, SessionStarts: 2})
	w.AddGuild("Second")
	w.GreetNextSocket(ReconnectAtOnce)
	equal(t, "before hello", w.bareSocket().next().Op, 7)
	w.dial(`{"op":2,"d":{"token":"wrong","properties":{},"intents":1}}`).closesWith(4004)
	w.dial(`{`).closesWith(4002)
	w.dial(`{"op":3,"d":{}}`).closesWith(4003)
	w.connect(`"intents":32768`).closesWith(4014)
	w.connect(`"intents":1,"shard":[2,2]`).closesWith(4010)
	w.connect(`"intents":1`).closesWith(4011)
	equal(t, "heartbeat", w.dial(`{"op":1,"d":null}`).next().Op, 11)
	w.connect(`"intents":1,"shard":[0,2]`).until("READY")
	equal(t, "too soon", w.connect(`"intents":1,"shard":[1,2]`).next().Op, 9)
	w.connect(`"intents":1,"shard":[1,2]`).closesWith(4004)
	w.want(401, 0, "GET /users/@me", "")
}

func TestShardsAndIntents(t *testing.T) {
	w := newWorld(t, Options{Shards: 2, MaxConcurrency: 2})
	second := w.AddGuild("Second")
	zero, one := w.connect(`"intents":4097,"shard":[0,2]`), w.connect(`"intents":4097,"shard":[1,2]`)
	w.ok(w.WaitReady(w.ctx))
	equal(t, "channels", strings.Contains(string(zero.until("GUILD_CREATE").D), `"name":"games"`), true)
	one.until("GUILD_CREATE")

	w.DeleteMessage(w.post(w.games, hello))
	w.alice.SendDM("typed")
	w.post(w.alice.DM(), hello)
	second.Outage()
	second.RemoveBot()
	equal(t, "DM", strings.Contains(string(zero.next().D), `"typed"`), true)
	equal(t, "echo", strings.Contains(string(zero.next().D), `"bot":true`), true)
	equal(t, "outage", string(one.next().D), fmt.Sprintf(`{"id":"%d","unavailable":true}`, second.ID))
	equal(t, "removal", string(one.next().D), fmt.Sprintf(`{"id":"%d"}`, second.ID))
}

func TestResume(t *testing.T) {
	w := newWorld(t, Options{NoRateLimits: true})
	ready := w.connect(`"intents":4096`).until("READY")
	w.DropSockets()
	w.alice.SendDM("missed")
	c := w.resumeFrom(ready, ready.S)
	equal(t, "replayed", c.next().T, "MESSAGE_CREATE")
	equal(t, "then", c.next().T, "RESUMED")
	w.RequestReconnect()
	equal(t, "reconnect", c.next().Op, 7)
	w.resumeFrom(ready, 99).closesWith(4007)
	equal(t, "ended", w.resumeFrom(ready, 1).next().Op, 9)

	c = w.connect(`"intents":0`)
	ready = c.until("READY")
	w.ok(c.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
	w.ok(w.WaitUntil(w.ctx, func() bool { return w.Sessions() == 0 }))
	equal(t, "ended by 1000", w.resumeFrom(ready, 1).next().Op, 9)
}

func TestDiscordgoPlays(t *testing.T) {
	w := newWorld(t, strictOptions())
	discordgo.EndpointAPI = w.APIURL() + "/v9/"
	discordgo.EndpointGateway = discordgo.EndpointAPI + "gateway"
	discordgo.EndpointApplications = discordgo.EndpointAPI + "applications"
	bot := must(discordgo.New("Bot " + w.Token()))
	bot.Client, bot.Dialer = w.client, &websocket.Dialer{NetDialContext: loopback.DialContext}
	bot.ShouldReconnectOnError, bot.Identify.Intents = false, 4097
	bot.AddHandler(func(_ *discordgo.Session, i *discordgo.InteractionCreate) {
		answer := discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{
			Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
				discordgo.Button{Label: "Go", CustomID: "go"},
			}}},
		}}
		if i.Message != nil {
			answer.Type, answer.Data.Content = 7, i.Member.User.Username+" pressed"
		}
		_ = bot.InteractionRespond(i.Interaction, &answer)
	})
	w.ok(bot.Open())
	defer bot.Close()
	must(bot.ApplicationCommandBulkOverwrite(bot.State.User.ID, "", []*discordgo.ApplicationCommand{
		{Name: "go", Description: "Go", DefaultMemberPermissions: new(int64(SendMessages))},
	}))
	posted := must(w.run().Wait(w.ctx)).Message
	equal(t, "board", must(must(w.bob.Press(posted, "Go")).Wait(w.ctx)).Message.Content, "bob pressed")
	equal(t, "violations", fmt.Sprint(w.Violations()), "[]")
}
