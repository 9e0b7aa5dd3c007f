package standings

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"

	"handplay/bot/chat"
)

// byteOrderMark makes spreadsheets read the file as UTF-8.
const byteOrderMark = "\uFEFF"

// CSVText guards a cell that a user wrote, so that a spreadsheet does not run it as a formula.
func CSVText(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(trimmed)[0]) {
		return "'" + cell
	}
	return cell
}

// CSVWriter splits a table among files that each start with its header.
type CSVWriter struct {
	name   string
	header []byte
	limit  int
	send   func(file *chat.File, last bool) error

	file []byte
	sent int
	row  bytes.Buffer
	csv  *csv.Writer
}

// NewCSVWriter starts a table whose files are at most limit bytes.
func NewCSVWriter(name string, header []string, limit int, send func(file *chat.File, last bool) error) *CSVWriter {
	w := &CSVWriter{name: name, limit: limit, send: send}
	w.csv = csv.NewWriter(&w.row)
	w.csv.UseCRLF = true
	w.header = append([]byte(byteOrderMark), w.encode(header)...)
	w.file = bytes.Clone(w.header)
	return w
}

func (w *CSVWriter) encode(cells []string) []byte {
	w.row.Reset()
	// Writing to a buffer cannot fail.
	_ = w.csv.Write(cells)
	w.csv.Flush()
	return w.row.Bytes()
}

// Write adds a row.
func (w *CSVWriter) Write(cells ...string) error {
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
func (w *CSVWriter) Close() error { return w.flush(true) }

func (w *CSVWriter) flush(last bool) error {
	w.sent++
	file := &chat.File{Name: w.name + ".csv", Data: w.file}
	if !last || w.sent > 1 {
		file.Name = fmt.Sprintf("%s-%d.csv", w.name, w.sent)
	}
	w.file = bytes.Clone(w.header)
	return w.send(file, last)
}
