recap.title: "Підсумки тижня"
recap.matches:
  one: "{{.Count}} рейтинговий матч"
  few: "{{.Count}} рейтингові матчі"
  many: "{{.Count}} рейтингових матчів"
  other: "{{.Count}} рейтингових матчів"
recap.climb: "Найбільший злет: *{{.Player}}*, +{{.Count}} до сили ({{.Game}})"
recap.streak:
  one: "Найдовша серія: *{{.Player}}*, {{.Count}} поспіль ({{.Game}})"
  few: "Найдовша серія: *{{.Player}}*, {{.Count}} поспіль ({{.Game}})"
  many: "Найдовша серія: *{{.Player}}*, {{.Count}} поспіль ({{.Game}})"
  other: "Найдовша серія: *{{.Player}}*, {{.Count}} поспіль ({{.Game}})"
recap.upset: "Сенсація ({{.Game}}): перемагає *{{.Player}}*, хоча *{{.Opponent}}* має на {{.Count}} більше сили"
