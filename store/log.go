package store

// LogAction is something that an admin did.
type LogAction string

// What the log records.
const (
	DidSet        LogAction = "set"
	DidReset      LogAction = "reset"
	DidAllow      LogAction = "allow"
	DidDisallow   LogAction = "disallow"
	DidAllowAll   LogAction = "allow-all"
	DidEnd        LogAction = "end"
	DidVoid       LogAction = "void"
	DidVoidPlayer LogAction = "void-player"
	DidRemove     LogAction = "remove"
	DidRelist     LogAction = "relist"
	DidSeason     LogAction = "season"
	DidExport     LogAction = "export"
	DidBan        LogAction = "ban"
	DidUnban      LogAction = "unban"
	DidAppoint    LogAction = "appoint"
	DidDismiss    LogAction = "dismiss"
	// RemovalLapsed is no admin's doing: Player came to rank above Admin, the moderator who had removed them.
	RemovalLapsed LogAction = "removal-lapsed"
)

// LogEntry records an admin's action. Its key is Server and Seq.
type LogEntry struct {
	Server ServerKey `cbor:"1,keyasint"`
	Seq    ID        `cbor:"2,keyasint"`
	At     Time      `cbor:"3,keyasint"`
	Admin  PlayerNo  `cbor:"4,keyasint"`
	Action LogAction `cbor:"5,keyasint"`
	// What it was done to, as far as each applies.
	Game    GameID    `cbor:"6,keyasint,omitempty"`
	Rule    string    `cbor:"7,keyasint,omitempty"`
	Value   string    `cbor:"8,keyasint,omitempty"`
	Subject ID        `cbor:"9,keyasint,omitempty"`
	Player  PlayerNo  `cbor:"10,keyasint,omitempty"`
	Channel ChannelID `cbor:"11,keyasint,omitempty"`
}
