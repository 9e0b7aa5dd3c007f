package discordtest

import (
	"net/http"
	"slices"
	"strings"
	"time"
)

func (s *Server) interactionOf(r *request) *Interaction {
	id, ok := strings.CutPrefix(r.PathValue("interaction_token")+r.PathValue("webhook_token"), tokenPrefix)
	if !ok {
		return nil
	}
	return s.interactions.values[parseID(id)]
}

func (s *Server) callback(r *request) ([]byte, *refusal) {
	i, p := s.interactionOf(r), &r.payload
	switch {
	case i == nil || i.ID != parseID(r.PathValue("interaction_id")):
		return nil, unknownInteraction
	case i.answer.Type != 0 || i.usedUp:
		return nil, i.blame(alreadyAcknowledged)
	case time.Since(i.sent) > answerDeadline:
		return nil, i.blame(unknownInteraction)
	case !slices.Contains(fittingAnswers[i.kind], p.callback), i.pressed == nil && (p.callback == Update || p.callback == DeferredUpdate):
		return nil, invalidForm("callback type %d does not fit interaction type %d", p.callback, i.kind)
	}
	var refused *refusal
	switch p.callback {
	case Reply:
		i.original, refused = s.reply(r, i)
	case DeferredReply:
		i.original = i.publish(i.blank(p.Flags&flagEphemeral | flagLoading))
	case Update:
		if refused = s.edit(r, i.pressed); refused == nil {
			i.original = i.pressed
		}
	case DeferredUpdate:
		i.original = i.pressed
	case Modal:
		refused = i.openForm(p)
	default:
	}
	if refused != nil {
		return nil, refused
	}
	i.answer = Answer{Type: p.callback, Latency: time.Since(i.sent), Choices: p.Choices}
	if i.original != nil {
		i.answer.Message = i.original.Message
	}
	close(i.answered)
	if flag := r.URL.Query().Get("with_response"); strings.EqualFold(flag, "true") || flag == "1" {
		return i.callbackJSON(), nil
	}
	return nil, nil
}

// noteRejection applies Options.RejectionUsesInteraction. Only follow-ups work afterwards.
func (s *Server) noteRejection(r *request, refused *refusal) {
	if !s.options.RejectionUsesInteraction || r.route != RouteCallback || refused.status != http.StatusBadRequest {
		return
	}
	if i := s.interactionOf(r); i != nil {
		i.usedUp, i.disturbed = true, true
	}
}

// blame lets the bot off a late or second answer that the scenario brought about.
func (i *Interaction) blame(r *refusal) *refusal {
	if i.disturbed {
		return scenario(r.status, r.code, r.message)
	}
	return r
}

func (i *Interaction) blank(flags int) Message {
	m := Message{Channel: i.Channel, Author: i.User.server.bot, ReplyTo: i.ID, flags: flags, kind: i.replyKind, installer: i.installer}
	if i.Channel.lacksBot() && i.Channel.noExternalApps {
		m.flags |= flagEphemeral
	}
	if m.Ephemeral() {
		m.OnlyFor = i.User
	}
	return m
}

func (i *Interaction) publish(m Message) *post {
	p := i.User.server.publish(m)
	i.replies = append(i.replies, p)
	return p
}

func (s *Server) reply(r *request, i *Interaction) (*post, *refusal) {
	if i.Channel.gone() {
		return nil, unknownChannel
	}
	m, refused := s.apply(r, i.blank(r.payload.Flags))
	if refused != nil {
		return nil, refused
	}
	return i.publish(m), nil
}

// webhook finds the interaction whose token the request bears, if that token works.
func (s *Server) webhook(r *request) (*Interaction, *refusal) {
	switch i := s.interactionOf(r); {
	case parseID(r.PathValue("webhook_id")) != s.bot.ID:
		return nil, unknownWebhook
	case i == nil || s.age(i.ID) > tokenLife:
		return nil, invalidWebhookToken
	case i.ID < i.Channel.expiredBefore:
		return nil, tokenExpired
	case i.answer.Type == 0 && !i.usedUp || i.kind == kindAutocomplete:
		return nil, i.blame(unknownWebhook)
	default:
		return i, nil
	}
}

func (s *Server) followUp(r *request) ([]byte, *refusal) {
	i, refused := s.webhook(r)
	if refused != nil {
		return nil, refused
	}
	// The first follow-up fills a placeholder, and takes its visibility whatever the flags say.
	if p := i.original; i.answer.Type == DeferredReply && p.Loading() && !p.Deleted {
		return s.act(r, p)
	}
	if r.payload.uploads && r.payload.Flags&flagComponentsV2 != 0 {
		return nil, invalidForm("files cannot go with IS_COMPONENTS_V2 in a new webhook message")
	}
	if i.Channel.lacksBot() && i.followUps == mostGuestFollowUps {
		return nil, tooManyFollowUps
	}
	p, refused := s.reply(r, i)
	if refused != nil {
		return nil, refused
	}
	i.followUps++
	return p.wire(""), nil
}

// onReply gets, edits or deletes a message with an interaction's token.
func (s *Server) onReply(r *request) ([]byte, *refusal) {
	i, refused := s.webhook(r)
	if refused != nil {
		return nil, refused
	}
	name := r.PathValue("message_id")
	for _, p := range append([]*post{i.original}, i.replies...) {
		if p != nil && !p.gone() && (p.ID == parseID(name) || p == i.original && name == "@original") {
			return s.act(r, p)
		}
	}
	return nil, unknownMessage
}
