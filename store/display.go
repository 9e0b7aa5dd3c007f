package store

// Slot is one of the messages of a match or an event. A slot above zero is that seat's DM.
type Slot int

// The slots that belong to no seat.
const (
	BoardSlot Slot = 0
	PingSlot  Slot = -1
)

// OldDMSlot is the slot of the OldDM of the seat whose DM is in this one.
func (s Slot) OldDMSlot() Slot { return PingSlot - s }

// Seat returns the seat whose DM or OldDM is in the slot, or zero.
func (s Slot) Seat() int {
	if s < PingSlot {
		return int(PingSlot - s)
	}
	return max(0, int(s))
}

// Behind reports whether the message has yet to show its latest version.
func (d *TrackedMessage) Behind() bool { return d.Shown < d.Want }

// Settle stops any attempt to bring the message up to date.
func (d *TrackedMessage) Settle() {
	d.Shown, d.LeaseHolder, d.NotBefore, d.Failures, d.Queued = d.Want, "", 0, 0, 0
}

// Touch leaves one of the venue's messages behind, for delivery to bring up to date.
func (v *Contest) Touch(d *TrackedMessage) {
	v.Version++
	d.Want = v.Version
}

// TouchBoard leaves the board behind.
func (v *Contest) TouchBoard() { v.Touch(&v.Board) }
