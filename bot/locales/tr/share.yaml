share.button: "Paylaş"
share.by: "*{{.Player}}* paylaştı"
share.too_soon: "Dakikada bir kez paylaşabilirsin. Birazdan tekrar dene."
share.needs_channel: "Burada paylaşılacak bir kanal yok. Bu kartı bir kanalda açıp orada paylaş."
