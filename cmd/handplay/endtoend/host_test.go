//go:build unix

package endtoend

import (
	"cmp"
	"context"
	"net/http"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"handplay/cmd/internal/driver"
)

// host is an empty folder in which the binary runs, and the fakes that it serves.
type host struct {
	t        *testing.T
	ctx      context.Context
	binary   driver.Binary
	folder   string
	settings driver.Settings
	clubs    []*club
	// secrets must show in no output, besides those of the clubs.
	secrets []string
}

func newHost(t *testing.T) *host {
	if testing.Short() {
		t.Skip("builds and runs the binary")
	}
	path, err := binary()
	must(t, err)
	ctx := t.Context()
	if deadline, ok := t.Deadline(); ok {
		// A test that ran out of time would skip its cleanups, and leave processes behind.
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-20*time.Second))
		t.Cleanup(cancel)
	}
	return &host{
		t: t, ctx: ctx, binary: path, folder: t.TempDir(),
		settings: driver.Settings{"log.level": "debug"},
	}
}

func (h *host) storeFile() string {
	return filepath.Join(h.folder, cmp.Or(h.settings["store.path"], "handplay.db"))
}

// await waits for one of a fake's events.
func (h *host) await(what string, wait func(context.Context) error) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.ctx, driver.Stall)
	defer cancel()
	if err := wait(ctx); err != nil {
		h.t.Fatalf("waiting for %s: %v", what, err)
	}
}

// process is a child of the host's.
type process struct {
	*driver.Process
	host *host
}

// spawn starts the binary with the host's settings and its own.
func (h *host) spawn(own driver.Settings, args ...string) *process {
	p, err := driver.Start(h.binary.Command(h.ctx, h.folder, []driver.Settings{h.settings, own}, args...))
	must(h.t, err)
	h.t.Cleanup(func() {
		<-p.Alive.Done() // the test's context has ended, and the process with it
		printed := p.Printed()
		h.expectNoSecrets("the log", printed)
		if err := p.Crash(); err != nil {
			h.t.Error(err)
		} else if h.t.Failed() {
			h.t.Logf("process %d ended its log with:\n%s", p.Command.Process.Pid, printed[max(0, len(printed)-1500):])
		}
	})
	return &process{p, h}
}

// serve starts the bot, and waits until it is connected.
func (h *host) serve() *process {
	h.t.Helper()
	h.awaitConnections(0)
	p := h.spawn(nil)
	h.awaitConnections(1)
	return p
}

func (h *host) awaitConnections(processes int) {
	h.t.Helper()
	for _, c := range h.clubs {
		h.await("connections to "+string(c.Name()), func(ctx context.Context) error { return c.AwaitConnections(ctx, processes) })
	}
}

func (p *process) wait() syscall.WaitStatus {
	p.host.t.Helper()
	select {
	case <-p.Alive.Done():
	case <-time.After(driver.Stall):
		p.host.t.Fatal("the process does not end")
	}
	return p.Command.ProcessState.Sys().(syscall.WaitStatus)
}

func (p *process) expectExit(status int, words string) {
	p.host.t.Helper()
	if got := p.wait().ExitStatus(); got != status || !strings.Contains(p.Printed(), words) {
		p.host.t.Fatalf("want status %d and %q, got %d and:\n%s", status, words, got, p.Printed())
	}
}

func (p *process) kill() {
	p.host.t.Helper()
	must(p.host.t, p.Command.Process.Kill())
	if p.wait().Signal() != syscall.SIGKILL {
		p.host.t.Fatalf("the process had ended by itself:\n%s", p.Printed())
	}
}

func (p *process) terminate() {
	p.host.t.Helper()
	must(p.host.t, p.Command.Process.Signal(syscall.SIGTERM))
	p.expectExit(0, "stopping")
}

func (p *process) address(words string) string {
	p.host.t.Helper()
	address, err := p.Address(p.host.ctx, words)
	must(p.host.t, err)
	return address
}

// awaitReady asks /readyz, as a load balancer does.
func (p *process) awaitReady() {
	p.host.t.Helper()
	probe := p.address("/readyz") + "/readyz"
	p.host.await("/readyz", func(ctx context.Context) error {
		for ctx.Err() == nil && p.host.status(http.MethodGet, probe) != http.StatusOK {
			runtime.Gosched()
		}
		return ctx.Err()
	})
}

func (h *host) status(method, url string) int {
	h.t.Helper()
	status, _, err := driver.Request(h.ctx, method, url, nil, "")
	must(h.t, err)
	return status
}

func (p *process) metrics() string {
	p.host.t.Helper()
	metrics, err := p.Metrics(p.host.ctx)
	must(p.host.t, err)
	return metrics
}

// picks matches every secret move that the players make, and the id of any move's button.
var picks = regexp.MustCompile(`thumb|show \d+ call|(pick|play):\d+:`)

func (h *host) expectNoSecrets(where, text string) {
	h.t.Helper()
	if pick := picks.FindString(text); pick != "" {
		h.t.Errorf("%s holds a pick: %s", where, pick)
	}
	secrets := h.secrets
	for _, c := range h.clubs {
		secrets = append(c.secrets(), secrets...)
	}
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			h.t.Errorf("%s holds the secret %s", where, secret)
		}
	}
}
