recap.title: "Итоги недели"
recap.matches:
  one: "{{.Count}} рейтинговый матч"
  few: "{{.Count}} рейтинговых матча"
  many: "{{.Count}} рейтинговых матчей"
  other: "{{.Count}} рейтинговых матчей"
recap.climb: "Главный взлёт: *{{.Player}}*, +{{.Count}} к рейтингу ({{.Game}})"
recap.streak:
  one: "Лучшая серия: *{{.Player}}*, {{.Count}} победа подряд ({{.Game}})"
  few: "Лучшая серия: *{{.Player}}*, {{.Count}} победы подряд ({{.Game}})"
  many: "Лучшая серия: *{{.Player}}*, {{.Count}} побед подряд ({{.Game}})"
  other: "Лучшая серия: *{{.Player}}*, {{.Count}} побед подряд ({{.Game}})"
recap.upset: "Сенсация ({{.Game}}): *{{.Player}}* побеждает игрока *{{.Opponent}}*, чей рейтинг был выше на {{.Count}}"
