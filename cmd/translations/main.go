// Translations lists the messages that are missing or stale in a language, and records
// that a language is up to date. Run it from the root of the repository.
//
//	go run ./cmd/translations             check every language, as a release does
//	go run ./cmd/translations de ja       list what these need, with the English
//	go run ./cmd/translations -record de  declare that de follows today's English
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"handplay/bot/locales"
)

func main() {
	record := flag.Bool("record", false, "declare that the named languages follow today's English")
	flag.Parse()
	if err := run(os.Stdout, filepath.Join("bot", "locales"), flag.Args(), *record); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(out io.Writer, folder string, tags []string, record bool) error {
	if record && len(tags) == 0 {
		return errors.New("name the languages to record, such as: -record de")
	}
	if len(tags) == 0 {
		for _, language := range locales.Languages[1:] {
			tags = append(tags, language.Tag)
		}
	}
	var failures []error
	for _, tag := range tags {
		failures = append(failures, report(out, folder, tag, record))
	}
	return errors.Join(failures...)
}

// report prints a language's problems, after recording it if asked to. It fails if there are any.
func report(out io.Writer, folder, tag string, record bool) error {
	t, err := readTranslation(os.DirFS(folder), tag)
	if err != nil {
		return err
	}
	if record {
		if err := os.WriteFile(filepath.Join(folder, tag, locales.SumFile), t.sumFile(), 0o644); err != nil {
			return err
		}
		return report(out, folder, tag, false)
	}
	problems := t.problems()
	for _, p := range problems {
		fmt.Fprintf(out, "%s: %s %s\n", tag, p.id, p.what)
		for _, form := range []string{"one", "other"} {
			if text, ok := formsOf(t.english[p.id])[form]; ok {
				fmt.Fprintf(out, "\tEnglish (%s): %q\n", form, text)
			}
		}
	}
	if len(problems) > 0 {
		return fmt.Errorf("%s is not up to date (%d to mend); then run: go run ./cmd/translations -record %s", tag, len(problems), tag)
	}
	return nil
}
