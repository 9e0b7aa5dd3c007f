live.note: "Bu sıralama kendiliğinden güncellenir."
live.opened: "Bu kanala canlı sıralama geliyor. İstersen sabitle; bitirmek için silmen yeter."
live.too_many:
  one: "Bir sunucuda en fazla {{.Count}} canlı sıralama olabilir. Onu silip bir dakika sonra tekrar dene."
  other: "Bir sunucuda en fazla {{.Count}} canlı sıralama olabilir. Birini silip bir dakika sonra tekrar dene."
live.refused: "{{.Channel}} kanalına yazamadığım için oradaki canlı sıralama bitti. Oraya yazmama izin ver, sonra `/hands-admin live` komutunu yeniden kullan."
live.command: "Buraya kendiliğinden güncellenen sıralama koy"
