privacy.title: "Verilerin"
privacy.stored: "Kimliğini (id), adını, ayarlarını, engellediklerini, açık maç ve etkinliklerini; her sunucudaki sonuç, güç ve ödül rollerini saklarım."
privacy.read: "Kanal mesajlarını okumam. DM'lerinden yalnızca hamleyi saklarım."
privacy.erase:
  one: "`/hands forget` kimliğini ve adını siler. Kimliğinin anahtarlı özeti (hash) {{.Count}} gün, ayrıca hakkında engel, çıkarma ya da yasak oldukça kalır."
  other: "`/hands forget` kimliğini ve adını siler. Kimliğinin anahtarlı özeti (hash) {{.Count}} gün, ayrıca hakkında engel, çıkarma ya da yasak oldukça kalır."
privacy.policy: "Gizlilik politikası: {{.Address}}"
privacy.support: "Sorun bildir: {{.Address}}"
privacy.no_support: "Sorun bildirmek için bu sunucunun bir yöneticisine yaz; beni işleten kişiye ulaşabilir."
