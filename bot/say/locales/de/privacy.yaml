privacy.title: "Deine Daten"
privacy.stored: "Ich speichere deine id, deinen Namen, Einstellungen und Blockierungen, deine offenen Matches sowie Ergebnisse und Wertungen je Server."
privacy.read: "Ich lese keine Nachrichten in Kanälen. Von deinen DMs an mich behalte ich nur den Zug."
privacy.erase:
  one: "`/hands forget` löscht deine id und deinen Namen. Ein mit Schlüssel gebildeter Hash deiner id bleibt {{.Count}} Tag, und solange dich eine Blockierung, ein Ranglistenausschluss oder eine Sperre betrifft."
  other: "`/hands forget` löscht deine id und deinen Namen. Ein mit Schlüssel gebildeter Hash deiner id bleibt {{.Count}} Tage, und solange dich eine Blockierung, ein Ranglistenausschluss oder eine Sperre betrifft."
privacy.policy: "Datenschutzerklärung: {{.Address}}"
privacy.support: "Problem melden: {{.Address}}"
privacy.no_support: "Probleme meldest du einem Admin dieses Servers, der meine Betreiber erreicht."
