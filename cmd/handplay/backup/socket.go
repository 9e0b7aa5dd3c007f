package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

const (
	socketName = "backup"
	// longestSocketPath is the tightest limit among Linux, macOS and Windows.
	longestSocketPath = 103
)

// socketFolder stands beside the store. Only its owner can enter it, and so reach the socket.
func socketFolder(storePath string) (string, error) {
	path, err := filepath.EvalSymlinks(storePath)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path + ".run")
}

// withSocketPath gives use a path to the folder's socket that is short enough to bind or dial.
func withSocketPath(folder string, use func(path string) error) error {
	if path := filepath.Join(folder, socketName); len(path) <= longestSocketPath {
		return use(path)
	}
	shortcut, err := os.MkdirTemp("", "hp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(shortcut)
	link := filepath.Join(shortcut, "l")
	if err := os.Symlink(folder, link); err != nil {
		return err
	}
	return use(filepath.Join(link, socketName))
}

// Offer hands copies of an open store to its owner's other processes, until stop is called.
// The caller holds the store's lock, so any socket already there is a dead process's.
func Offer(storePath string, write func(io.Writer) error) (stop func(), err error) {
	folder, err := socketFolder(storePath)
	if err != nil {
		return nil, err
	}
	remove := func() {
		if info, err := os.Lstat(folder); err == nil && info.IsDir() {
			os.Remove(filepath.Join(folder, socketName))
			os.Remove(folder)
		}
	}
	remove()
	if err := os.Mkdir(folder, 0o700); err != nil {
		return nil, err
	}
	var listener *net.UnixListener
	err = withSocketPath(folder, func(path string) (err error) {
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path})
		return err
	})
	if err != nil {
		remove()
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	server := &http.Server{Handler: copier(write)}
	go server.Serve(listener) //nolint:errcheck // it ends when stop closes it
	return func() {
		server.Close()
		remove()
	}, nil
}

// errorTrailer says why a copy stopped short.
const errorTrailer = "Backup-Error"

type copier func(io.Writer) error

func (write copier) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Trailer", errorTrailer)
	w.WriteHeader(http.StatusOK)
	if err := write(w); err != nil {
		w.Header().Set(errorTrailer, strings.Join(strings.Fields(err.Error()), " "))
	}
}

// fetch copies the store from the bot that has it open.
func fetch(ctx context.Context, storePath string, out io.Writer) error {
	folder, err := socketFolder(storePath)
	if err != nil {
		return err
	}
	var conn net.Conn
	err = withSocketPath(folder, func(path string) (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, "unix", path)
		return err
	})
	if err != nil {
		return fmt.Errorf("%s is in use, but not by a bot that this user can reach; run this as the bot's user: %w", storePath, err)
	}
	defer conn.Close()
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://handplay/", nil)
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(request)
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
