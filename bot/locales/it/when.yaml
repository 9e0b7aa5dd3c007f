when.past: "{{.Typed}} è {{.Time}} in {{.Zone}}, che è già passato. Indica un orario dopo `{{.Now}}`, o un'attesa come `2h`."
when.far:
  one: "{{.Typed}} è {{.Time}} in {{.Zone}}, tra più di {{.Count}} giorno. Indica un orario entro `{{.Last}}`."
  other: "{{.Typed}} è {{.Time}} in {{.Zone}}, tra più di {{.Count}} giorni. Indica un orario entro `{{.Last}}`."
when.either: "{{.Typed}} può essere `{{.First}}` o `{{.Second}}`. Indica quale."
when.no_clock: "{{.Typed}} è {{.Date}}, ma a che ora? Prova `{{.Date}} 19:00`."
when.skipped: "Gli orologi in {{.Zone}} saltano {{.Time}} per l'ora legale. Prova `{{.Later}}`."
when.twice: "Quella notte gli orologi in {{.Zone}} tornano indietro, quindi {{.Time}} capita due volte. Prova `{{.Later}}`."
when.unreadable: "Non capisco {{.Typed}} come orario. Prova `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` o `2h`. Gli orari valgono in {{.Zone}}."
