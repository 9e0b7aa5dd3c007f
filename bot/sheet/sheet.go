// Package sheet writes tables as CSV files of a bounded size.
package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"

	"handplay/bot/chat"
)

// byteOrderMark makes spreadsheets read the file as UTF-8.
const byteOrderMark = "\uFEFF"

// Text guards a cell that a user wrote, so that a spreadsheet does not run it as a formula.
func Text(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(trimmed)[0]) {
		return "'" + cell
	}
	return cell
}

// Writer splits a table among files that each start with its header.
type Writer struct {
	name   string
	header []byte
	limit  int
	send   func(file *chat.File, last bool) error

	file []byte
	sent int
	row  bytes.Buffer
	csv  *csv.Writer
}

// NewWriter starts a table whose files are at most limit bytes.
func NewWriter(name string, header []string, limit int, send func(file *chat.File, last bool) error) *Writer {
	w := &Writer{name: name, limit: limit, send: send}
	w.csv = csv.NewWriter(&w.row)
	w.csv.UseCRLF = true
	w.header = append([]byte(byteOrderMark), w.encode(header)...)
	w.file = bytes.Clone(w.header)
	return w
}

func (w *Writer) encode(cells []string) []byte {
	w.row.Reset()
	// Writing to a buffer cannot fail.
	_ = w.csv.Write(cells)
	w.csv.Flush()
	return w.row.Bytes()
}

// Write adds a row.
func (w *Writer) Write(cells ...string) error {
	row := w.encode(cells)
	if len(w.file)+len(row) > w.limit {
		if err := w.flush(false); err != nil {
			return err
		}
	}
	w.file = append(w.file, row...)
	return nil
}

// Close sends the last file.
func (w *Writer) Close() error { return w.flush(true) }

func (w *Writer) flush(last bool) error {
	w.sent++
	file := &chat.File{Name: w.name + ".csv", Data: w.file}
	if !last || w.sent > 1 {
		file.Name = fmt.Sprintf("%s-%d.csv", w.name, w.sent)
	}
	w.file = bytes.Clone(w.header)
	return w.send(file, last)
}
