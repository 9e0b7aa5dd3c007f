when.past: "{{.Typed}}, {{.Zone}} saatiyle {{.Time}} demek; o da geçti. `{{.Now}}` sonrası bir zaman ya da `2h` gibi bir süre yaz."
when.far:
  one: "{{.Typed}}, {{.Zone}} saatiyle {{.Time}} demek; buna {{.Count}} günden fazla var. En geç `{{.Last}}` olabilir."
  other: "{{.Typed}}, {{.Zone}} saatiyle {{.Time}} demek; buna {{.Count}} günden fazla var. En geç `{{.Last}}` olabilir."
when.either: "{{.Typed}}, `{{.First}}` ya da `{{.Second}}` olabilir. Kastettiğini yaz."
when.no_clock: "{{.Typed}}, {{.Date}} demek ama saat kaçta? Şunu dene: `{{.Date}} 19:00`"
when.skipped: "{{.Zone}} diliminde yaz saati nedeniyle {{.Time}} atlanıyor. Şunu dene: `{{.Later}}`"
when.twice: "{{.Zone}} diliminde o gece saatler geri alınıyor, {{.Time}} iki kez yaşanıyor. Şunu dene: `{{.Later}}`"
when.unreadable: "{{.Typed}} anlayabildiğim bir zaman değil. `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` ya da `2h` dene. Saat dilimi: {{.Zone}}."
