package discordtest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

func (g *Guild) partialJSON() []byte {
	return fmt.Appendf(nil, `{"id":"%d","name":%s,"icon":null,"features":[],"owner":false,"permissions":"%d"}`, g.ID, encode(g.Name), g.botPermissions())
}

func (s *Server) getMyGuilds(r *request) ([]byte, *refusal) {
	const longestPage = 200
	limit, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("limit"), strconv.Itoa(longestPage)))
	if err != nil || limit < 1 || limit > longestPage {
		return nil, invalidForm("limit must be 1 to %d", longestPage)
	}
	var page [][]byte
	for _, g := range s.guilds {
		if !g.removed && len(page) < limit {
			page = append(page, g.partialJSON())
		}
	}
	return fmt.Appendf(nil, "[%s]", joinJSON(page)), nil
}

func (s *Server) getGuild(r *request) ([]byte, *refusal) {
	g, refused := s.visibleGuild(r)
	if refused != nil {
		return nil, refused
	}
	return fmt.Appendf(nil, `{"id":"%d","name":%s,"icon":null,"features":[],"owner_id":"%d","roles":[%s]}`, g.ID, encode(g.Name), g.owner, g.rolesJSON()), nil
}

func (s *Server) visibleGuild(r *request) (*Guild, *refusal) {
	id := parseID(r.PathValue("guild_id"))
	switch at := slices.IndexFunc(s.guilds, func(g *Guild) bool { return g.ID == id }); {
	case at < 0 || s.guilds[at].removed:
		return nil, unknownGuild
	case s.guilds[at].unavailable:
		return nil, serviceUnavailable
	default:
		return s.guilds[at], nil
	}
}

func (s *Server) getChannel(r *request) ([]byte, *refusal) {
	c, refused := s.visibleChannel(r)
	if refused != nil {
		return nil, refused
	}
	return c.wire(), nil
}
