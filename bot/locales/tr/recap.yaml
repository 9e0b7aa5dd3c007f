recap.title: "Haftalık özet"
recap.matches:
  one: "{{.Count}} sıralama maçı"
  other: "{{.Count}} sıralama maçı"
recap.climb: "En büyük yükseliş: *{{.Player}}*, {{.Game}} gücünde +{{.Count}}"
recap.streak:
  one: "En uzun seri: *{{.Player}}*, {{.Game}} oyununda üst üste {{.Count}} galibiyet"
  other: "En uzun seri: *{{.Player}}*, {{.Game}} oyununda üst üste {{.Count}} galibiyet"
recap.upset: "{{.Game}} sürprizi: *{{.Player}}*, gücü {{.Count}} fazla olan *{{.Opponent}}* karşısında kazandı"
