arena.title: "Arena"
arena.explained: "Komm und geh, wann du willst."
arena.length: "Wer in {{.Length}} am meisten punktet, gewinnt."
arena.ends: "⏳ Endet {{.When}}. Nur bis dahin beendete Matches zählen."
arena.rules: "Ein Sieg gibt 2 Punkte, ein Remis 1, wenn beide gezogen haben. 🔥 Zwei Siege in Folge verdoppeln das."
arena.waiting: "Warten auf Gegner: {{.Players}}"
arena.paused: "💤 Pause: {{.Players}}"
arena.points:
  one: "{{.Count}} Punkt"
  other: "{{.Count}} Punkte"
arena.placing:
  one: "{{.Player}}: Arena-Platz {{.Place}}, {{.Count}} Punkt."
  other: "{{.Player}}: Arena-Platz {{.Place}}, {{.Count}} Punkte."
arena.come_back: "💤 {{.Player}} pausiert und kann in der Arena mit „Mitmachen“ weiterspielen."
