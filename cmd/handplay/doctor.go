package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"handplay/adapters/discord"
	"handplay/bot"
	"handplay/bot/prose"
	"handplay/cmd/handplay/backup"
	"handplay/cmd/handplay/config"
	"handplay/games"
	"handplay/store"
	"handplay/store/bolt"
)

// checkTimeout bounds the questions put to one platform or database.
const checkTimeout = 20 * time.Second

// findings prints each check as it is made.
type findings struct {
	out    io.Writer
	faults int
	// meter is cleared before each line, as they share the terminal.
	meter meter
}

// report prints the faults, or what is well if there are none.
func (f *findings) report(subject, well string, faults ...error) {
	f.meter.clear()
	joined := errors.Join(faults...)
	if joined == nil {
		fmt.Fprintf(f.out, "ok    %s: %s\n", subject, well)
		return
	}
	for fault := range strings.SplitSeq(joined.Error(), "\n") {
		f.faults++
		fmt.Fprintf(f.out, "FAULT %s: %s\n", subject, fault)
	}
}

// note prints advice, which is no fault.
func (f *findings) note(subject, advice string) {
	f.meter.clear()
	fmt.Fprintf(f.out, "note  %s: %s\n", subject, advice)
}

type doctorCommand struct {
	Channel string         `help:"Also post, edit and delete every kind of card in this channel." placeholder:"ID"`
	Only    *regexp.Regexp `help:"With --channel, try only the cards whose names match." placeholder:"REGEXP"`
}

func (c doctorCommand) Run(ctx context.Context, in *invocation) error {
	found := &findings{out: in.stdout, meter: newMeter(in.stderr)}
	if cfg, err := in.loadConfig(); err != nil {
		found.report("config", "", err)
	} else {
		found.report("config", cmp.Or(cfg.File, "no file; using the environment and the defaults"))
		c.examine(ctx, in, cfg, found)
	}
	if found.faults > 0 {
		return prose.Explain(games.Refuse("doctor.faults", games.Args{"Count": games.Int(found.faults)}))
	}
	return nil
}

func (c doctorCommand) examine(ctx context.Context, in *invocation, cfg *config.Config, found *findings) {
	// Slack's check reads the store. Where the real one cannot or need not be opened, this file stands in.
	scratch, err := os.MkdirTemp("", "handplay-doctor-")
	if err != nil {
		found.report("store", "", err)
		return
	}
	defer os.RemoveAll(scratch)
	standIn := filepath.Join(scratch, "store.db")

	records, state, err := examineStore(ctx, cfg.Store, standIn, found.meter.show)
	if err == nil && records != nil && records.Outdated() {
		state += "; the next start migrates its older format, so take a backup and stop every older process first"
	}
	found.report("store", describeStore(cfg.Store)+" "+state, err)
	if err != nil || records == nil {
		if records, err = bolt.Open(standIn); err != nil {
			found.report("store", "", err)
			return
		}
	}
	defer records.Close()
	if dir := cfg.Backup.Dir; dir != "" {
		found.report("backups", "one a day goes to "+fullPath(dir), checkBackupDir(dir))
	}

	if !cfg.HasPlatform() {
		found.report("platforms", "", fmt.Errorf("only the console works, as %s; %s", noToken(cfg), howToConnect))
	}
	warned := new(warnings)
	adapters, err := in.adapters(cfg, bot.Vault(records), warned.logger())
	if err != nil {
		found.report("platforms", "", err)
	}
	for _, platform := range adapters {
		ctx, cancel := context.WithTimeout(ctx, checkTimeout)
		found.report(string(platform.Name()), "every check passed", platform.Check(ctx)...)
		cancel()
		if d, ok := platform.(*discord.Adapter); ok && d.KnownLinks().Account != "" {
			found.note("discord", d.KnownLinks().AccountAdvice())
		}
	}
	if cfg.Discord.On() {
		noteDiscordsTerms(cfg, found)
	}
	if c.Channel != "" {
		c.tryCards(ctx, adapters, warned, found)
	}
}

func noteDiscordsTerms(cfg *config.Config, found *findings) {
	if cfg.PrivacyURL == "" {
		found.note("discord", "its terms ask for a privacy policy that people can reach, and for a store that is encrypted at rest: set privacy_url")
	}
	if cfg.SupportURL == "" {
		found.note("discord", "its terms ask for a way to report problems: set support_url")
	}
}

// examineStore checks the store and opens it, or a copy at standIn while a bot has it. One that is not made yet is nil.
func examineStore(ctx context.Context, where config.Store, standIn string, progress backup.Progress) (records store.Archive, state string, err error) {
	if where.URL != "" {
		ctx, cancel := context.WithTimeout(ctx, checkTimeout)
		defer cancel()
		if records, err = openAsItIs(ctx, where); err == nil && !records.Outdated() {
			return records, "is reachable, and its tables are up to date", nil
		}
		return records, "is reachable", err
	}
	state = "is whole"
	switch err = bolt.Check(where.Path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "will be made at the first start, as " + fullPath(where.Path), checkWritable(filepath.Dir(where.Path), "store.path")
	case errors.Is(err, bolt.ErrInUse):
		err = backup.File(ctx, where.Path, standIn, progress)
		where.Path, state = standIn, "is in use by the running bot, and a copy of it is whole"
	}
	if err != nil {
		return nil, "", err
	}
	records, err = openAsItIs(ctx, where)
	return records, state, err
}

// checkBackupDir tries the nearest folder that exists, as the bot makes the rest.
func checkBackupDir(folder string) error {
	for isMissing(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	return checkWritable(folder, "backup.dir")
}

// checkWritable takes the config key that names the folder.
func checkWritable(folder, key string) error {
	probe, err := os.MkdirTemp(folder, ".handplay-doctor-")
	if err != nil {
		return fmt.Errorf("nothing can be written in %s (%w); make that folder, give this user access, or change %s", folder, errors.Unwrap(err), key)
	}
	return os.Remove(probe)
}
