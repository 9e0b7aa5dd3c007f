package main

import (
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/store/postgres/postgrestest"
)

func TestABackupOfARunningBotRestoresItsOpenMatch(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	p := discord.start()
	board := discord.challenge()
	h.run("backup", "saved.db").expect(0, "Backed up handplay.db to saved.db", "It holds 1 server, 2 players and 0 results, in ")
	h.run("backup", "saved.db").expect(statusFailed, "already exists")
	h.run("copy", "--to", "moved.db").expect(statusFailed, "stop the bot first")
	p.stop().expect(0)
	h.expectFiles("handplay.db", "saved.db")

	check(t, os.Rename("saved.db", "handplay.db"))
	discord.start()
	discord.accept(board)
}

func TestANewStoreIsAnnouncedOnceWithItsFullPath(t *testing.T) {
	h := newHost(t)
	folder, err := os.Getwd()
	check(t, err)
	discord := h.withDiscord()
	discord.start().stop().expect(0, "WARN msg=\"made a new, empty store", filepath.Join(folder, "handplay.db"))
	discord.start().stop().expect(0).without("empty store")
	h.run("console").expect(0, "a new file, "+filepath.Join(folder, "handplay-console.db"))
	h.run("console").expect(0).without("a new file")
}

func TestAFileOfNoBytesIsRefusedByEveryCommand(t *testing.T) {
	h := newHost(t)
	h.withDiscord()
	h.write("handplay.db", "")
	for _, args := range [][]string{{"serve"}, {"doctor"}, {"backup", "saved.db"}, {"copy", "--to", "moved.db"}} {
		h.run(args...).expect(statusFailed, "0 bytes", "failed copy")
	}
	h.expectFiles("handplay.db")
}

func TestTheDailyBackupIsMadeAtTheStartAndCanBeRestored(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	p := discord.start()
	board := discord.challenge()
	p.get("/metrics").expect(http.StatusOK).without("handplay_backup")
	p.stop().expect(0)

	h.set("BACKUP_DIR", "backups")
	h.write("backups", "in the way")
	h.run("doctor").expect(statusFailed, "FAULT backups", "backup.dir")
	p = discord.start()
	p.await("the daily backup failed")
	p.get("/metrics").expect(http.StatusOK, "handplay_backup_age_seconds +Inf")
	p.stop().expect(0)

	check(t, os.Remove("backups"))
	h.run("doctor").expect(0, "ok    backups")
	p = discord.start()
	file := p.await(`wrote the daily backup.* file=(\S+) holds="1 server, 2 players`)
	for strings.Contains(p.get("/metrics").stdout, "handplay_backup_age_seconds +Inf") { // bounded by the host's deadline
		runtime.Gosched()
	}
	p.stop().expect(0)
	check(t, os.Rename(file, "handplay.db"))
	discord.start()
	discord.accept(board)
}

func TestCopyRefusesABadTarget(t *testing.T) {
	h := newHost(t)
	h.run("copy", "--to", "new.db").expect(statusFailed, "there is no store")
	h.feed("/hands challenge @bob\n", "console").expect(0)
	check(t, os.Rename("handplay-console.db", "handplay.db"))
	h.run("copy", "--to", "new.db").expect(0, "Copied", "verified", "store.path").without("copying")
	h.run("copy", "--to", "new.db").expect(statusFailed, "not empty")
	h.run("copy", "--to", "./handplay.db").expect(statusUsage, "the store itself")
	h.run("copy", "--to", "host=db password=hunter2").expect(statusUsage).without("hunter2")
	h.run("backup", "postgres://me:hunter2@db/x").expect(statusUsage).without("hunter2")
	h.expectFiles("handplay.db", "new.db")
}

func TestAnOpenMatchMovesToPostgreSQLAndBack(t *testing.T) {
	url := postgrestest.URL(t)
	h := newHost(t)
	discord := h.withDiscord()
	p := discord.start()
	board := discord.challenge()
	p.stop().expect(0)
	h.run("copy", "--to", url).expect(0, "store.url").without(url)
	h.run("copy", "--to", url).expect(statusFailed, "not empty")

	onFile := h.environ
	h.set("STORE_URL", url)
	p = discord.start()
	h.run("doctor").expect(0, "PostgreSQL is reachable")
	h.run("backup", "saved.db").expect(0)
	h.run("copy", "--to", "back.db").expect(statusFailed, "stop the bot first").without(url)
	discord.accept(board)
	p.stop().expect(0).without(url)
	h.run("copy", "--to", "back.db").expect(0)

	h.environ = onFile
	h.set("STORE_PATH", "back.db")
	discord.start()
	listed, err := discord.bob.Run(discord.channel, "hands resign")
	check(t, err)
	answer, err := listed.Wait(h.ctx)
	check(t, err)
	_, err = discord.fake.WaitMessage(h.ctx, answer.Message, func(m discordtest.Message) bool { return len(m.Buttons()) > 0 })
	check(t, err)
}

func TestDoctorFindsABadStoreAndChangesNothing(t *testing.T) {
	h := newHost(t)
	h.run("doctor").expect(statusFailed, "ok    store: handplay.db will be made", "FAULT platforms: only the console works, as there is no config.yaml")
	h.expectFiles()

	garbage := strings.Repeat("not a store ", 4000)
	h.write("handplay.db", garbage)
	h.run("doctor").expect(statusFailed, "FAULT store", "restore a backup")
	if data, err := os.ReadFile("handplay.db"); err != nil || string(data) != garbage {
		t.Errorf("the damaged file was changed (%v)", err)
	}
	h.set("STORE_PATH", "absent/handplay.db")
	h.run("doctor").expect(statusFailed, "FAULT store: nothing can be written in absent")
	h.withDiscord()
	h.run("serve").expect(statusFailed, "nothing can be written in absent")
}
