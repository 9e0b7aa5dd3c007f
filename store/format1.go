package store

import (
	"bytes"
	"cmp"
)

// format1Event could also be a podium, the announcement that ends a season.
type format1Event struct {
	Event
	Season int     `cbor:"28,keyasint,omitempty"`
	Medals []Medal `cbor:"29,keyasint,omitempty"`
}

// FromFormat1 decodes an event of format 1 into the changes that make it format 2.
// A podium is dropped, and leaves a job if it is still to be posted.
func FromFormat1(event []byte) (*Changes, error) {
	old, err := Decode[format1Event](event)
	if err != nil {
		return nil, err
	}
	if old.Format != "podium" {
		return &Changes{Events: []*Event{&old.Event}}, nil
	}
	changes := &Changes{DropEvents: []ID{old.ID}}
	if old.Board.Message != "" || old.Board.Shown >= old.Board.Want {
		return changes, nil
	}
	var data bytes.Buffer
	err = Encode(&data, &SeasonEnd{Channel: old.Channel, Season: old.Season, Medals: old.Medals, At: old.Opened})
	changes.Jobs = []*Job{{ID: old.ID, Server: old.Server, Due: cmp.Or(old.Due, AtOnce), Kind: PodiumJob, Data: data.Bytes()}}
	return changes, err
}

// ServerFromFormat1 makes a server due to have its standings, which lack strengths, rebuilt from the results.
func ServerFromFormat1(s *Server) *Server {
	s.Rerate, s.Due = true, AtOnce
	return s
}

// GatherFormat1 is Gather for the encoded event of a store that still has format 1.
func GatherFormat1(b *Batcher, event []byte) error {
	switch c, err := FromFormat1(event); {
	case err != nil:
		return err
	case c.Events != nil:
		return Gather(b, &b.Events, c.Events[0])
	case c.Jobs != nil:
		return Gather(b, &b.Jobs, c.Jobs[0])
	}
	b.Total--
	return nil
}
