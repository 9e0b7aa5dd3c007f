package postgres

import (
	"bytes"
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"handplay/store"
)

// text escapes a key, since a text column takes neither NUL nor invalid UTF-8.
func text[S ~string](s S) string {
	quoted := strconv.QuoteToASCII(string(s))
	return quoted[1 : len(quoted)-1]
}

// unescaped scans a column that text wrote.
type unescaped[S ~string] struct{ into *S }

func key[S ~string](into *S) unescaped[S] { return unescaped[S]{into} }

func (u unescaped[S]) ScanText(column pgtype.Text) error {
	s, err := strconv.Unquote(`"` + column.String + `"`)
	*u.into = S(s)
	return err
}

// readable is a name as near as a text column can hold it. The record keeps the exact one.
func readable(name string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(name, "\x00", "\uFFFD"), "\uFFFD")
}

// number fits an id to a bigint. Only a bound of a search is ever too large.
func number[N ~uint64](n N) int64 { return int64(min(n, math.MaxInt64)) }

// below is the bound of a search where zero means none.
func below(id store.ID) int64 { return cmp.Or(number(id), math.MaxInt64) }

func due(t store.Time) pgtype.Int8 { return pgtype.Int8{Int64: int64(t), Valid: t != 0} }

func mapped[A, B any](items []A, convert func(A) B) []B {
	converted := make([]B, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// onServer gives the arguments $1 and $2 of a statement about a server, and then the rest.
func onServer(s store.ServerKey, rest ...any) []any {
	return append([]any{text(s.Platform), text(s.ID)}, rest...)
}

// inTable gives the arguments $1 to $4 of a statement about a table, and then the rest.
func inTable(t store.Table, rest ...any) []any {
	return append(onServer(t.Server, number(t.Generation), text(t.Game)), rest...)
}

const (
	whereServer     = ` WHERE platform = $1 AND server = $2`
	whereGeneration = whereServer + ` AND generation = $3`
	whereTable      = whereGeneration + ` AND game = $4`
)

// encode gives a record's column. A failure fails the transaction.
func encode[R any](t *txn, record *R) []byte {
	var buf bytes.Buffer
	t.err = cmp.Or(t.err, store.Encode(&buf, record))
	return buf.Bytes()
}

// record reads a row whose first column is a record, or null for none.
func record[R any](row pgx.CollectableRow) (*R, error) {
	var data pgtype.DriverBytes
	columns := make([]any, len(row.FieldDescriptions()))
	columns[0] = &data
	if err := row.Scan(columns...); err != nil || data == nil {
		return nil, err
	}
	return store.Decode[R](data)
}
