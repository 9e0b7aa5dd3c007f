arena.title: "Arène"
arena.explained: "Entre et sors quand tu veux."
arena.length: "Le meilleur score en {{.Length}} gagne."
arena.ends: "⏳ Fin {{.When}}. Seuls les matchs finis d'ici là comptent."
arena.rules: "Victoire 2 points, nul 1, si les deux ont joué. 🔥 Après deux victoires de suite, c'est doublé."
arena.waiting: "En attente d'adversaire : {{.Players}}"
arena.paused: "💤 En pause : {{.Players}}"
arena.points:
  one: "{{.Count}} point"
  other: "{{.Count}} points"
arena.placing:
  one: "{{.Player}} est n° {{.Place}} de l'arène, avec {{.Count}} point."
  other: "{{.Player}} est n° {{.Place}} de l'arène, avec {{.Count}} points."
arena.come_back: "💤 {{.Player}} est en pause, et peut appuyer sur Rejoindre dans l'arène pour reprendre."
