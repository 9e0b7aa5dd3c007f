privacy.title: "I tuoi dati"
privacy.stored: "Salvo il tuo id, nome, impostazioni e blocchi, le partite e gli eventi aperti, e i tuoi risultati, la forza e i ruoli ottenuti su ogni server."
privacy.read: "Non leggo i messaggi di nessun canale. Di ciò che mi scrivi in DM tengo solo la mossa."
privacy.erase:
  one: "`/hands forget` cancella il tuo id e il tuo nome. Un hash con chiave del tuo id resta per {{.Count}} giorno, e finché compari in un blocco, una rimozione o un ban."
  other: "`/hands forget` cancella il tuo id e il tuo nome. Un hash con chiave del tuo id resta per {{.Count}} giorni, e finché compari in un blocco, una rimozione o un ban."
privacy.policy: "Informativa sulla privacy: {{.Address}}"
privacy.support: "Segnala un problema: {{.Address}}"
privacy.no_support: "Per segnalare un problema, avvisa un admin di questo server, che può contattare chi mi gestisce."
