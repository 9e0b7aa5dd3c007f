package refusal

// Reasons about scheduling and managing an event.
const (
	LengthNeedsArena Code = "hosting.length_needs_arena"
	RepeatNeedsStart Code = "hosting.repeat_needs_start"
	NoEventNames     Code = "hosting.no_names"
	Barred           Code = "hosting.barred"
	HostPlays        Code = "hosting.host_plays"
	NoLongerIn       Code = "hosting.no_longer_in"
	HandsFull        Code = "hosting.hands_full"
	NoEvents         Code = "hosting.no_events"
)
