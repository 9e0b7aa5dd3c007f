share.button: "Postar"
share.by: "Compartilhado por *{{.Player}}*"
share.too_soon: "Dá para compartilhar uma vez por minuto. Tente daqui a pouco."
share.needs_channel: "Aqui não há canal para compartilhar. Abra este cartão em um canal e compartilhe lá."
