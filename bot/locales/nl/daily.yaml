daily.button: "Dagpuzzel"
daily.title: "Dagpuzzel {{.Number}}"
daily.difficulty: "Niveau {{.Number}} van {{.Most}}"
daily.goal:
  one: "*Win in {{.Count}} zet*"
  other: "*Win in {{.Count}} zetten*"
daily.on_track:
  one: "✅ *Goed! Win nu in {{.Count}} zet*"
  other: "✅ *Goed! Win nu in {{.Count}} zetten*"
daily.try: "Poging {{.Number}}"
daily.slower: "*Bijna!* Dat wint ook, maar het kan sneller."
daily.no_win: "*Net niet.* Na die zet hou ik je tegen."
daily.try_again: "Opnieuw"
daily.solved:
  one: "🎉 *Opgelost in {{.Count}} poging!*"
  other: "🎉 *Opgelost in {{.Count}} pogingen!*"
daily.streak:
  one: "🔥 Reeks: {{.Count}} dag"
  other: "🔥 Reeks: {{.Count}} dagen"
daily.next: "De volgende puzzel komt {{.When}}."
daily.solvers: "Vandaag hier opgelost: {{.Players}}"
daily.solvers_many:
  one: "Vandaag hier opgelost: {{.Players}} en minstens {{.Count}} ander"
  other: "Vandaag hier opgelost: {{.Players}} en minstens {{.Count}} anderen"
daily.day_over: "Die puzzel sloot om middernacht UTC. Hier is die van vandaag."
daily.unsolved: "Los eerst de puzzel van vandaag op. Daarna kun je hem delen."
daily.outdated: "Die knop was voor een eerdere beurt, dus er is niets gespeeld. Zo staat de puzzel nu."
daily.privacy: "Voor de dagpuzzel bewaar ik je laatste pogingen, je reeks en op welke servers je hem oploste."
