package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"handplay/cmd/handplay/control"
)

// healthTimeout is below the timeout of the image's health check, so that a reason is printed.
const healthTimeout = 4 * time.Second

type healthCommand struct{}

// Run asks through the control sockets, since metrics.listen may be off, or held by another bot.
func (healthCommand) Run(ctx context.Context, in *invocation) error {
	cfg, err := in.loadConfig()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	running := 0
	for _, name := range control.Names(cfg.Store.Path) {
		switch err := askIfReady(ctx, cfg.Store.Path, name); {
		case errors.Is(err, control.ErrUnreachable): // a killed process left it
		case err != nil:
			return fmt.Errorf("not ready: %w", err)
		default:
			running++
		}
	}
	if running == 0 {
		return fmt.Errorf("no bot answers in %s; if it is running, run this as its user, in its folder and with its config", control.Folder(cfg.Store.Path))
	}
	_, err = fmt.Fprintln(in.stdout, "ready")
	return err
}

func askIfReady(ctx context.Context, storePath, name string) error {
	response, err := control.Get(ctx, storePath, name, "/readyz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, 512))
	switch answer := strings.TrimSpace(string(body)); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return errors.New(answer)
	case answer != "ready":
		return errors.New("the running bot is an older version, which has only /readyz")
	}
	return nil
}
