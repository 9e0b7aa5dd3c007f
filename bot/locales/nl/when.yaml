when.past: "{{.Typed}} is {{.Time}} in {{.Zone}}, en dat is al geweest. Geef een tijd na `{{.Now}}`, of een wachttijd zoals `2h`."
when.far:
  one: "{{.Typed}} is {{.Time}} in {{.Zone}}, over meer dan {{.Count}} dag. Geef een tijd tot `{{.Last}}`."
  other: "{{.Typed}} is {{.Time}} in {{.Zone}}, over meer dan {{.Count}} dagen. Geef een tijd tot `{{.Last}}`."
when.either: "{{.Typed}} kan `{{.First}}` of `{{.Second}}` zijn. Geef aan welke je bedoelt."
when.no_clock: "{{.Typed}} is {{.Date}}, maar hoe laat? Probeer `{{.Date}} 19:00`."
when.skipped: "De klok in {{.Zone}} slaat {{.Time}} over door de zomertijd. Probeer `{{.Later}}`."
when.twice: "De klok in {{.Zone}} gaat die nacht terug, dus {{.Time}} komt twee keer voor. Probeer `{{.Later}}`."
when.unreadable: "{{.Typed}} kan ik niet als tijd lezen. Probeer `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` of `2h`. Tijden gelden in {{.Zone}}."
