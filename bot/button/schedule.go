package button

// Actions about when things start.
const (
	// PickStart answers the question of draft ID with its reading N.
	PickStart Action = "when"
	// Follow and Unfollow start and stop the reminders of the repeating event whose series is ID.
	Follow   Action = "follow"
	Unfollow Action = "unfollow"
	// Again holds the decision with result ID once more.
	Again Action = "again"
	// SetZone makes Arg the server's time zone.
	SetZone Action = "zone"
)

// StepEdit opens the form that changes an event. The form has the same id as the button.
const StepEdit Step = "edit"
