package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"handplay/cmd/handplay/control"
)

// errorTrailer says why a copy stopped short.
const errorTrailer = "Backup-Error"

// Handler answers each request with a copy of the store. It belongs on the control socket alone.
type Handler func(io.Writer) error

func (write Handler) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Trailer", errorTrailer)
	w.WriteHeader(http.StatusOK)
	if err := write(w); err != nil {
		w.Header().Set(errorTrailer, strings.Join(strings.Fields(err.Error()), " "))
	}
}

// fetch copies the store from the bot that has it open.
func fetch(ctx context.Context, storePath string, out io.Writer) error {
	response, err := control.Get(ctx, storePath, control.FileOwner, "/")
	if errors.Is(err, control.ErrUnreachable) {
		return fmt.Errorf("%s is in use, but not by a bot that this user can reach; run this as the bot's user: %w", storePath, err)
	}
	if err == nil {
		defer response.Body.Close()
		_, err = io.Copy(out, response.Body)
	}
	if err == nil && response.Trailer.Get(errorTrailer) != "" {
		err = errors.New(response.Trailer.Get(errorTrailer))
	}
	if err != nil {
		return fmt.Errorf("copying from the running bot: %w", err)
	}
	return nil
}
