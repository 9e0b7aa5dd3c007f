daily.button: "Enigma do dia"
daily.title: "Enigma diário nº {{.Number}}"
daily.difficulty: "Dificuldade {{.Number}} de {{.Most}}"
daily.goal:
  one: "*Vença em {{.Count}} jogada*"
  other: "*Vença em {{.Count}} jogadas*"
daily.on_track:
  one: "✅ *Boa! Agora vença em {{.Count}} jogada*"
  other: "✅ *Boa! Agora vença em {{.Count}} jogadas*"
daily.try: "Tentativa {{.Number}}"
daily.slower: "*Quase!* Isso também vence, mas há um jeito mais rápido."
daily.no_win: "*Não foi dessa vez.* Depois dessa jogada, consigo me defender."
daily.try_again: "Tentar de novo"
daily.solved:
  one: "🎉 *Resolvido em {{.Count}} tentativa!*"
  other: "🎉 *Resolvido em {{.Count}} tentativas!*"
daily.streak:
  one: "🔥 Sequência: {{.Count}} dia"
  other: "🔥 Sequência: {{.Count}} dias"
daily.next: "O próximo enigma sai {{.When}}."
daily.solvers: "Quem resolveu aqui hoje: {{.Players}}"
daily.solvers_many:
  one: "Quem resolveu aqui hoje: {{.Players}} e pelo menos mais {{.Count}}"
  other: "Quem resolveu aqui hoje: {{.Players}} e pelo menos mais {{.Count}}"
daily.day_over: "Esse enigma acabou à meia-noite UTC. Aqui está o de hoje."
daily.unsolved: "Resolva o enigma de hoje primeiro. Depois dá para compartilhar."
daily.outdated: "Esse botão era de um turno anterior, então nada foi jogado. O enigma está assim."
daily.privacy: "Do enigma, guardo suas últimas tentativas, sua sequência e os servidores onde o resolveu."
