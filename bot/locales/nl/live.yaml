live.note: "Deze ranglijst werkt zichzelf bij."
live.opened: "Dit kanaal krijgt een live ranglijst. Zet hem vast als je wilt, en verwijder hem om te stoppen."
live.too_many:
  one: "Een server kan {{.Count}} live ranglijst hebben. Verwijder die, en probeer het over een minuut opnieuw."
  other: "Een server kan {{.Count}} live ranglijsten hebben. Verwijder er een, en probeer het over een minuut opnieuw."
live.refused: "Ik kon niet schrijven in {{.Channel}}, dus de live ranglijst daar is gestopt. Laat me er posten, en gebruik `/hands-admin live` opnieuw."
live.command: "Plaats hier een ranglijst die zichzelf bijwerkt"
