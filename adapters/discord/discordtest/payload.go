package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	gojson "github.com/goccy/go-json"
)

// payload is a message to create, the parts of one to edit, or a callback's data.
type payload struct {
	Content         json.RawMessage  `json:"content"`
	Embeds          json.RawMessage  `json:"embeds"`
	Components      json.RawMessage  `json:"components"`
	Attachments     *[]Attachment    `json:"attachments"`
	AllowedMentions *allowedMentions `json:"allowed_mentions"`
	Flags           int              `json:"flags"`
	Nonce           json.RawMessage  `json:"nonce"`
	EnforceNonce    bool             `json:"enforce_nonce"`
	Reference       *reference       `json:"message_reference"`
	Choices         []Choice         `json:"choices"`
	CustomID        string           `json:"custom_id"`
	Title           string           `json:"title"`

	callback   AnswerType
	text       string
	uploads    bool
	unknownKey string
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

type reference struct {
	MessageID      ID    `json:"message_id"`
	FailIfNotExist *bool `json:"fail_if_not_exists"`
}

func (r *reference) optional() bool { return r.FailIfNotExist != nil && !*r.FailIfNotExist }

// present is nil for a value that is absent, null or an empty list.
func present(raw json.RawMessage) json.RawMessage {
	if len(bytes.Trim(raw, "[] \t\r\n")) == 0 || string(raw) == "null" {
		return nil
	}
	return raw
}

// permissions is what the payload needs beyond the right to post.
func (p *payload) permissions() (needed Permissions) {
	if present(p.Embeds) != nil {
		needed |= EmbedLinks
	}
	if p.uploads {
		needed |= AttachFiles
	}
	return needed
}

// parse is unmarshal, which in a load run is left to a faster library unless that finds a fault.
func parse[T any](s *Server, data []byte, into *T) *refusal {
	if s.options.Load && gojson.Unmarshal(data, into) == nil {
		return nil
	}
	return unmarshal(data, into)
}

// decode does all the reading and checking that needs no lock.
func (s *Server) decode(r *request) *refusal {
	if r.body == nil {
		return nil
	}
	p := &r.payload
	var refused *refusal
	switch r.route {
	case RoutePutCommands, RouteOpenDM, RouteStartThread, RouteCreateEmoji, RouteCreateRole:
		return s.schemas.check(r)
	case RouteCallback:
		envelope := struct {
			Type *AnswerType `json:"type"`
			Data *payload    `json:"data"`
		}{&p.callback, p}
		refused = parse(s, r.body, &envelope)
	default:
		refused = parse(s, r.body, p)
	}
	if refused == nil && p.Content != nil {
		refused = unmarshal(p.Content, &p.text)
	}
	p.uploads = len(r.files) > 0
	if refused != nil || s.options.Load {
		return refused
	}
	p.unknownKey = unknownKey(r)
	return cmp.Or(p.check(), s.schemas.check(r))
}

// apply returns m with the parts that the request gives.
func (s *Server) apply(r *request, m Message) (Message, *refusal) {
	p := &r.payload
	m.flags |= p.Flags & flagComponentsV2 // no edit takes it off
	if p.Content != nil {
		m.Content = strings.TrimSpace(p.text)
	}
	if p.Embeds != nil {
		m.embeds = present(p.Embeds)
	}
	if p.Components != nil && string(p.Components) != "null" {
		m.components = present(p.Components)
	}
	if p.Content != nil || m.Version2() && p.Components != nil {
		m.Mentions = s.mentions(r, m)
	}
	var refused *refusal
	if m.Attachments, refused = s.attach(r, m.Attachments); refused != nil {
		return m, refused
	}
	if m.Content == "" && m.embeds == nil && m.components == nil && len(m.Attachments) == 0 {
		return m, emptyMessage
	}
	return m, s.checkShown(m)
}

// attach appends the uploads to the files that the request keeps: all, unless it lists some.
func (s *Server) attach(r *request, existing []Attachment) ([]Attachment, *refusal) {
	kept, uploads := slices.Clip(existing), r.files
	if r.payload.Attachments != nil {
		kept = nil
		for _, listed := range *r.payload.Attachments {
			part := fmt.Sprintf("files[%d]", listed.ID)
			if upload, ok := uploads[part]; ok {
				upload.Filename, upload.Description = cmp.Or(listed.Filename, upload.Filename), listed.Description
				uploads[part] = upload
			} else if at := slices.IndexFunc(existing, func(a Attachment) bool { return a.ID == listed.ID }); at >= 0 {
				kept = append(kept, existing[at])
			} else {
				return nil, invalidForm("attachment %d is neither uploaded nor on the message", listed.ID)
			}
		}
	}
	for _, part := range slices.Sorted(maps.Keys(uploads)) {
		upload := uploads[part]
		upload.ID = s.nextID()
		kept = append(kept, upload)
	}
	if len(kept) > 10 {
		return nil, invalidForm("%d attachments; the most is 10", len(kept))
	}
	return kept, nil
}

var mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>`)

func (s *Server) mentions(r *request, m Message) (found Mentions) {
	allowed := r.payload.AllowedMentions
	if allowed == nil {
		allowed = &allowedMentions{Parse: []string{"users"}}
		if !r.byInteraction() {
			allowed.Parse = append(allowed.Parse, "roles", "everyone")
		}
	}
	if len(allowed.Parse)+len(allowed.Users)+len(allowed.Roles) == 0 {
		return found
	}
	text := m.Content + displayed(decodeList[component](m.components))
	found.Everyone = slices.Contains(allowed.Parse, "everyone") && m.Channel.botPermissions().has(MentionEveryone) &&
		(strings.Contains(text, "@everyone") || strings.Contains(text, "@here"))
	for _, match := range mentionPattern.FindAllStringSubmatch(text, -1) {
		id := parseID(match[2])
		if match[1] == "&" {
			if slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id) {
				found.Roles = append(found.Roles, id)
			}
			continue
		}
		u := s.users[id]
		reachable := u != nil && (m.Channel.Guild != nil || m.Channel.shownTo(u))
		if reachable && !slices.Contains(found.Users, u) &&
			(slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id)) {
			found.Users = append(found.Users, u)
		}
	}
	return found
}
