package standings_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"testing"

	"handplay/bot/chat"
	"handplay/bot/standings"
)

func TestText(t *testing.T) {
	for cell, want := range map[string]string{"=1+1": "'=1+1", " +x": "' +x", "-1": "'-1", "@a": "'@a", "\t=x": "'\t=x", "a=1": "a=1", "": ""} {
		if got := standings.CSVText(cell); got != want {
			t.Errorf("Text(%q) = %q, want %q", cell, got, want)
		}
	}
}

func write(t *testing.T, limit int, rows [][]string) (files []*chat.File) {
	w := standings.NewCSVWriter("table", []string{"n", "name"}, limit, func(file *chat.File, _ bool) error {
		files = append(files, file)
		return nil
	})
	for _, row := range rows {
		if err := w.Write(row...); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestSplitFilesHoldEveryRowUnderTheHeader(t *testing.T) {
	var want, got [][]string
	for n := range 100 {
		want = append(want, []string{fmt.Sprint(n), `Zoë, "the" first`})
	}
	for i, file := range write(t, 200, want) {
		body, marked := bytes.CutPrefix(file.Data, []byte("\uFEFF"))
		rows, err := csv.NewReader(bytes.NewReader(body)).ReadAll()
		if err != nil || !marked || len(file.Data) > 200 || file.Name != fmt.Sprintf("table-%d.csv", i+1) || rows[0][1] != "name" {
			t.Fatalf("%s, error %v: %q", file.Name, err, file.Data)
		}
		got = append(got, rows[1:]...)
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got rows %q", got)
	}
}

func TestAnEmptyTableIsOneFile(t *testing.T) {
	if files := write(t, 200, nil); len(files) != 1 || files[0].Name != "table.csv" || string(files[0].Data) != "\uFEFFn,name\r\n" {
		t.Errorf("got %+v", files)
	}
}
