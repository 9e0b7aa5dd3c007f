arena.title: "Arena"
arena.explained: "Kom en ga wanneer je wilt."
arena.length: "Wie in {{.Length}} de meeste punten haalt, wint."
arena.ends: "⏳ Eindigt {{.When}}. Alleen partijen die dan klaar zijn, tellen."
arena.rules: "Winst is 2 punten en gelijk 1, als beiden een zet deden. 🔥 Na twee zeges op rij telt het dubbel."
arena.waiting: "Wachten op een tegenstander: {{.Players}}"
arena.paused: "💤 Pauze: {{.Players}}"
arena.points:
  one: "{{.Count}} punt"
  other: "{{.Count}} punten"
arena.placing:
  one: "{{.Player}} is nummer {{.Place}} in de arena, met {{.Count}} punt."
  other: "{{.Player}} is nummer {{.Place}} in de arena, met {{.Count}} punten."
arena.come_back: "💤 {{.Player}} heeft pauze, en kan verder met Meedoen bij de arena."
