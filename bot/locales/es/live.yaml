live.note: "Esta clasificación se actualiza sola."
live.opened: "Este canal tendrá una clasificación en vivo. Fíjala si quieres, y bórrala para quitarla."
live.too_many:
  one: "Un servidor puede tener {{.Count}} clasificación en vivo. Bórrala y prueba en un minuto."
  other: "Un servidor puede tener {{.Count}} clasificaciones en vivo. Borra una y prueba en un minuto."
live.refused: "No pude escribir en {{.Channel}}, así que su clasificación en vivo terminó. Déjame publicar ahí y usa `/hands-admin live` otra vez."
live.command: "Publica aquí una clasificación en vivo"
