daily.button: "Dagens pussel"
daily.title: "Dagens pussel {{.Number}}"
daily.difficulty: "Svårighet {{.Number}} av {{.Most}}"
daily.goal:
  one: "*Vinn på {{.Count}} drag*"
  other: "*Vinn på {{.Count}} drag*"
daily.on_track:
  one: "✅ *Bra! Vinn nu på {{.Count}} drag*"
  other: "✅ *Bra! Vinn nu på {{.Count}} drag*"
daily.try: "Försök {{.Number}}"
daily.slower: "*Nära!* Det vinner också, men det finns en snabbare väg."
daily.no_win: "*Inte riktigt.* Efter det draget kan jag stå emot."
daily.try_again: "Försök igen"
daily.solved:
  one: "🎉 *Löst på {{.Count}} försök!*"
  other: "🎉 *Löst på {{.Count}} försök!*"
daily.streak:
  one: "🔥 Svit: {{.Count}} dag"
  other: "🔥 Svit: {{.Count}} dagar"
daily.next: "Nästa pussel kommer {{.When}}."
daily.solvers: "Löst här i dag av {{.Players}}"
daily.solvers_many:
  one: "Löst här i dag av {{.Players}} och minst {{.Count}} till"
  other: "Löst här i dag av {{.Players}} och minst {{.Count}} till"
daily.day_over: "Det pusslet tog slut vid midnatt UTC. Här är dagens."
daily.unsolved: "Lös dagens pussel först. Sedan kan du dela det."
daily.outdated: "Knappen gällde en tidigare tur, så inget spelades. Så här ser pusslet ut nu."
daily.privacy: "För dagens pussel sparar jag dina senaste försök, din svit och på vilka servrar du löste det."
