privacy.title: "Verilerin"
privacy.stored: "Kimliğini (id), adını, ayarlarını, engellediklerini, açık maç ve etkinliklerini; her sunucudaki sonuçlarını, derecelerini ve kazandığın rolleri saklarım."
privacy.read: "Hiçbir kanalın mesajlarını okumam. Bana DM ile yazdıklarından yalnızca hamleyi saklarım."
privacy.erase:
  one: "`/hands forget` kimliğini ve adını siler. Kimliğinin anahtarlı bir özeti (hash) {{.Count}} gün boyunca, ayrıca hakkında bir engel, sıralamadan çıkarma ya da yasak olduğu sürece kalır."
  other: "`/hands forget` kimliğini ve adını siler. Kimliğinin anahtarlı bir özeti (hash) {{.Count}} gün boyunca, ayrıca hakkında bir engel, sıralamadan çıkarma ya da yasak olduğu sürece kalır."
privacy.policy: "Gizlilik politikası: {{.Address}}"
privacy.support: "Sorun bildir: {{.Address}}"
privacy.no_support: "Sorun bildirmek için bu sunucunun bir yöneticisine yaz; beni işleten kişiye ulaşabilir."
