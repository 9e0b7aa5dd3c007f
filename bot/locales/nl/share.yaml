share.button: "Delen"
share.by: "Gedeeld door *{{.Player}}*"
share.too_soon: "Je kunt één keer per minuut delen. Probeer het zo opnieuw."
share.needs_channel: "Hier is geen kanaal om in te delen. Open deze kaart in een kanaal, en deel hem daar."
