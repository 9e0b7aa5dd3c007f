recap.title: "Récap de la semaine"
recap.matches:
  one: "{{.Count}} match pour le classement"
  other: "{{.Count}} matchs pour le classement"
recap.climb: "Plus belle montée : *{{.Player}}*, +{{.Count}} de force ({{.Game}})"
recap.streak:
  one: "Plus longue série : *{{.Player}}*, {{.Count}} victoire ({{.Game}})"
  other: "Plus longue série : *{{.Player}}*, {{.Count}} victoires de suite ({{.Game}})"
recap.upset: "Surprise ({{.Game}}) : *{{.Player}}* a battu *{{.Opponent}}*, qui avait {{.Count}} de force en plus"
