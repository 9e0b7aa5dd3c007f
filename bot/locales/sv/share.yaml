share.button: "Dela"
share.by: "Delat av *{{.Player}}*"
share.too_soon: "Du kan dela en gång i minuten. Försök igen strax."
share.needs_channel: "Här finns ingen kanal att dela i. Öppna kortet i en kanal, och dela det där."
