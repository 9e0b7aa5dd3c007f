when.past: "{{.Typed}} donne {{.Time}} ({{.Zone}}), qui est passé. Donne une heure après `{{.Now}}`, ou un délai comme `2h`."
when.far:
  one: "{{.Typed}} donne {{.Time}} ({{.Zone}}), dans plus de {{.Count}} jour. Donne une heure jusqu'à `{{.Last}}`."
  other: "{{.Typed}} donne {{.Time}} ({{.Zone}}), dans plus de {{.Count}} jours. Donne une heure jusqu'à `{{.Last}}`."
when.either: "{{.Typed}} peut être `{{.First}}` ou `{{.Second}}`. Précise."
when.no_clock: "{{.Typed}} donne le {{.Date}}, mais à quelle heure ? Essaie `{{.Date}} 19:00`."
when.skipped: "Dans le fuseau {{.Zone}}, le passage à l'heure d'été saute {{.Time}}. Essaie `{{.Later}}`."
when.twice: "Dans le fuseau {{.Zone}}, l'heure recule cette nuit-là : {{.Time}} arrive deux fois. Essaie `{{.Later}}`."
when.unreadable: "Je ne sais pas lire l'heure {{.Typed}}. Essaie `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` ou `2h`. Fuseau : {{.Zone}}."
