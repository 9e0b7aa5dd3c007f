# Why an event's start was refused. Times are spelt as 2027-03-14 20:00, and Zone is such as Europe/Berlin. What stands in backticks is typed in English.
when.past: "{{.Typed}} is {{.Time}} in {{.Zone}}, which has passed. Give a time after `{{.Now}}`, or a wait such as `2h`."
when.far:
  one: "{{.Typed}} is {{.Time}} in {{.Zone}}, which is over {{.Count}} day away. Give a time up to `{{.Last}}`."
  other: "{{.Typed}} is {{.Time}} in {{.Zone}}, which is over {{.Count}} days away. Give a time up to `{{.Last}}`."
when.no_clock: "{{.Typed}} is {{.Date}}, but at what time? Try `{{.Date}} 19:00`."
when.skipped: "The clocks in {{.Zone}} skip {{.Time}} for daylight saving. Try `{{.Later}}`."
when.unreadable: "{{.Typed}} is not a time that I can read. Try `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` or `2h`. Times are read in {{.Zone}}."
when.two_repeats: "{{.Typed}} repeats in another way than `repeat={{.Repeat}}`. Give one or the other."
when.repeat_takes: weekly, daily, weekdays, off, or days such as mon,thu
# The question about a start that has more than one reading. A button follows for each.
when.which: "{{.Typed}} could be more than one time. Which do you mean?"
when.is_it: "By {{.Typed}}, do you mean this?"
# When is a full date and time for the reader. Clock is that time in Zone.
when.reading_told: "🗓️ {{.When}} ({{.Clock}}, {{.Zone}})"
# A button's label, such as "Fri 2027-03-12 19:00".
when.reading: "{{.Weekday}} {{.Time}}"
when.otherwise: Nothing is booked until you choose. For another time, send it again with `am`, `pm` or a full date.
when.otherwise_day: Nothing is booked until you choose. If you mean the day {{.Date}}, send it again with a time, such as `{{.Date}} 19:00`.
when.lapsed: That question has been answered, or is too old. To book another event, send your command again.
when.passed_since: That time has now passed. Choose another, or send your command again.
when.which_zone: "{{.Typed}} is not one clear time zone. Do you mean {{.Zones}}?"
# The days of the week, as short as is usual.
when.mon: Mon
when.tue: Tue
when.wed: Wed
when.thu: Thu
when.fri: Fri
when.sat: Sat
when.sun: Sun
