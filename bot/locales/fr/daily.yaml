daily.button: "Énigme du jour"
daily.title: "Énigme du jour n° {{.Number}}"
daily.difficulty: "Difficulté {{.Number}} sur {{.Most}}"
daily.goal:
  one: "*Gagne en {{.Count}} coup*"
  other: "*Gagne en {{.Count}} coups*"
daily.on_track:
  one: "✅ *Bien ! Gagne maintenant en {{.Count}} coup*"
  other: "✅ *Bien ! Gagne maintenant en {{.Count}} coups*"
daily.try: "Essai {{.Number}}"
daily.slower: "*Presque !* Ça gagne aussi, mais il y a plus rapide."
daily.no_win: "*Pas tout à fait.* Après ce coup, je peux te résister."
daily.try_again: "Réessayer"
daily.solved:
  one: "🎉 *Résolue en {{.Count}} essai !*"
  other: "🎉 *Résolue en {{.Count}} essais !*"
daily.streak:
  one: "🔥 Série : {{.Count}} jour"
  other: "🔥 Série : {{.Count}} jours"
daily.next: "Prochaine énigme {{.When}}."
daily.solvers: "Résolue ici aujourd'hui par {{.Players}}"
daily.solvers_many:
  one: "Résolue ici aujourd'hui par {{.Players}} et au moins {{.Count}} autre"
  other: "Résolue ici aujourd'hui par {{.Players}} et au moins {{.Count}} autres"
daily.day_over: "Cette énigme a pris fin à minuit UTC. Voici celle du jour."
daily.unsolved: "Résous d'abord l'énigme du jour, puis tu pourras la partager."
daily.outdated: "Ce bouton était pour un tour précédent : rien n'a été joué. Voici où en est l'énigme."
daily.privacy: "Pour l'énigme du jour, je garde tes derniers essais, ta série et les serveurs où tu l'as résolue."
