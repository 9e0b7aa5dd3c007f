package discordtest

import "slices"

// Thread is the thread that was started from m, or nil.
func (m Message) Thread() *Channel {
	m.Channel.server.mu.Lock()
	defer m.Channel.server.mu.Unlock()
	return m.Channel.server.channels[m.ID]
}

// startThread makes a public thread, which takes its message's id.
func (s *Server) startThread(r *request) ([]byte, *refusal) {
	c, refused := s.visibleChannel(r)
	if refused != nil {
		return nil, refused
	}
	var body struct {
		Name    string `json:"name"`
		Minutes int    `json:"auto_archive_duration"`
	}
	check := checker{refused: unmarshal(r.body, &body)}
	check.length("a thread's name", body.Name, 1, 100)
	check.require(slices.Contains([]int{0, 60, 1440, 4320, 10080}, body.Minutes), "auto_archive_duration is not one of the choices")
	id := parseID(r.PathValue("message_id"))
	switch {
	case check.refused != nil:
		return nil, check.refused
	case c.Guild == nil:
		return nil, notInDM
	case c.Parent != nil || c.voice:
		return nil, wrongChannelType
	case !c.botPermissions().has(CreatePublicThreads):
		return nil, missingPermissions
	case c.posts[id] == nil:
		return nil, unknownMessage
	case s.channels[id] != nil:
		return nil, threadExists
	case !s.options.Load && c.Guild.activeThreads() >= MaxActiveThreads:
		return nil, tooManyThreads
	}
	thread := &Channel{ID: id, Name: body.Name, Guild: c.Guild, Parent: c, server: s, posts: map[ID]*post{}}
	s.channels[id], c.Guild.channels = thread, append(c.Guild.channels, thread)
	thread.dispatch("_CREATE")
	return thread.wire(), nil
}

// MaxActiveThreads is the most that a guild can have, but for under Options.Load.
const MaxActiveThreads = 1000

func (g *Guild) activeThreads() (n int) {
	for _, c := range g.channels {
		if c.Parent != nil && !c.gone() && !c.thread.Archived {
			n++
		}
	}
	return n
}
