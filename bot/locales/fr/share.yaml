share.button: "Partager"
share.by: "Partagé par *{{.Player}}*"
share.too_soon: "Tu peux partager une fois par minute. Réessaie bientôt."
share.needs_channel: "Pas de salon où partager ici. Ouvre cette carte dans un salon, puis partage-la."
