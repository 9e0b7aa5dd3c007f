package discordtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Refusal is a request or a gateway payload that the fake found fault with.
type Refusal struct {
	Route Route
	// Status is the HTTP status; 0 on the gateway, and for a slip that Discord lets through.
	Status int
	// Code is Discord's JSON error code, or the gateway's close code.
	Code   int
	Detail string
}

func (r Refusal) String() string {
	return fmt.Sprintf("%s: %d (code %d) %s", r.Route, r.Status, r.Code, r.Detail)
}

// Stats counts what the bot has done.
type Stats struct {
	Calls       map[Route]int // refused ones too
	RateLimited int           // 429s served, injected ones too
	// DMsOpened is how many people the bot has opened a DM with who had not written to it first.
	DMsOpened      int
	Identifies     int
	Resumes        int
	Heartbeats     int
	RefusedSockets int // by SetGatewayDown
}

// TotalCalls is the number of REST requests, apart from those about emoji, which go on in the background.
func (s Stats) TotalCalls() (total int) {
	for route, n := range s.Calls {
		if route != RouteListEmoji && route != RouteCreateEmoji && route != RouteDeleteEmoji {
			total += n
		}
	}
	return total
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Calls = maps.Clone(stats.Calls)
	return stats
}

// Violations lists what a correct bot would never have sent (the first 1,000). A late or second
// answer is not among them if the scenario brought it about, by a fault, a redelivery or a lost
// socket.
func (s *Server) Violations() []Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

// Refusals lists what the scenario made fail (the first 1,000): closed DMs, missing permissions,
// a wrong token, rate limits and injected statuses.
func (s *Server) Refusals() []Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refusals)
}

func (s *Server) note(route Route, r *refusal) {
	list := &s.refusals
	if r.violation {
		list = &s.violations
	}
	if len(*list) < 1000 {
		*list = append(*list, Refusal{Route: route, Status: r.status, Code: r.code, Detail: r.message + r.detail})
	}
	if r.status == 429 {
		s.stats.RateLimited++
	}
}

type refusal struct {
	status    int
	code      int
	message   string
	detail    string
	fault     string // the code of the detail
	violation bool
	limit     *limited
}

func scenario(status, code int, message string) *refusal {
	return &refusal{status: status, code: code, message: message}
}

func violation(status, code int, message string) *refusal {
	return &refusal{status: status, code: code, message: message, violation: true}
}

func invalidForm(format string, args ...any) *refusal {
	r := violation(400, 50035, "Invalid Form Body")
	r.detail = ": " + fmt.Sprintf(format, args...)
	return r
}

var (
	unauthorized       = scenario(401, 0, "401: Unauthorized")
	serviceUnavailable = scenario(503, 0, "503: Service Unavailable")
	unknownChannel     = scenario(404, 10003, "Unknown Channel")
	unknownGuild       = scenario(404, 10004, "Unknown Guild")
	unknownMessage     = scenario(404, 10008, "Unknown Message")
	missingAccess      = scenario(403, 50001, "Missing Access")
	cannotDM           = scenario(403, 50007, "Cannot send messages to this user")
	missingPermissions = scenario(403, 50013, "Missing Permissions")
	threadArchived     = scenario(400, 50083, "Thread is archived")
	noMutualGuilds     = scenario(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
	cannotReply        = scenario(403, 160002, "Cannot reply without permission to read message history")
	quarantined        = scenario(403, 20026, "The bot has been flagged as a spammer")
	keepEntryPoint     = scenario(400, 50240, "The Entry Point command cannot be removed in a bulk update")
	wrongChannelType   = scenario(400, 50024, "Cannot execute action on this channel type")
	tooManyThreads     = scenario(400, 160006, "Maximum number of active threads reached")
	threadExists       = scenario(400, 160004, "A thread has already been created for this message")
	answerNotEditable  = scenario(403, 50005, "Cannot edit a message authored by another user")
	unknownEmoji       = scenario(404, 10014, "Unknown Emoji")
	emojiNameTaken     = scenario(400, 50035, "Invalid Form Body")
	invalidEmoji       = &refusal{status: 400, code: 50035, message: "Invalid Form Body", detail: ": Invalid emoji", fault: "BUTTON_COMPONENT_INVALID_EMOJI"}
	tokenExpired       = scenario(401, 50027, "Invalid Webhook Token")
	tooManyFollowUps   = scenario(400, 40094, "This interaction has hit the maximum number of follow up messages")
	uploadInEdit       = scenario(400, 50035, "Invalid Form Body")
	threadLocked       = scenario(403, 160005, "Thread is locked")

	notFound            = violation(404, 0, "404: Not Found")
	unknownWebhook      = violation(404, 10015, "Unknown Webhook")
	unknownInteraction  = violation(404, 10062, "Unknown interaction")
	notYourApplication  = violation(403, 20012, "You are not authorized to perform this action on this application")
	tooManyCommands     = violation(400, 30032, "Maximum number of application commands reached")
	tooLarge            = violation(413, 40005, "Request entity too large")
	alreadyAcknowledged = violation(400, 40060, "Interaction has already been acknowledged.")
	notInDM             = violation(403, 50003, "Cannot execute action on a DM channel")
	notYourMessage      = violation(403, 50005, "Cannot edit a message authored by another user")
	emptyMessage        = violation(400, 50006, "Cannot send an empty message")
	invalidWebhookToken = violation(401, 50027, "Invalid Webhook Token")
	invalidRecipient    = violation(400, 50033, "Invalid Recipient(s)")
	invalidJSON         = violation(400, 50109, "The request body contains invalid JSON.")
)

func (r *refusal) wire() []byte {
	switch {
	case r.limit != nil:
		return fmt.Appendf(nil, `{"code":%d,"message":%s,"retry_after":%s,"global":%t}`,
			r.code, encode(r.message), seconds(r.limit.retryAfter), r.limit.scope == scopeGlobal)
	case r.detail != "":
		return fmt.Appendf(nil, `{"code":%d,"message":%s,"errors":{"_errors":[{"code":%q,"message":%s}]}}`,
			r.code, encode(r.message), cmp.Or(r.fault, "INVALID"), encode(r.detail[len(": "):]))
	}
	return fmt.Appendf(nil, `{"code":%d,"message":%s}`, r.code, encode(r.message))
}
