share.button: "Posten"
share.by: "Geteilt von *{{.Player}}*"
share.too_soon: "Du kannst einmal pro Minute posten. Versuch es gleich noch mal."
share.needs_channel: "Hier gibt es keinen Kanal zum Posten. Öffne die Karte in einem Kanal und poste sie dort."
