package driver

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
)

// Settings maps a config key to its value.
type Settings map[string]string

// Binary is the path of a built handplay.
type Binary string

// Build builds the checkout into a folder, stripped as a release is, and with the race detector if the caller has it.
func Build(ctx context.Context, folder string) (Binary, error) {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("finding the checkout: %w", err)
	}
	// Listing the sources keeps "go test" from reusing a result from before a change in one.
	for _, sources := range []string{"adapters", "bot", "cmd", "games", "store"} {
		err := filepath.WalkDir(filepath.Join(strings.TrimSpace(string(root)), sources), func(_ string, _ fs.DirEntry, err error) error { return err })
		if err != nil {
			return "", err
		}
	}
	path := filepath.Join(folder, "handplay")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	output, err := exec.CommandContext(ctx, "go", "build", fmt.Sprint("-race=", race), "-buildvcs=false", "-ldflags=-s -w", "-o", path, "handplay/cmd/handplay").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return Binary(path), nil
}

// Command runs the binary in a folder, with nothing in its environment but the settings. The last layer wins.
func (b Binary) Command(ctx context.Context, folder string, layers []Settings, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, string(b), args...)
	command.Dir, command.Env = folder, []string{"GORACE=atexit_sleep_ms=0", "HANDPLAY_METRICS_LISTEN=127.0.0.1:0"}
	for _, settings := range layers {
		for key, value := range settings {
			command.Env = append(command.Env, "HANDPLAY_"+strings.ToUpper(strings.ReplaceAll(key, ".", "_"))+"="+value)
		}
	}
	return command
}

// Process is a child, and all that it has printed.
type Process struct {
	Command *exec.Cmd
	// Alive ends when the process does.
	Alive context.Context

	state  Watched
	output strings.Builder
}

// Start runs a command behind a proxy that refuses everything. Loopback is never proxied, so it can reach nothing else.
func Start(command *exec.Cmd) (*Process, error) {
	alive, exited := context.WithCancel(context.Background())
	p := &Process{Command: command, Alive: alive}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(p, strayed, r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	command.Env = append(command.Env, "HTTP_PROXY="+proxy.URL, "HTTPS_PROXY="+proxy.URL)
	if command.Stderr = p; command.Stdout == nil {
		command.Stdout = p
	}
	err := command.Start()
	go func() {
		_ = command.Wait() // the status is in ProcessState
		proxy.Close()
		exited()
	}()
	return p, err
}

func (p *Process) Write(data []byte) (int, error) {
	p.state.Change(func() { p.output.Write(data) })
	return len(data), nil
}

// Printed returns the output so far.
func (p *Process) Printed() string { return Locked(&p.state, p.output.String) }

// AwaitPrinted returns the first match of a pattern in the output, with its groups.
func (p *Process) AwaitPrinted(ctx context.Context, pattern string) (found []string, err error) {
	wanted := regexp.MustCompile(pattern)
	err = p.state.Until(ctx, func() bool {
		found = wanted.FindStringSubmatch(p.output.String())
		return found != nil
	})
	return found, err
}

// Address returns where the process listens, from the line of its log that has the words.
func (p *Process) Address(ctx context.Context, words string) (string, error) {
	found, err := p.AwaitPrinted(ctx, words+`.* address=(\S+)\n`)
	if err != nil {
		return "", err
	}
	return "http://" + found[1], nil
}

// Metrics reads /metrics.
func (p *Process) Metrics(ctx context.Context) (string, error) {
	address, err := p.Address(ctx, "/metrics")
	if err != nil {
		return "", err
	}
	_, metrics, err := Request(ctx, http.MethodGet, address+"/metrics", nil, "")
	return metrics, err
}

const strayed = "the process tried to reach"

var crashed = regexp.MustCompile(`DATA RACE|panic|fatal error|` + strayed)

// Crash fails if the process has panicked, raced, or tried an address beyond the machine.
func (p *Process) Crash() error {
	printed := p.Printed()
	if at := crashed.FindStringIndex(printed); at != nil {
		return fmt.Errorf("the binary printed:\n%s", printed[at[0]:])
	}
	return nil
}
