package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/procfs"

	"handplay/cmd/internal/driver"
)

const (
	storeFile    = "handplay.db"
	memoryPeriod = 25 * time.Millisecond
	// pollPeriod keeps one person who asks again and again within the bot's limit.
	pollPeriod = 600 * time.Millisecond
)

// process is a running bot, whose use of the machine is watched.
type process struct {
	*driver.Process
	proc    procfs.Proc
	started time.Time
	peak    atomic.Uint64
	stopped bool
}

// start runs a bot, and returns once it is connected.
func start(command *exec.Cmd, connected func(context.Context) error) (_ *process, err error) {
	p := &process{started: time.Now()}
	if p.Process, err = driver.Start(command); err != nil {
		return nil, err
	}
	if p.proc, err = procfs.NewProc(command.Process.Pid); err != nil {
		return nil, errors.Join(err, p.stop())
	}
	go func() {
		for sleep(p.Alive, memoryPeriod) == nil {
			now, _ := p.memory() // it fails only as the process ends
			p.peak.Store(max(p.peak.Load(), now))
		}
	}()
	ctx, cancel := context.WithTimeout(p.Alive, driver.Stall)
	defer cancel()
	if err := connected(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("the bot did not connect: %w", err), p.stop())
	}
	return p, nil
}

// serve starts Handplay on a fake, with the default settings but for those given.
func (b *bench) serve(ctx context.Context, dir string, on driver.Platform, settings driver.Settings) (*process, error) {
	command := b.Binary.Command(ctx, dir, []driver.Settings{on.Settings(driver.Home), settings}, "serve")
	return start(command, func(ctx context.Context) error { return on.AwaitConnections(ctx, 1) })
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
	early := p.Alive.Err() != nil
	_ = p.Command.Process.Signal(os.Interrupt) // it may have gone
	if sleep(p.Alive, 15*time.Second) == nil {
		_ = p.Command.Process.Kill()
	}
	<-p.Alive.Done()
	log := p.Printed()
	if !early && !strings.Contains(log, "level=ERROR") {
		return p.Crash()
	}
	lines := slices.Collect(strings.Lines(log))
	return fmt.Errorf("the bot (%s) logged:\n%s", p.Command.ProcessState, strings.Join(lines[max(0, len(lines)-20):], ""))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
