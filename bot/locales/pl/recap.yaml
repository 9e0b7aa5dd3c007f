recap.title: "Podsumowanie tygodnia"
recap.matches:
  one: "{{.Count}} mecz rankingowy"
  few: "{{.Count}} mecze rankingowe"
  many: "{{.Count}} meczów rankingowych"
  other: "{{.Count}} meczów rankingowych"
recap.climb: "Największy skok: *{{.Player}}*, siła +{{.Count}} ({{.Game}})"
recap.streak:
  one: "Najdłuższa seria: *{{.Player}}*, {{.Count}} z rzędu ({{.Game}})"
  few: "Najdłuższa seria: *{{.Player}}*, {{.Count}} z rzędu ({{.Game}})"
  many: "Najdłuższa seria: *{{.Player}}*, {{.Count}} z rzędu ({{.Game}})"
  other: "Najdłuższa seria: *{{.Player}}*, {{.Count}} z rzędu ({{.Game}})"
recap.upset: "Niespodzianka ({{.Game}}): wygrywa *{{.Player}}*, choć *{{.Opponent}}* ma siłę wyższą o {{.Count}}"
