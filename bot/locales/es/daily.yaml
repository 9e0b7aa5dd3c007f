daily.button: "Acertijo diario"
daily.title: "Acertijo diario {{.Number}}"
daily.difficulty: "Dificultad {{.Number}} de {{.Most}}"
daily.goal:
  one: "*Gana en {{.Count}} jugada*"
  other: "*Gana en {{.Count}} jugadas*"
daily.on_track:
  one: "✅ *¡Bien! Ahora gana en {{.Count}} jugada*"
  other: "✅ *¡Bien! Ahora gana en {{.Count}} jugadas*"
daily.try: "Intento {{.Number}}"
daily.slower: "*¡Casi!* Eso también gana, pero hay un camino más rápido."
daily.no_win: "*No es esa.* Tras esa jugada, puedo frenarte."
daily.try_again: "Reintentar"
daily.solved:
  one: "🎉 *¡Resuelto en {{.Count}} intento!*"
  other: "🎉 *¡Resuelto en {{.Count}} intentos!*"
daily.streak:
  one: "🔥 Racha: {{.Count}} día"
  other: "🔥 Racha: {{.Count}} días"
daily.next: "El próximo acertijo llega {{.When}}."
daily.solvers: "Resuelto hoy aquí por: {{.Players}}"
daily.solvers_many:
  one: "Resuelto hoy aquí por: {{.Players}} y al menos {{.Count}} más"
  other: "Resuelto hoy aquí por: {{.Players}} y al menos {{.Count}} más"
daily.day_over: "Ese acertijo terminó a medianoche UTC. Aquí tienes el de hoy."
daily.unsolved: "Resuelve antes el acertijo de hoy. Luego podrás compartirlo."
daily.outdated: "Ese botón era de un turno anterior, así que no se jugó nada. Así va el acertijo."
daily.privacy: "Del acertijo diario guardo tus últimos intentos, tu racha y en qué servidores lo resolviste."
