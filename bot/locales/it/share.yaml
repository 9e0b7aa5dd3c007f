share.button: "Condividi"
share.by: "Condiviso da *{{.Player}}*"
share.too_soon: "Puoi condividere una volta al minuto. Riprova tra poco."
share.needs_channel: "Qui non c'è un canale in cui condividere. Apri questa scheda in un canale e condividila lì."
