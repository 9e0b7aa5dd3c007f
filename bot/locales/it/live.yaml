live.note: "Questa classifica si aggiorna da sola."
live.opened: "Questo canale avrà una classifica live. Fissala se vuoi, ed eliminala per chiuderla."
live.too_many:
  one: "Un server può avere {{.Count}} classifica live. Eliminala e riprova tra un minuto."
  other: "Un server può avere {{.Count}} classifiche live. Eliminane una e riprova tra un minuto."
live.refused: "Non ho potuto scrivere in {{.Channel}}, quindi la sua classifica live è chiusa. Lasciami scrivere lì, poi usa di nuovo `/hands-admin live`."
live.command: "Pubblica qui una classifica live"
