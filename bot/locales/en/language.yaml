language.title: Language
language.name: "{{.Name}}"
language.auto: Automatic
language.follows_client: Your language *follows your app*.
language.chosen: "Your language is *{{.Name}}*."
language.model_translated: All but English are model-translated, and have had no native review.
language.corrections: "Send a correction: {{.Address}}"
language.tell_admin: To send a correction, tell an admin, who can reach whoever runs me.
