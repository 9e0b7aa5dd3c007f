when.past: "{{.Typed}} es {{.Time}} en {{.Zone}}, que ya pasó. Indica una hora posterior a `{{.Now}}`, o una espera como `2h`."
when.far:
  one: "{{.Typed}} es {{.Time}} en {{.Zone}}, a más de {{.Count}} día. Indica una hora hasta `{{.Last}}`."
  other: "{{.Typed}} es {{.Time}} en {{.Zone}}, a más de {{.Count}} días. Indica una hora hasta `{{.Last}}`."
when.either: "{{.Typed}} puede ser `{{.First}}` o `{{.Second}}`. Indica cuál."
when.no_clock: "{{.Typed}} es {{.Date}}, pero ¿a qué hora? Prueba `{{.Date}} 19:00`."
when.skipped: "En {{.Zone}} no existe {{.Time}}, por el horario de verano. Prueba `{{.Later}}`."
when.twice: "En {{.Zone}} se atrasa el reloj esa noche, así que {{.Time}} ocurre dos veces. Prueba `{{.Later}}`."
when.unreadable: "No entiendo {{.Typed}} como hora. Prueba `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` o `2h`. Las horas se leen en {{.Zone}}."
