package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/procfs"
)

const (
	storeFile    = "handplay.db"
	logFile      = "bot.log"
	memoryPeriod = 25 * time.Millisecond
	// patience bounds each wait for something that a bot should do.
	patience = 2 * time.Minute
	// pollPeriod keeps one person who asks again and again within the bot's limit.
	pollPeriod = 600 * time.Millisecond
)

// handplay is a command that reads no config and no token but those given.
func (b *bench) handplay(ctx context.Context, dir string, settings []string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, b.Binary, args...)
	command.Dir = dir
	command.Env = []string{"HANDPLAY_METRICS_LISTEN=127.0.0.1:0", "HANDPLAY_LOG_LEVEL=warn"}
	for _, setting := range settings {
		command.Env = append(command.Env, "HANDPLAY_"+setting)
	}
	return command
}

// process is a running bot, whose use of the machine is watched.
type process struct {
	command *exec.Cmd
	proc    procfs.Proc
	started time.Time
	// alive ends when the process does.
	alive   context.Context
	peak    atomic.Uint64
	stopped bool
}

func start(ctx context.Context, command *exec.Cmd) (*process, error) {
	log, err := os.Create(filepath.Join(command.Dir, logFile))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	command.Stderr = log
	p := &process{command: command, started: time.Now()}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p.proc, err = procfs.NewProc(command.Process.Pid)
	alive, exited := context.WithCancel(context.WithoutCancel(ctx))
	p.alive = alive
	go func() {
		_ = command.Wait() // stop tells an end that was asked for from one that was not
		exited()
	}()
	if err != nil {
		return nil, errors.Join(err, p.stop())
	}
	go func() {
		for sleep(alive, memoryPeriod) == nil {
			now, _ := p.memory() // it fails only as the process ends
			p.peak.Store(max(p.peak.Load(), now))
		}
	}()
	return p, nil
}

// memory is the anonymous memory in use, in bytes. It leaves out mapped files, which the kernel can drop.
func (p *process) memory() (uint64, error) {
	status, err := p.proc.NewStatus()
	return status.RssAnon, err
}

// cpuDuring is the CPU time that the process uses while work runs, to the nearest 10 ms.
func (p *process) cpuDuring(work func() error) (time.Duration, error) {
	before, errBefore := p.proc.Stat()
	err := work()
	after, errAfter := p.proc.Stat()
	return time.Duration((after.CPUTime() - before.CPUTime()) * float64(time.Second)), errors.Join(err, errBefore, errAfter)
}

// stop ends the process, and fails if it had already ended or has logged an error. A second call does nothing.
func (p *process) stop() error {
	if p.stopped {
		return nil
	}
	p.stopped = true
	early := p.alive.Err() != nil
	_ = p.command.Process.Signal(os.Interrupt) // it may have gone
	if sleep(p.alive, 15*time.Second) == nil {
		_ = p.command.Process.Kill()
	}
	<-p.alive.Done()
	return p.faults(early)
}

func (p *process) faults(failed bool) error {
	log, err := os.ReadFile(filepath.Join(p.command.Dir, logFile))
	if err != nil || !failed && !strings.Contains(string(log), "level=ERROR") {
		return err
	}
	lines := slices.Collect(strings.Lines(string(log)))
	return fmt.Errorf("the bot (%s) logged:\n%s", p.command.ProcessState, strings.Join(lines[:min(len(lines), 20)], ""))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
