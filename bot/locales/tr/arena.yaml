arena.title: "Arena"
arena.explained: "İstediğin an katıl ya da ayrıl."
arena.length: "{{.Length}} içinde en çok puanı toplayan kazanır."
arena.ends: "⏳ Bitiş: {{.When}}. Yalnızca o ana kadar biten maçlar puan getirir."
arena.rules: "İki taraf da oynadıysa galibiyet 2, beraberlik 1 puan. 🔥 Üst üste iki galibiyet puanları ikiye katlar."
arena.waiting: "Rakip bekleyen: {{.Players}}"
arena.paused: "💤 Molada: {{.Players}}"
arena.points:
  one: "{{.Count}} puan"
  other: "{{.Count}} puan"
arena.placing:
  one: "{{.Player}}, {{.Count}} puanla arenada {{.Place}} numara."
  other: "{{.Player}}, {{.Count}} puanla arenada {{.Place}} numara."
arena.come_back: "💤 {{.Player}} molada; arenada Katıl'a basıp devam edebilir."
