arena.title: "Arena"
arena.explained: "Entra o sal cuando quieras."
arena.length: "Gana quien sume más puntos en {{.Length}}."
arena.ends: "⏳ Termina {{.When}}. Solo puntúan las partidas ya acabadas."
arena.rules: "Ganar da 2 puntos y empatar 1, si ambos jugaron. 🔥 Dos victorias seguidas los duplican."
arena.waiting: "Esperando rival: {{.Players}}"
arena.paused: "💤 En pausa: {{.Players}}"
arena.points:
  one: "{{.Count}} punto"
  other: "{{.Count}} puntos"
arena.placing:
  one: "{{.Player}}: puesto {{.Place}} de la arena, {{.Count}} punto."
  other: "{{.Player}}: puesto {{.Place}} de la arena, {{.Count}} puntos."
arena.come_back: "💤 {{.Player}} está en pausa, y puede pulsar Unirse en la arena para seguir."
