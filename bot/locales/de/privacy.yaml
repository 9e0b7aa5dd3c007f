privacy.title: "Deine Daten"
privacy.stored: "Ich speichere deine id, Namen, Einstellungen, letzten Regeln, Blockierungen, offenen Matches und Events sowie je Server Ergebnisse, Stärke und verdiente Rollen."
privacy.read: "Ich lese keine Kanäle mit. Aus deinen DMs behalte ich nur den Zug."
privacy.erase:
  one: "`/hands forget` löscht id und Namen. Eine unkenntliche Form deiner id (ein Hash mit Schlüssel) bleibt {{.Count}} Tag und solange du blockiert, gesperrt oder aus einer Rangliste entfernt bist."
  other: "`/hands forget` löscht id und Namen. Eine unkenntliche Form deiner id (ein Hash mit Schlüssel) bleibt {{.Count}} Tage und solange du blockiert, gesperrt oder aus einer Rangliste entfernt bist."
privacy.policy: "Datenschutzerklärung: {{.Address}}"
privacy.support: "Problem melden: {{.Address}}"
privacy.no_support: "Probleme meldest du einem Admin dieses Servers, der meine Betreiber erreicht."
