package postgres

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
)

// listen serves connections on a loopback port until the test ends.
func listen(t *testing.T, serve func(net.Conn)) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go serve(conn)
		}
	}()
	return listener.Addr().String()
}

// link is a faulty network between a store and the database for tests.
type link struct {
	url      string
	database string
	conns    sync.Map
	// A link that is down hangs up, and one that is silent never answers.
	down, silent atomic.Bool
	// loseCommit hangs up in place of the next answer to a commit.
	loseCommit atomic.Bool
	requests   atomic.Int32
}

func newLink(t *testing.T) *link {
	target, err := url.Parse(postgrestest.URL(t))
	check(t, err)
	if target.Port() == "" {
		t.Skipf("needs a host and port in %s", postgrestest.Variable)
	}
	l := &link{database: target.Host}
	target.Host = listen(t, l.serve)
	options := target.Query()
	options.Set("sslmode", "disable")
	target.RawQuery = options.Encode()
	l.url = target.String()
	return l
}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(data []byte) (int, error) { return w(data) }

func (l *link) serve(client net.Conn) {
	defer client.Close()
	if l.down.Load() {
		return
	}
	l.conns.Store(client, nil)
	server, err := net.Dial("tcp", l.database)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(writerFunc(func(data []byte) (int, error) {
			l.requests.Add(1)
			return server.Write(data)
		}), client)
	}()
	_, _ = io.Copy(writerFunc(func(data []byte) (int, error) {
		if l.silent.Load() {
			return len(data), nil
		}
		if bytes.Contains(data, []byte("COMMIT\x00")) && l.loseCommit.Swap(false) {
			return 0, io.ErrClosedPipe
		}
		return client.Write(data)
	}), server)
}

// cut ends every connection, as a restart of the server does.
func (l *link) cut() {
	for conn := range l.conns.Range {
		conn.(net.Conn).Close()
	}
}

// fillPool opens every connection that the store may have.
func fillPool(t *testing.T, s *Store) {
	var all sync.WaitGroup
	all.Add(defaultConnections)
	together(t, defaultConnections, func(int) error {
		return s.View(t.Context(), func(r store.Reader) error {
			_, err := r.Match(1)
			all.Done()
			all.Wait()
			return err
		})
	})
}

func TestRestartCausesNoErrors(t *testing.T) {
	l := newLink(t)
	s := mustOpen(t, l.url)
	blindWrite := func(store.Tx) (*store.Changes, error) { return &store.Changes{DropEvents: []store.ID{1}}, nil }
	for _, decide := range []func(store.Tx) (*store.Changes, error){nextTurn, blindWrite} {
		fillPool(t, s)
		l.cut()
		together(t, 30, func(int) error { return s.Update(t.Context(), decide) })
	}
	l.cut()
	wantTurn(t, s, 30)
}

func TestOutage(t *testing.T) {
	for name, fault := range map[string]func(*link) *atomic.Bool{
		"down":   func(l *link) *atomic.Bool { return &l.down },
		"silent": func(l *link) *atomic.Bool { return &l.silent },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLink(t)
			s := mustOpen(t, l.url+"&connect_timeout=1")
			fillPool(t, s)
			fault(l).Store(true)
			l.cut()
			for range 2 {
				if err := s.Update(t.Context(), nextTurn); err == nil || !strings.Contains(err.Error(), "cannot connect") {
					t.Errorf("Update = %v", err)
				}
			}
			fault(l).Store(false)
			together(t, 5, func(int) error { return s.Update(t.Context(), nextTurn) })
			wantTurn(t, s, 5)
		})
	}
}

func TestOpenConnectionFallsSilent(t *testing.T) {
	t.Parallel()
	l := newLink(t)
	s := mustOpen(t, l.url+"&pool_max_conns=1")
	l.silent.Store(true)
	if err := s.Update(t.Context(), nextTurn); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Update = %v", err)
	}
	l.silent.Store(false)
	check(t, s.Update(t.Context(), nextTurn))
	wantTurn(t, s, 1)
}

func TestCommitWithUnknownOutcomeIsNotRepeated(t *testing.T) {
	l := newLink(t)
	s := mustOpen(t, l.url)
	l.loseCommit.Store(true)
	if s.Update(t.Context(), nextTurn) == nil {
		t.Error("an unconfirmed commit was acknowledged")
	}
	wantTurn(t, s, 1)
}

func TestReadAndWriteTakeTwoRoundTrips(t *testing.T) {
	l := newLink(t)
	s := mustOpen(t, l.url+"&pool_max_conns=1")
	for range 2 { // prepares the statements, to insert and to update
		check(t, s.Update(t.Context(), nextTurn))
	}
	l.requests.Store(0)
	check(t, s.Update(t.Context(), nextTurn))
	if n := l.requests.Load(); n != 2 {
		t.Errorf("%d round trips", n)
	}
}
