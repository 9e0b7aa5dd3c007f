arena.title: "Arena"
arena.explained: "Entre ou saia quando quiser."
arena.length: "Vence quem fizer mais pontos em {{.Length}}."
arena.ends: "⏳ Termina {{.When}}. Só pontuam as partidas concluídas até lá."
arena.rules: "Vitória vale 2 pontos e empate 1, se ambos jogaram. 🔥 Duas vitórias seguidas dobram os pontos."
arena.waiting: "Esperando rival: {{.Players}}"
arena.paused: "💤 Em pausa: {{.Players}}"
arena.points:
  one: "{{.Count}} ponto"
  other: "{{.Count}} pontos"
arena.placing:
  one: "{{.Player}} está em {{.Place}}º na arena, com {{.Count}} ponto."
  other: "{{.Player}} está em {{.Place}}º na arena, com {{.Count}} pontos."
arena.come_back: "💤 {{.Player}} está em pausa e pode tocar em Entrar na arena para seguir."
