package bolt

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"handplay/store"
)

// format numbers the records, and the layout in this file.
const format = store.CurrentFormat

// The meta bucket marks a file as ours. Its sequence is the last ID handed out.
var (
	metaBucket = []byte("handplay")
	formatKey  = []byte("format")
	copyingKey = []byte("copying")
)

type bucket uint8

// The buckets, with their keys. A table is a server, a generation and a game.
const (
	matches    bucket = iota // id
	events                   // id
	servers                  // server
	players                  // number
	results                  // server, seq
	standings                // table, player
	rivalries                // table, pair
	pairCounts               // server, game, pair
	adminLog                 // server, seq falling
	notes                    // key
	jobs                     // id
	tombstones               // key

	// The rest are indexes, made from the records above.
	agenda     // platform, due, kind, id or server
	accounts   // platform, user; holds the number
	members    // server, player
	resultIDs  // id; holds the key in results
	histories  // server, player, seq falling
	ranks      // table, order, score falling, player
	tallies    // table, order, depth, leading digits of a score; holds a tally
	blocks     // blocked player, blocker
	serverJobs // server, id

	bucketCount
	firstIndex = agenda
)

var bucketNames = [bucketCount][]byte{
	matches: []byte("matches"), events: []byte("events"), servers: []byte("servers"),
	players: []byte("players"), results: []byte("results"), standings: []byte("standings"),
	rivalries: []byte("rivalries"), pairCounts: []byte("pairs"), adminLog: []byte("log"),
	notes: []byte("notes"), agenda: []byte("agenda"), accounts: []byte("accounts"),
	members: []byte("members"), resultIDs: []byte("result-ids"), histories: []byte("histories"),
	ranks: []byte("ranks"), tallies: []byte("tallies"), jobs: []byte("jobs"), tombstones: []byte("traces"),
	blocks: []byte("blocks"), serverJobs: []byte("server-jobs"),
}

// key is built field by field, so that its bytes sort as its fields do. Like
// append, each method may write into the key that it extends.
type key []byte

func newKey() key { return make(key, 0, 80) }

func idKey(id store.ID) key { return make(key, 0, 8).id(id) }

func serverKey(s store.ServerKey) key { return newKey().text(string(s.Platform)).text(string(s.ID)) }

func tableKey(t store.Table) key { return serverKey(t.Server).id(t.Generation).text(string(t.Game)) }

func boardKey(t store.Table, by store.Order) key { return append(tableKey(t), byte(by)) }

func accountKey(p store.Platform, user store.UserID) key {
	return newKey().text(string(p)).text(string(user))
}

func pairCountKey(s store.ServerKey, game store.GameID, p store.Pair) key {
	return serverKey(s).text(string(game)).pair(p)
}

func taskKey(p store.Platform, t store.Task) key {
	k := append(newKey().text(string(p)).time(t.Due), byte(t.Kind))
	if t.Kind == store.ServerTask {
		return append(k, t.Server...)
	}
	return k.id(t.ID)
}

func (k key) id(id store.ID) key          { return binary.BigEndian.AppendUint64(k, uint64(id)) }
func (k key) falling(id store.ID) key     { return k.id(^id) }
func (k key) player(n store.PlayerNo) key { return k.id(store.ID(n)) }
func (k key) pair(p store.Pair) key       { return k.player(p.Low).player(p.High) }
func (k key) time(t store.Time) key       { return k.id(store.ID(t) ^ 1<<63) }
func (k key) text(s string) key           { return append(binary.AppendUvarint(k, uint64(len(s))), s...) }

func (k key) position(p store.Position) key {
	return key(binary.BigEndian.AppendUint32(k, fallingScore(p.Score))).player(p.Player)
}

// fallingScore maps the highest score to zero.
func fallingScore(score int) uint32 {
	return uint32(math.MaxInt32 - int64(min(max(score, math.MinInt32), math.MaxInt32)))
}

// fields reads a key back. It panics on one that is cut short, which is damage.
type fields []byte

func (f *fields) take(n int) []byte {
	taken := (*f)[:n:len(*f)]
	*f = (*f)[n:]
	return taken
}

func (f *fields) id() store.ID           { return store.ID(binary.BigEndian.Uint64(f.take(8))) }
func (f *fields) player() store.PlayerNo { return store.PlayerNo(f.id()) }
func (f *fields) pair() store.Pair       { return store.Pair{Low: f.player(), High: f.player()} }
func (f *fields) time() store.Time       { return store.Time(f.id() ^ 1<<63) }
func (f *fields) text() string           { return string(f.sized()) }
func (f *fields) sized() []byte          { return f.take(f.count()) }

func (f *fields) count() int {
	n, width := binary.Uvarint(*f)
	f.take(width)
	return int(n)
}

func (f *fields) server() store.ServerKey {
	return store.ServerKey{Platform: store.Platform(f.text()), ID: store.ServerID(f.text())}
}

func (f *fields) table() store.Table {
	return store.Table{Server: f.server(), Generation: f.id(), Game: store.GameID(f.text())}
}

// Every value ends in a checksum of its key and itself, since bbolt has none.
const checksumSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(k, value []byte) uint32 {
	return crc32.Update(crc32.Checksum(k, castagnoli), castagnoli, value)
}

// unseal returns a stored value without its checksum.
func unseal(b bucket, k, sealed []byte) ([]byte, error) {
	end := len(sealed) - checksumSize
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != checksum(k, sealed[:end]) {
		return nil, store.Damaged("an entry in %s fails its checksum", bucketNames[b])
	}
	return sealed[:end:end], nil
}

// A record's value is a header, then the encoded record. The header repeats
// what the record is indexed by, so that replacing it needs no decoding.
func splitRecord(value []byte) (header, body []byte) {
	f := fields(value)
	header = f.sized()
	return header, f
}

func decode[R any](value []byte) (*R, error) {
	_, body := splitRecord(value)
	return store.Decode[R](body)
}
