package gateway

import (
	"encoding/json"
	"runtime"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

const (
	intentGuilds         = 1 << 0
	intentDirectMessages = 1 << 12
)

type incoming struct {
	Op       opcode          `json:"op"`
	Type     string          `json:"t"`
	Sequence int64           `json:"s"`
	Data     json.RawMessage `json:"d"`
}

type outgoing struct {
	Op   opcode `json:"op"`
	Data any    `json:"d"`
}

type hello struct {
	HeartbeatMillis int `json:"heartbeat_interval"`
}

type identify struct {
	Token      string     `json:"token"`
	Properties properties `json:"properties"`
	Shard      [2]int     `json:"shard"`
	Intents    int        `json:"intents"`
}

type properties struct {
	OS      string `json:"os"`
	Browser string `json:"browser"`
	Device  string `json:"device"`
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

// handshake is the answer to Hello. A connection sends one, and then only heartbeats.
func (s *shard) handshake() outgoing {
	if s.session.id != "" {
		return outgoing{opResume, resume{s.config.Token, s.session.id, s.session.sequence}}
	}
	return outgoing{opIdentify, identify{
		Token:      s.config.Token,
		Properties: properties{OS: runtime.GOOS, Browser: "Handplay", Device: "Handplay"},
		Shard:      [2]int{s.id, s.count},
		Intents:    intentGuilds | intentDirectMessages,
	}}
}
