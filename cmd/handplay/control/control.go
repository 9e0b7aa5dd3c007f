// Package control lets commands reach a running bot, by HTTP over a Unix socket.
// Each process has a socket in a folder beside store.path, which only its user can enter.
package control

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
)

// FileOwner names the socket of the process that has the store's file open. Older versions use this name too.
const FileOwner = "backup"

// longestSocketPath is the tightest limit among Linux, macOS and Windows.
const longestSocketPath = 103

// ErrUnreachable means that no process listens on a socket, or that this user may not use it.
var ErrUnreachable = errors.New("nothing answers")

// Folder holds the sockets. The store's file need not exist, as with PostgreSQL it does not.
func Folder(storePath string) string {
	if resolved, err := filepath.EvalSymlinks(storePath); err == nil {
		storePath = resolved
	}
	if full, err := filepath.Abs(storePath); err == nil {
		storePath = full
	}
	return storePath + ".run"
}

// Names lists the sockets that this user can see, including those that killed processes left.
func Names(storePath string) (names []string) {
	entries, _ := os.ReadDir(Folder(storePath))
	for _, entry := range entries {
		if entry.Type()&fs.ModeSocket != 0 || entry.Name() == FileOwner {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Listen serves handler on a new socket until stop is called.
func Listen(storePath, name string, handler http.Handler) (stop func(), err error) {
	folder := Folder(storePath)
	removeDead(storePath)
	// Processes on PostgreSQL may share the folder. The socket that hands out
	// the store needs a new one, as someone else could own one that exists.
	if err := os.Mkdir(folder, 0o700); err != nil && (name == FileOwner || !errors.Is(err, fs.ErrExist)) {
		return nil, err
	}
	var listener *net.UnixListener
	err = withSocketPath(folder, name, func(path string) (err error) {
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path})
		return err
	})
	if err != nil {
		os.Remove(folder)
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	server := &http.Server{Handler: handler}
	go server.Serve(listener) //nolint:errcheck // it ends when stop closes it
	return func() {
		server.Close()
		os.Remove(filepath.Join(folder, name))
		os.Remove(folder) // if no other process uses it
	}, nil
}

// removeDead removes the sockets that nothing listens on, and the folder if that empties it.
func removeDead(storePath string) {
	folder := Folder(storePath)
	if info, err := os.Lstat(folder); err != nil || !info.IsDir() {
		return
	}
	for _, name := range Names(storePath) {
		if conn, err := dial(context.Background(), folder, name); err == nil {
			conn.Close()
		} else {
			os.Remove(filepath.Join(folder, name))
		}
	}
	os.Remove(folder)
}

// Get sends one request to a socket. The error can be ErrUnreachable.
func Get(ctx context.Context, storePath, name, path string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://handplay"+path, nil)
	if err != nil {
		return nil, err
	}
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return dial(ctx, Folder(storePath), name)
	}}
	return transport.RoundTrip(request)
}

func dial(ctx context.Context, folder, name string) (conn net.Conn, err error) {
	err = withSocketPath(folder, name, func(path string) (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, "unix", path)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	return conn, nil
}

// withSocketPath gives use a path to the socket that is short enough to bind or dial.
func withSocketPath(folder, name string, use func(path string) error) error {
	if path := filepath.Join(folder, name); len(path) <= longestSocketPath {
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
	return use(filepath.Join(link, name))
}
