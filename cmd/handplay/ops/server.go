package ops

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"handplay/bot/chat"
)

const (
	probeTimeout = 2 * time.Second
	listenRetry  = 5 * time.Second
)

// Handler serves /healthz, /readyz and /metrics. The text of an error from ready is shown to the caller.
// /readyz?platform=slack asks about one platform, so that a load balancer does not drop it for another's trouble.
func Handler(metrics *Metrics, ready func(ctx context.Context, only chat.PlatformName) error) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), probeTimeout)
		defer cancel()
		if err := ready(ctx, chat.PlatformName(r.URL.Query().Get("platform"))); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	// A compressor's buffers would cost more memory than the page has bytes.
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics.registry, promhttp.HandlerOpts{DisableCompression: true}))
	return mux
}

// Serve answers requests, within limits fit for the open network, until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// ServeWhenFree is Serve for a listener that the bot can do without. While the
// address is taken it keeps trying, so a new process inherits an old one's port.
func ServeWhenFree(ctx context.Context, address string, handler http.Handler, log *slog.Logger) {
	for warned := false; ctx.Err() == nil; warned = true {
		listener, err := net.Listen("tcp", address)
		if err == nil {
			log.Info("serving /healthz, /readyz and /metrics", "address", listener.Addr().String())
			err = Serve(ctx, listener, handler, log)
		}
		if err != nil && !warned && !errors.Is(err, net.ErrClosed) {
			log.Warn("no health checks or metrics until metrics.listen is free", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(listenRetry):
		}
	}
}
