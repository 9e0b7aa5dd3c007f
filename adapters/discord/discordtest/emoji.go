package discordtest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strings"
)

// ApplicationEmoji is an emoji that the bot has uploaded.
type ApplicationEmoji struct {
	Emoji
	PNG []byte
}

var emojiName = regexp.MustCompile(`^\w{2,32}$`)

// Emoji lists the application's emoji.
func (s *Server) Emoji() []ApplicationEmoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emoji)
}

// AddEmoji adds one as the host would, in the portal.
func (s *Server) AddEmoji(name string) {
	s.mu.Lock()
	defer s.unlock()
	s.emoji = append(s.emoji, ApplicationEmoji{Emoji: Emoji{s.nextID(), name}})
}

// ClearEmoji deletes them all, as the host could.
func (s *Server) ClearEmoji() {
	s.mu.Lock()
	defer s.unlock()
	s.emoji = nil
}

func (s *Server) emojiAt(id ID) int {
	return slices.IndexFunc(s.emoji, func(e ApplicationEmoji) bool { return e.ID == id })
}

func (s *Server) emojiJSON(e ApplicationEmoji) []byte {
	return fmt.Appendf(nil, `{"id":"%d","name":%q,"roles":[],"user":%s,"require_colons":true,"managed":false,"animated":false}`, e.ID, e.Name, s.bot.wire)
}

func (s *Server) listEmoji(r *request) ([]byte, *refusal) {
	if parseID(r.PathValue("application_id")) != s.bot.ID {
		return nil, notYourApplication
	}
	var items [][]byte
	for _, e := range s.emoji {
		items = append(items, s.emojiJSON(e))
	}
	return fmt.Appendf(nil, `{"items":[%s]}`, joinJSON(items)), nil
}

func (s *Server) createEmoji(r *request) ([]byte, *refusal) {
	var body struct{ Name, Image string }
	c := checker{refused: unmarshal(r.body, &body)}
	encoded, isURI := strings.CutPrefix(body.Image, "data:image/png;base64,")
	data, _ := base64.StdEncoding.DecodeString(encoded)
	size, err := png.DecodeConfig(bytes.NewReader(data))
	c.require(emojiName.MatchString(body.Name), "an emoji's name must be 2 to 32 letters, digits or underscores")
	c.require(isURI && err == nil && size.Width == 128 && size.Height == 128, "an emoji must be a data URI of a 128x128 image")
	c.count("an emoji's size", len(data), 1, 256<<10)
	c.count("the number of emoji", len(s.emoji)+1, 1, 2000)
	switch {
	case parseID(r.PathValue("application_id")) != s.bot.ID:
		return nil, notYourApplication
	case c.refused != nil:
		return nil, c.refused
	case slices.ContainsFunc(s.emoji, func(e ApplicationEmoji) bool { return e.Name == body.Name }):
		return nil, emojiNameTaken
	}
	made := ApplicationEmoji{Emoji{s.nextID(), body.Name}, data}
	s.emoji = append(s.emoji, made)
	return s.emojiJSON(made), nil
}

func (s *Server) deleteEmoji(r *request) ([]byte, *refusal) {
	switch at := s.emojiAt(parseID(r.PathValue("emoji_id"))); {
	case parseID(r.PathValue("application_id")) != s.bot.ID:
		return nil, notYourApplication
	case at < 0:
		return nil, unknownEmoji
	default:
		s.emoji = slices.Delete(s.emoji, at, at+1)
		return nil, nil
	}
}
