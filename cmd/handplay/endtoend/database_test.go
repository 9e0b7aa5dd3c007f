//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"handplay/cmd/internal/driver"
	"handplay/store/postgres/postgrestest"
)

// database is a PostgreSQL server of the test's own, which it may crash.
type database struct {
	host     *host
	programs string
	folder   string
	owner    *syscall.Credential
	port     int
}

const databasePassword = "not-for-the-logs"

func (h *host) newDatabase() *database {
	if os.Getenv(postgrestest.Variable) == "" {
		h.t.Skipf("starts a PostgreSQL of its own, but only if %s is set", postgrestest.Variable)
	}
	d := &database{host: h, programs: h.findPostgres()}
	var err error
	d.folder, err = os.MkdirTemp("", "handplay-postgres") // another user cannot enter t.TempDir
	must(h.t, err)
	h.t.Cleanup(func() { os.RemoveAll(d.folder) })
	if os.Getuid() == 0 {
		d.owner = h.unprivileged()
		must(h.t, os.Chown(d.folder, int(d.owner.Uid), int(d.owner.Gid)))
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(h.t, err)
	d.port = free.Addr().(*net.TCPAddr).Port
	defer free.Close()

	must(h.t, d.run("initdb", "--username=handplay", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"))
	h.t.Cleanup(func() { _ = d.crash() }) // it may be down already
	h.secrets = append(h.secrets, databasePassword)
	return d
}

func (h *host) findPostgres() (folder string) {
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	for _, name := range append([]string{"initdb"}, installed...) {
		if initdb, err := exec.LookPath(name); err == nil {
			if _, err := exec.LookPath(filepath.Join(filepath.Dir(initdb), "pg_ctl")); err == nil {
				return filepath.Dir(initdb)
			}
		}
	}
	h.t.Skip("needs initdb and pg_ctl, in PATH or in /usr/lib/postgresql/*/bin")
	return ""
}

// unprivileged returns a user to run PostgreSQL as, since it refuses root.
func (h *host) unprivileged() *syscall.Credential {
	account, err := user.Lookup("postgres")
	if err != nil {
		account, err = user.Lookup("nobody")
	}
	must(h.t, err)
	uid, err := strconv.Atoi(account.Uid)
	must(h.t, err)
	gid, err := strconv.Atoi(account.Gid)
	must(h.t, err)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

func (d *database) url() string {
	return fmt.Sprintf("postgres://handplay:%s@127.0.0.1:%d/postgres?sslmode=disable", databasePassword, d.port)
}

func (d *database) start() error {
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories=''", d.port)
	return d.run("pg_ctl", "start", "--wait", "--timeout=120", "--log=server.log", "--options="+options)
}

// crash stops the server with no checkpoint, so that the next start recovers from its log.
func (d *database) crash() error { return d.run("pg_ctl", "stop", "--wait", "--mode=immediate") }

func (d *database) run(program string, args ...string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(d.host.ctx), driver.Stall)
	defer cancel()
	command := exec.CommandContext(ctx, filepath.Join(d.programs, program), args...)
	command.Dir, command.Env = d.folder, []string{"PGDATA=" + filepath.Join(d.folder, "data"), "LC_ALL=C"}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: d.owner}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", program, args[0], err, output)
	}
	return nil
}
