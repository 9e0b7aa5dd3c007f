# Menus and forms.
menu.unknown_choice: That choice is not on offer, so nothing has changed.
menu.form_too_late: That took too long to open. Please press it again.
menu.form_kept: Nothing has changed yet, and what you entered is kept.
menu.correct: Correct it
menu.rule: "{{.Label}}: {{.Value}}"
menu.rule_now: "Now: *{{.Value}}*"
menu.choose: Choose
menu.type_other: Type another
menu.takes: "Takes {{.Allowed}}."
