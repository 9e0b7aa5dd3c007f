package main

import (
	"net"
	"os"
	"runtime"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/store/postgres/postgrestest"
)

func (h *host) awaitHealthy() {
	for h.ctx.Err() == nil && h.run("health").status != 0 {
		runtime.Gosched()
	}
	h.run("health").expect(0, "ready")
}

func TestHealthNeedsNoPort(t *testing.T) {
	for _, kind := range []string{"file", "postgres"} {
		t.Run(kind, func(t *testing.T) {
			h := newHost(t)
			if h.set("METRICS_LISTEN", "off"); kind == "postgres" {
				h.set("STORE_URL", postgrestest.URL(t))
			}
			discord := h.withDiscord()
			h.run("health").expect(statusFailed, "no bot answers")
			h.expectFiles()

			check(t, os.Mkdir("handplay.db.run", 0o700))
			killed, err := net.ListenUnix("unix", &net.UnixAddr{Name: "handplay.db.run/killed"})
			check(t, err)
			killed.SetUnlinkOnClose(false)
			check(t, killed.Close())
			h.run("health").expect(statusFailed, "no bot answers")

			p := discord.start()
			h.awaitHealthy()
			p.stop().expect(0)
			h.run("health").expect(statusFailed, "no bot answers")
			if !isMissing("handplay.db.run") {
				t.Error("the sockets' folder was left behind")
			}
		})
	}
}

func TestHealthAsksEveryProcessInTheFolder(t *testing.T) {
	h := newHost(t)
	h.set("STORE_URL", postgrestest.URL(t))
	h.withDiscord().start()
	h.awaitHealthy()

	h.withDiscord().fake.Inject(discordtest.Fault{Effect: discordtest.ServerError, Times: 1000})
	cutOff := h.start()
	for h.ctx.Err() == nil && h.run("health").status == 0 {
		runtime.Gosched()
	}
	h.run("health").expect(statusFailed, "not ready: discord is not connected")
	cutOff.stop().expect(0)
	h.run("health").expect(0)
}
