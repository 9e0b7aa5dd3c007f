# Why an event's start was refused. Times are spelt as 2027-03-14 20:00, and Zone is such as Europe/Berlin. What stands in backticks is typed in English.
when.past: "{{.Typed}} is {{.Time}} in {{.Zone}}, which has passed. Give a time after `{{.Now}}`, or a wait such as `2h`."
when.far:
  one: "{{.Typed}} is {{.Time}} in {{.Zone}}, which is over {{.Count}} day away. Give a time up to `{{.Last}}`."
  other: "{{.Typed}} is {{.Time}} in {{.Zone}}, which is over {{.Count}} days away. Give a time up to `{{.Last}}`."
when.either: "{{.Typed}} could be `{{.First}}` or `{{.Second}}`. Give the one that you mean."
when.no_clock: "{{.Typed}} is {{.Date}}, but at what time? Try `{{.Date}} 19:00`."
when.skipped: "The clocks in {{.Zone}} skip {{.Time}} for daylight saving. Try `{{.Later}}`."
when.twice: "The clocks in {{.Zone}} go back that night, so {{.Time}} comes twice. Try `{{.Later}}`."
when.unreadable: "{{.Typed}} is not a time that I can read. Try `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` or `2h`. Times are read in {{.Zone}}."
