share.button: "Compartir"
share.by: "Compartido por *{{.Player}}*"
share.too_soon: "Puedes compartir una vez por minuto. Prueba en un momento."
share.needs_channel: "Aquí no hay canal donde compartir. Abre esta tarjeta en un canal y compártela allí."
