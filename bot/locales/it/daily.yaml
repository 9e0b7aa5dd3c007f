daily.button: "Enigma di oggi"
daily.title: "Enigma del giorno n. {{.Number}}"
daily.difficulty: "Difficoltà {{.Number}} su {{.Most}}"
daily.goal:
  one: "*Vinci in {{.Count}} mossa*"
  other: "*Vinci in {{.Count}} mosse*"
daily.on_track:
  one: "✅ *Bene! Ora vinci in {{.Count}} mossa*"
  other: "✅ *Bene! Ora vinci in {{.Count}} mosse*"
daily.try: "Tentativo {{.Number}}"
daily.slower: "*Quasi!* Vinci anche così, ma c'è una via più rapida."
daily.no_win: "*Non proprio.* Dopo quella mossa riesco a fermarti."
daily.try_again: "Riprova"
daily.solved:
  one: "🎉 *Risolto in {{.Count}} tentativo!*"
  other: "🎉 *Risolto in {{.Count}} tentativi!*"
daily.streak:
  one: "🔥 Serie: {{.Count}} giorno"
  other: "🔥 Serie: {{.Count}} giorni"
daily.next: "Il prossimo enigma arriva {{.When}}."
daily.solvers: "Risolto qui oggi da: {{.Players}}"
daily.solvers_many:
  one: "Risolto qui oggi da: {{.Players}} e almeno {{.Count}} altro"
  other: "Risolto qui oggi da: {{.Players}} e almeno altri {{.Count}}"
daily.day_over: "Quell'enigma è scaduto a mezzanotte UTC. Ecco quello di oggi."
daily.unsolved: "Prima risolvi l'enigma di oggi. Poi potrai condividerlo."
daily.outdated: "Quel pulsante era di un turno precedente, quindi non ho giocato nulla. Ecco l'enigma ora."
daily.privacy: "Per l'enigma del giorno salvo i tuoi ultimi tentativi, la tua serie e su quali server l'hai risolto."
