package store

// ChannelTally counts how the decisions in one channel have gone.
type ChannelTally struct {
	Channel ChannelID `cbor:"1,keyasint"`
	// People has those who were last in a decision at its end.
	People []DecisionCount `cbor:"2,keyasint,omitempty"`
}

// DecisionCount is one person's line in a ChannelTally.
type DecisionCount struct {
	_      struct{} `cbor:",toarray"`
	Player PlayerNo
	// SatOut counts the times that they were asked and did not pick.
	Picked, Lost, SatOut int
}
