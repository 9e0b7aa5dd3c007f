package discordtest

import (
	"bytes"
	"strconv"
	"time"
)

// ID is a snowflake.
type ID uint64

const (
	epochMillis = 1420070400000
	timeShift   = 22
)

// String is the id as Discord writes it.
func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is when the id was made, by Options.Now.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>timeShift) + epochMillis).UTC() }

// MarshalText makes the id a string in JSON.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalJSON takes a string or a number, as Discord does.
func (id *ID) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	n, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64)
	*id = ID(n)
	return err
}

// parseID gives 0, which names nothing, for text that is no id.
func parseID(text string) ID {
	n, _ := strconv.ParseUint(text, 10, 64)
	return ID(n)
}

func (s *Server) nextID() ID {
	millis := max(s.options.Now().UnixMilli()-epochMillis, 0)
	s.lastID = max(s.lastID+1, ID(millis)<<timeShift)
	return s.lastID
}

func (s *Server) age(id ID) time.Duration { return s.options.Now().Sub(id.Time()) }
