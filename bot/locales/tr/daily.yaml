daily.button: "Günün bulmacası"
daily.title: "Günün bulmacası {{.Number}}"
daily.difficulty: "Zorluk {{.Number}}/{{.Most}}"
daily.goal:
  one: "*{{.Count}} hamlede kazan*"
  other: "*{{.Count}} hamlede kazan*"
daily.on_track:
  one: "✅ *Güzel! Şimdi {{.Count}} hamlede kazan*"
  other: "✅ *Güzel! Şimdi {{.Count}} hamlede kazan*"
daily.try: "Deneme {{.Number}}"
daily.slower: "*Yaklaştın!* Bu da kazandırır ama daha hızlı bir yol var."
daily.no_win: "*Olmadı.* O hamleden sonra beni yenemezsin."
daily.try_again: "Tekrar dene"
daily.solved:
  one: "🎉 *{{.Count}} denemede çözüldü!*"
  other: "🎉 *{{.Count}} denemede çözüldü!*"
daily.streak:
  one: "🔥 Seri: {{.Count}} gün"
  other: "🔥 Seri: {{.Count}} gün"
daily.next: "Sonraki bulmaca: {{.When}}."
daily.solvers: "Bugün burada çözenler: {{.Players}}"
daily.solvers_many:
  one: "Bugün burada çözenler: {{.Players}} ve en az {{.Count}} kişi daha"
  other: "Bugün burada çözenler: {{.Players}} ve en az {{.Count}} kişi daha"
daily.day_over: "O bulmaca gece yarısı (UTC) bitti. İşte bugünkü."
daily.unsolved: "Önce günün bulmacasını çöz, sonra paylaşabilirsin."
daily.outdated: "O düğme önceki bir tur içindi; hamle yapılmadı. İşte bulmacanın son hâli."
daily.privacy: "Günün bulmacası için son denemelerini, serini ve hangi sunucularda çözdüğünü saklarım."
