arena.title: Arena
arena.explained: Join or leave at any time.
# Length is such as "30m".
arena.length: The most points in {{.Length}} win.
arena.pace: Keep an opponent waiting, and your clock gets shorter.
# When is "in 12 minutes" or "at 14:05".
arena.ends_at: "⏳ Ends {{.When}}. A match that has begun by then still scores."
arena.time_up:
  one: "⏳ Time is up. {{.Count}} match is still being played, and it scores."
  other: "⏳ Time is up. {{.Count}} matches are still being played, and they score."
arena.rules: A win is 2 points and a draw 1, if both have moved. 🔥 Two wins running double them.
arena.waiting: "Waiting for an opponent: {{.Players}}"
arena.paused: "💤 Paused: {{.Players}}"
arena.points:
  one: "{{.Count}} point"
  other: "{{.Count}} points"
# Place is a rank in the table, as a plain number.
arena.placing:
  one: "{{.Player}} is number {{.Place}} in the arena, with {{.Count}} point."
  other: "{{.Player}} is number {{.Place}} in the arena, with {{.Count}} points."
# Join is the button on the arena's own board.
arena.come_back: "💤 {{.Player}} is paused, and can press Join on the arena to play on."
