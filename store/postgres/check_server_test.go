//go:build unix

package postgres

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"handplay/store/postgres/postgrestest"
)

// behindPgBouncer returns a URL that leads through a pooler on loopback to an empty schema.
func behindPgBouncer(t *testing.T, settings string) string {
	target, err := pgx.ParseConfig(postgrestest.URL(t))
	check(t, err)
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		t.Skip("needs pgbouncer")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	check(t, free.Close())

	database := fmt.Sprintf("host=%s port=%d dbname=%s user=%s connect_query='SET search_path = %s'",
		target.Host, target.Port, target.Database, target.User, target.RuntimeParams["search_path"])
	if target.Password != "" {
		database += " password=" + target.Password
	}
	if os.Geteuid() == 0 {
		settings += "\nuser = nobody"
	}
	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	check(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
pooled = %s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
log_connections = 0
log_disconnections = 0
; DISCARD ALL would also forget the test's schema.
server_reset_query = DEALLOCATE ALL; SELECT pg_advisory_unlock_all()
%s
`, database, port, settings), 0o600))

	pooler := exec.CommandContext(t.Context(), program, config)
	log, err := pooler.StderrPipe()
	check(t, err)
	check(t, pooler.Start())
	t.Cleanup(func() { _ = pooler.Wait() })
	for lines := bufio.NewScanner(log); lines.Scan(); t.Log(lines.Text()) {
		if strings.Contains(lines.Text(), "process up") {
			return "postgres://anyone@127.0.0.1:" + port + "/pooled?sslmode=disable"
		}
	}
	t.Fatal("pgbouncer did not start")
	return ""
}

func TestAPoolerInTransactionModeIsRefused(t *testing.T) {
	for _, roundRobin := range []string{"0", "1"} {
		refusedWith(t, behindPgBouncer(t, "pool_mode = transaction\nserver_round_robin = "+roundRobin), "transaction mode")
	}
}

func TestAPoolerInSessionModeWorks(t *testing.T) {
	s := mustOpen(t, behindPgBouncer(t, "pool_mode = session"))
	together(t, 20, func(int) error { return s.Update(t.Context(), nextTurn) })
	wantTurn(t, s, 20)
}
