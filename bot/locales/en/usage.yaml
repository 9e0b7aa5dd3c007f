usage.unknown_choice: "{{.Typed}} is not a value for `{{.Option}}`. {{.Advice}}"
usage.choices_near: Did you mean `{{.Near}}`? Use {{.Choices}}.
usage.choices: Use {{.Choices}}.
usage.not_a_mention: "{{.Typed}} names nobody. Type @ and pick the person from the list."
usage.extra_word: I did not expect {{.Typed}}. Use `{{.Usage}}`.
usage.other_root: "{{.Typed}} is not a /{{.Root}} command. Use `{{.Usage}}`."
usage.unknown_command: There is no command {{.Typed}}. {{.Advice}}
usage.missing: The {{.Option}} is missing. For example, `{{.Example}}`.
usage.one_person: Name just one person, as in `{{.Example}}`.
usage.form: The form is `{{.Usage}}`.
usage.form_people: To name a person, type @ and pick them.
usage.form_rules: Rules are written like `best_of=3`.
usage.form_choices: "`{{.Option}}` is {{.Choices}}."
usage.wrong_scope: "`{{.Rule}}` is set for `{{.Scope}}`, as in `/hands-admin set {{.Scope}} {{.Rule}} {{.Value}}`."
usage.teams: There are no teams, as everyone plays for themselves. To play them all at once, leave out {{.Typed}}.
usage.not_for_decide: "A decision cannot change `{{.Rule}}`. It takes {{.Rules}}."
usage.unclear_ending: "Is {{.Typed}} what you want to play, or part of your text? To play it, type it first. To keep it in the text, put the text in quotation marks."
