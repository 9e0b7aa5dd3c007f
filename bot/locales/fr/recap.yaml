recap.title: "Récap de la semaine"
recap.matches:
  one: "{{.Count}} match classé"
  other: "{{.Count}} matchs classés"
recap.climb: "Plus belle montée : *{{.Player}}*, +{{.Count}} ({{.Game}})"
recap.streak:
  one: "Plus longue série : *{{.Player}}*, {{.Count}} victoire ({{.Game}})"
  other: "Plus longue série : *{{.Player}}*, {{.Count}} victoires de suite ({{.Game}})"
recap.upset: "Exploit ({{.Game}}) : *{{.Player}}* a battu *{{.Opponent}}*, qui avait {{.Count}} de force en plus"
