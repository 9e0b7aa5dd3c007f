when.past: "{{.Typed}} ist {{.Time}} in {{.Zone}} und schon vorbei. Nenne eine Zeit nach `{{.Now}}` oder eine Wartezeit wie `2h`."
when.far:
  one: "{{.Typed}} ist {{.Time}} in {{.Zone}}, also in mehr als {{.Count}} Tag. Nenne eine Zeit bis `{{.Last}}`."
  other: "{{.Typed}} ist {{.Time}} in {{.Zone}}, also in mehr als {{.Count}} Tagen. Nenne eine Zeit bis `{{.Last}}`."
when.either: "{{.Typed}} kann `{{.First}}` oder `{{.Second}}` sein. Gib an, was du meinst."
when.no_clock: "{{.Typed}} ist {{.Date}}, aber um wie viel Uhr? Probier `{{.Date}} 19:00`."
when.skipped: "In {{.Zone}} fällt {{.Time}} wegen der Sommerzeit aus. Probier `{{.Later}}`."
when.twice: "In {{.Zone}} wird die Uhr in der Nacht zurückgestellt, {{.Time}} gibt es also zweimal. Probier `{{.Later}}`."
when.unreadable: "{{.Typed}} kann ich nicht als Zeit lesen. Probier `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` oder `2h`. Es gilt die Zeitzone {{.Zone}}."
