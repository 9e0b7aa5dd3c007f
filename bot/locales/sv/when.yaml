when.past: "{{.Typed}} är {{.Time}} i {{.Zone}}, vilket har passerat. Ange en tid efter `{{.Now}}`, eller en väntetid som `2h`."
when.far:
  one: "{{.Typed}} är {{.Time}} i {{.Zone}}, över {{.Count}} dag bort. Ange en tid fram till `{{.Last}}`."
  other: "{{.Typed}} är {{.Time}} i {{.Zone}}, över {{.Count}} dagar bort. Ange en tid fram till `{{.Last}}`."
when.either: "{{.Typed}} kan vara `{{.First}}` eller `{{.Second}}`. Ange vilken du menar."
when.no_clock: "{{.Typed}} är {{.Date}}, men vilken tid? Prova `{{.Date}} 19:00`."
when.skipped: "Klockan i {{.Zone}} hoppar över {{.Time}} för sommartid. Prova `{{.Later}}`."
when.twice: "Klockan i {{.Zone}} ställs tillbaka den natten, så {{.Time}} kommer två gånger. Prova `{{.Later}}`."
when.unreadable: "Jag kan inte läsa {{.Typed}} som en tid. Prova `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` eller `2h`. Tider gäller i {{.Zone}}."
