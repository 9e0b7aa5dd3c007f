package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"handplay/bot/chat"
	"handplay/cmd/handplay/ops"
)

// service is a platform that is being served.
type service struct {
	adapter
	fault atomic.Pointer[error] // set once it has stopped for good
}

func (s *service) stopped() bool { return s.fault.Load() != nil }

// fleet runs the platforms, so that one's fault stops no other.
type fleet struct {
	services   []*service
	httpListen string
	log        *slog.Logger
	// allStopped is given every platform's fault, once none is left.
	allStopped func(error)
}

func newFleet(adapters []adapter, httpListen string, log *slog.Logger, allStopped func(error)) *fleet {
	f := &fleet{httpListen: httpListen, log: log, allStopped: allStopped}
	for _, platform := range adapters {
		f.services = append(f.services, &service{adapter: platform})
	}
	return f
}

func (f *fleet) report(metrics *ops.Metrics) {
	for _, s := range f.services {
		metrics.WatchPlatform(s.Name(), s.Ready, s.stopped)
		if guarded, ok := s.adapter.(ops.Guarded); ok {
			metrics.WatchPauses(s.Name(), guarded)
		}
	}
}

// run serves one platform until ctx ends or it fails.
func (f *fleet) run(ctx context.Context, s *service, handler chat.Handler) {
	group, serving := errgroup.WithContext(ctx)
	if web, ok := s.adapter.(interface{ Handler() http.Handler }); ok && web.Handler() != nil {
		group.Go(func() error { return f.listen(serving, s.Name(), web.Handler()) })
	}
	group.Go(func() error { return s.Run(serving, handler) })
	err := group.Wait()
	if err == nil || ctx.Err() != nil {
		return
	}
	s.fault.Store(&err)
	var faults []error
	for _, other := range f.services {
		if !other.stopped() {
			f.log.Error("a platform has stopped, and the others go on; mend this and restart", "platform", s.Name(), "error", err)
			return
		}
		faults = append(faults, *other.fault.Load())
	}
	f.allStopped(errors.Join(faults...))
}

func (f *fleet) listen(ctx context.Context, platform chat.PlatformName, handler http.Handler) error {
	listener, err := net.Listen("tcp", f.httpListen)
	if err != nil {
		return fmt.Errorf("http.listen: %w", err)
	}
	f.log.Info("taking requests", "platform", platform, "address", listener.Addr().String())
	return ops.Serve(ctx, listener, handler, f.log)
}

// ready says which platform cannot take a move, if any. Given a name, it looks at that one alone.
func (f *fleet) ready(only chat.PlatformName) error {
	served := false
	for _, s := range f.services {
		switch {
		case only != "" && only != s.Name():
			continue
		case s.stopped():
			return fmt.Errorf("%s has stopped; the log says what to mend", s.Name())
		case !s.Ready():
			return fmt.Errorf("%s is not connected", s.Name())
		}
		served = true
	}
	if !served {
		return errors.New("that platform is not served here")
	}
	return nil
}
