when.past: "{{.Typed}} é {{.Time}} em {{.Zone}}, que já passou. Informe um horário após `{{.Now}}`, ou uma espera como `2h`."
when.far:
  one: "{{.Typed}} é {{.Time}} em {{.Zone}}, daqui a mais de {{.Count}} dia. Informe um horário até `{{.Last}}`."
  other: "{{.Typed}} é {{.Time}} em {{.Zone}}, daqui a mais de {{.Count}} dias. Informe um horário até `{{.Last}}`."
when.either: "{{.Typed}} pode ser `{{.First}}` ou `{{.Second}}`. Informe qual."
when.no_clock: "{{.Typed}} é {{.Date}}, mas a que horas? Tente `{{.Date}} 19:00`."
when.skipped: "Os relógios em {{.Zone}} pulam {{.Time}} pelo horário de verão. Tente `{{.Later}}`."
when.twice: "Os relógios em {{.Zone}} voltam nessa noite, então {{.Time}} ocorre duas vezes. Tente `{{.Later}}`."
when.unreadable: "Não entendi {{.Typed}} como horário. Tente `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` ou `2h`. Os horários valem em {{.Zone}}."
