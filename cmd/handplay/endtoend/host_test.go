//go:build unix

package endtoend

import (
	"cmp"
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"handplay/adapters/loopback"
)

// settings maps a config key to its value.
type settings map[string]string

// host is an empty folder in which the binary runs, and the fakes that it serves.
type host struct {
	t        *testing.T
	ctx      context.Context
	binary   string
	folder   string
	proxy    string
	settings settings
	clubs    []*club
	// secrets must show in no output, besides those of the clubs.
	secrets []string
}

func newHost(t *testing.T) *host {
	path, err := binary()
	must(t, err)
	// Loopback is never proxied, so whatever arrives here was bound for some other address.
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the binary tried to reach %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	ctx := t.Context()
	if deadline, ok := t.Deadline(); ok {
		// A test that ran out of time would skip its cleanups, and leave processes behind.
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-20*time.Second))
		t.Cleanup(cancel)
	}
	return &host{
		t: t, ctx: ctx, binary: path, folder: t.TempDir(), proxy: proxy.URL,
		settings: settings{"log.level": "debug", "metrics.listen": "127.0.0.1:0"},
	}
}

func (h *host) storeFile() string {
	return filepath.Join(h.folder, cmp.Or(h.settings["store.path"], "handplay.db"))
}

// await waits for one of a fake's events.
func (h *host) await(what string, wait func(context.Context) error) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.ctx, stall)
	defer cancel()
	if err := wait(ctx); err != nil {
		h.t.Fatalf("waiting for %s: %v", what, err)
	}
}

// process is a child, and all that it has printed.
type process struct {
	watched
	host    *host
	command *exec.Cmd
	output  strings.Builder
	exited  bool
}

func (p *process) Write(data []byte) (int, error) {
	p.change(func() { p.output.Write(data) })
	return len(data), nil
}

func (p *process) printed() string { return locked(p, p.output.String) }

// spawn starts the binary with nothing in its environment but the host's settings and its own.
func (h *host) spawn(own settings, args ...string) *process {
	p := &process{host: h, command: exec.CommandContext(h.ctx, h.binary, args...)}
	p.command.Dir, p.command.Stdout, p.command.Stderr = h.folder, p, p
	p.command.Env = []string{"HTTP_PROXY=" + h.proxy, "HTTPS_PROXY=" + h.proxy, "GORACE=atexit_sleep_ms=0"}
	all := maps.Clone(h.settings)
	maps.Copy(all, own)
	for key, value := range all {
		p.command.Env = append(p.command.Env, "HANDPLAY_"+strings.ToUpper(strings.ReplaceAll(key, ".", "_"))+"="+value)
	}
	must(h.t, p.command.Start())
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_ = p.command.Wait() // the status is in ProcessState
		p.change(func() { p.exited = true })
	}()
	h.t.Cleanup(func() {
		<-gone // the test's context has ended, and the process with it
		printed := p.printed()
		h.expectNoSecrets("the log", printed)
		if crash := crashed.FindStringIndex(printed); crash != nil {
			h.t.Errorf("the binary printed:\n%s", printed[crash[0]:])
		} else if h.t.Failed() {
			h.t.Logf("process %d ended its log with:\n%s", p.command.Process.Pid, printed[max(0, len(printed)-1500):])
		}
	})
	return p
}

var crashed = regexp.MustCompile(`DATA RACE|panic|fatal error`)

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
		h.await("connections to "+string(c.name), func(ctx context.Context) error { return c.awaitConnections(ctx, processes) })
	}
}

func (p *process) wait() syscall.WaitStatus {
	p.host.t.Helper()
	must(p.host.t, p.until(p.host.ctx, func() bool { return p.exited }))
	return p.command.ProcessState.Sys().(syscall.WaitStatus)
}

func (p *process) expectExit(status int, words string) {
	p.host.t.Helper()
	if got := p.wait().ExitStatus(); got != status || !strings.Contains(p.printed(), words) {
		p.host.t.Fatalf("want status %d and %q, got %d and:\n%s", status, words, got, p.printed())
	}
}

func (p *process) kill() {
	p.host.t.Helper()
	must(p.host.t, p.command.Process.Kill())
	if p.wait().Signal() != syscall.SIGKILL {
		p.host.t.Fatalf("the process had ended by itself:\n%s", p.printed())
	}
}

func (p *process) terminate() {
	p.host.t.Helper()
	must(p.host.t, p.command.Process.Signal(syscall.SIGTERM))
	p.expectExit(0, "stopping")
}

// address returns where the process listens, from the line of its log that has the words.
func (p *process) address(words string) string {
	p.host.t.Helper()
	line, found := regexp.MustCompile(words+`.* address=(\S+)\n`), []string(nil)
	must(p.host.t, p.until(p.host.ctx, func() bool {
		found = line.FindStringSubmatch(p.output.String())
		return found != nil
	}))
	return "http://" + found[1]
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

// request goes to loopback only, and follows no redirect.
func (h *host) request(method, url string, header http.Header, body string) *http.Response {
	h.t.Helper()
	request, err := http.NewRequestWithContext(h.ctx, method, url, strings.NewReader(body))
	must(h.t, err)
	maps.Copy(request.Header, header)
	request.Close = true
	response, err := loopback.Transport().RoundTrip(request)
	must(h.t, err)
	return response
}

func (h *host) status(method, url string) int {
	h.t.Helper()
	response := h.request(method, url, nil, "")
	defer response.Body.Close()
	return response.StatusCode
}

// send makes a request that must succeed.
func (h *host) send(method, url string, header http.Header, body string) (http.Header, string) {
	h.t.Helper()
	response := h.request(method, url, header, body)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	must(h.t, err)
	if response.StatusCode >= http.StatusBadRequest {
		h.t.Fatalf("%s %s: %s: %s", method, url, response.Status, answer)
	}
	return response.Header, string(answer)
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
