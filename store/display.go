package store

// Slot is one of the messages of a match or an event. A slot above zero is that seat's DM.
type Slot int

// The slots that belong to no seat.
const (
	BoardSlot Slot = 0
	PingSlot  Slot = -1
)

// Behind reports whether the message has yet to show its latest version.
func (d *Display) Behind() bool { return d.Shown < d.Want }

// Settle stops any attempt to bring the message up to date.
func (d *Display) Settle() { d.Shown, d.Claimant, d.NotBefore, d.Failures = d.Want, "", 0, 0 }

// Touch leaves one of the venue's messages behind, for delivery to bring up to date.
func (v *Venue) Touch(d *Display) {
	v.Version++
	d.Want = v.Version
}

// TouchBoard leaves the board behind.
func (v *Venue) TouchBoard() { v.Touch(&v.Board) }
