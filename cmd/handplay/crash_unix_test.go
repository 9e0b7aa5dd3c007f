//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestSystemdRestartsACrashButNotABadConfig(t *testing.T) {
	if os.Getenv("BE_HANDPLAY") != "" {
		told := make(chan os.Signal, 1)
		signal.Notify(told, syscall.SIGUSR1)
		go func() { panic(<-told) }()
		os.Args = os.Args[:1]
		main()
	}
	unit, err := os.ReadFile("../../deploy/handplay.service")
	check(t, err)
	final := strings.Fields(string(regexp.MustCompile(`(?m)^RestartPreventExitStatus=(.*)`).FindSubmatch(unit)[1]))
	restarts := func(state *os.ProcessState) bool {
		return !state.Success() && !slices.Contains(final, strconv.Itoa(state.ExitCode()))
	}
	self, err := os.Executable()
	check(t, err)
	handplay := func(environ ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), self, "-test.run="+t.Name())
		command.Dir, command.Env = t.TempDir(), append(environ, "BE_HANDPLAY=1")
		return command
	}

	misconfigured := handplay("HANDPLAY_LOG_LEVEL=loud")
	if said, _ := misconfigured.CombinedOutput(); restarts(misconfigured.ProcessState) || !strings.Contains(string(said), "log.level") {
		t.Errorf("a bad config ends in %v: %s", misconfigured.ProcessState, said)
	}

	console := handplay()
	_, err = console.StdinPipe()
	check(t, err)
	stderr, err := console.StderrPipe()
	check(t, err)
	check(t, console.Start())
	_, err = bufio.NewReader(stderr).ReadString('\n')
	check(t, err)
	check(t, console.Process.Signal(syscall.SIGUSR1))
	said, _ := io.ReadAll(stderr)
	if _ = console.Wait(); !restarts(console.ProcessState) || !strings.Contains(string(said), "panic: ") {
		t.Errorf("a panic ends in %v: %.300s", console.ProcessState, said)
	}
}
