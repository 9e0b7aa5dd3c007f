package store

import (
	"bytes"
	"cmp"
	"slices"
)

// CurrentFormat is the format that this version writes. Every earlier one migrates to it.
const CurrentFormat = 3

// Migration brings the records of an older format up to date. A store gives it every event
// in order of ID, and then every server. No other kind of record changes.
type Migration struct {
	// From is the format that the records have.
	From int

	unfinished map[ServerKey][]OpenEvent
}

// format1Event could also be a podium, the announcement that ends a season.
type format1Event struct {
	Event
	Season int     `cbor:"28,keyasint,omitempty"`
	Medals []Medal `cbor:"29,keyasint,omitempty"`
}

// Event returns the changes that take the place of an encoded event.
func (m *Migration) Event(encoded []byte) (*Changes, error) {
	old, err := Decode[format1Event](encoded)
	if err != nil {
		return nil, err
	}
	if old.Format == "podium" {
		return replacePodium(old)
	}
	if old.Phase != Over {
		if m.unfinished == nil {
			m.unfinished = map[ServerKey][]OpenEvent{}
		}
		m.unfinished[old.Server] = append(m.unfinished[old.Server], OpenEvent{Event: old.ID})
	}
	return &Changes{Events: []*Event{&old.Event}}, nil
}

// replacePodium drops a podium, and leaves a job if it is still to be posted.
func replacePodium(old *format1Event) (*Changes, error) {
	changes := &Changes{DropEvents: []ID{old.ID}}
	if old.Board.Message != "" || old.Board.Shown >= old.Board.Want {
		return changes, nil
	}
	var data bytes.Buffer
	err := Encode(&data, &SeasonEnd{Channel: old.Channel, Season: old.Season, Medals: old.Medals, At: old.Opened})
	changes.Jobs = []*Job{{ID: old.ID, Server: old.Server, Due: cmp.Or(old.Due, AtOnce), Kind: PodiumJob, Data: data.Bytes()}}
	return changes, err
}

// Server decodes a server, and brings it up to date.
func (m *Migration) Server(encoded []byte) (*Server, error) {
	server, err := Decode[Server](encoded)
	if err != nil {
		return nil, err
	}
	if m.From == 1 {
		ServerFromFormat1(server)
	}
	ServerFromFormat2(server)

	// Format 2 never listed the events that format 1 had opened. None of those has a schedule.
	for _, open := range m.unfinished[server.Key] {
		if !slices.ContainsFunc(server.OpenEvents, func(listed OpenEvent) bool { return listed.Event == open.Event }) {
			server.OpenEvents = append(server.OpenEvents, open)
		}
	}
	slices.SortFunc(server.OpenEvents, func(a, b OpenEvent) int { return cmp.Compare(a.Event, b.Event) })
	return server, nil
}

// ServerFromFormat1 makes a server due to have its standings, which lack strengths, rebuilt from the results.
func ServerFromFormat1(s *Server) *Server {
	s.Rerate, s.Due = true, AtOnce
	return s
}

// ServerFromFormat2 makes a server due to have its current season rated again.
func ServerFromFormat2(s *Server) *Server {
	for i := range s.Seasons {
		s.Seasons[i].Ungrouped = true
	}
	s.Due = AtOnce
	return s
}

// GatherEvent adds what Event returns to the Walk of a store that keeps its older format.
func (m *Migration) GatherEvent(b *Batcher, encoded []byte) error {
	switch c, err := m.Event(encoded); {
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

// GatherServer is GatherEvent for a server.
func (m *Migration) GatherServer(b *Batcher, encoded []byte) error {
	server, err := m.Server(encoded)
	if err != nil {
		return err
	}
	return Gather(b, &b.Servers, server)
}
