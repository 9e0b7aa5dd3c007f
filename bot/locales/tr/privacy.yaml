privacy.title: "Verilerin"
privacy.stored: "Kimliğini (id), adını, ayarlarını, son kurallarını, engellediklerini, açık maç ve etkinliklerini; her sunucudaki sonuç, güç ve ödül rollerini saklarım."
privacy.read: "Kanal mesajlarını okumam. DM'lerinden yalnızca hamleyi saklarım."
privacy.erase:
  one: "`/hands forget` kimliğini ve adını siler. Kimliğinin karıştırılmış hâli (anahtarlı hash) {{.Count}} gün, ayrıca engellenmiş, yasaklı ya da sıralama dışı olduğun sürece kalır."
  other: "`/hands forget` kimliğini ve adını siler. Kimliğinin karıştırılmış hâli (anahtarlı hash) {{.Count}} gün, ayrıca engellenmiş, yasaklı ya da sıralama dışı olduğun sürece kalır."
privacy.policy: "Gizlilik politikası: {{.Address}}"
privacy.support: "Sorun bildir: {{.Address}}"
privacy.no_support: "Sorun bildirmek için bu sunucunun bir yöneticisine yaz; beni işleten kişiye ulaşabilir."
