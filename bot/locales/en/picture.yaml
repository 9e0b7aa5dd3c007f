# Words in pictures, and their descriptions. What the font cannot draw is drawn in English.
picture.title_sentence: "{{.Title}}."
picture.beats_nothing: "{{.Move}} beats nothing."
picture.beats: "{{.Move}} beats {{.Moves}}."
picture.trend_first: after 1 match
picture.trend_up: up {{.Change}} from {{.Start}}
picture.trend_down: down {{.Change}} from {{.Start}}
picture.trend_flat: unchanged
picture.trend_back: back where it began
picture.summary:
  one: "Last {{.Count}} match: now {{.Rating}}, {{.Trend}}."
  other: "Last {{.Count}} matches: now {{.Rating}}, {{.Trend}}."
picture.ratings: "Highest {{.High}}, lowest {{.Low}}. Oldest first: {{.Ratings}}."
picture.summary_first: Now {{.Rating}}, {{.Trend}}.
picture.better: better for you
picture.worse: worse for you
picture.even: even
picture.history: Match by match
picture.last:
  one: last {{.Count}} match
  other: last {{.Count}} matches
picture.latest: latest
picture.numbered: "{{.Label}} is {{.Name}}"
picture.chances: "{{.Name}}'s winning chances"
picture.course: "{{.Title}}: {{.Chances}}."
picture.start: start
picture.turn: "{{.Turn}}"
picture.game: game {{.Number}}
picture.start_of_game: game {{.Number}}, start
picture.turn_of_game: game {{.Number}}, {{.Turn}}
picture.ahead: "{{.Name}} ahead"
picture.still_in: Still in
picture.nobody_left: Nobody is left.
picture.bye: "no match"
picture.round: "{{.Round}}: {{.Pairings}}."
