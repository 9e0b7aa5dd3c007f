package refusal

// Refusals of a choice from a menu, or of a form.
const (
	UnknownChoice Code = "menu.unknown_choice"
	FormTooLate   Code = "menu.form_too_late"
)
