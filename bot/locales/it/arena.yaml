arena.title: "Arena"
arena.explained: "Entra o esci quando vuoi."
arena.length: "Vince chi fa più punti in {{.Length}}."
arena.ends: "⏳ Finisce {{.When}}. Contano solo le partite già concluse."
arena.rules: "La vittoria vale 2 punti e il pari 1, se entrambi hanno mosso. 🔥 Due vittorie di fila li raddoppiano."
arena.waiting: "In attesa di un avversario: {{.Players}}"
arena.paused: "💤 In pausa: {{.Players}}"
arena.points:
  one: "{{.Count}} punto"
  other: "{{.Count}} punti"
arena.placing:
  one: "{{.Player}} è al posto n. {{.Place}} nell'arena, con {{.Count}} punto."
  other: "{{.Player}} è al posto n. {{.Place}} nell'arena, con {{.Count}} punti."
arena.come_back: "💤 {{.Player}} è in pausa, e può premere Entra sull'arena per continuare."
