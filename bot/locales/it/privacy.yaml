privacy.title: "I tuoi dati"
privacy.stored: "Salvo il tuo id, nome, impostazioni, ultime regole e blocchi, le partite e gli eventi aperti, e i tuoi risultati, la forza e i ruoli ottenuti su ogni server."
privacy.read: "Non leggo i messaggi di nessun canale. Di ciò che mi scrivi in DM tengo solo la mossa."
privacy.erase:
  one: "`/hands forget` cancella il tuo id e il tuo nome. Una forma illeggibile del tuo id (un hash con chiave) resta per {{.Count}} giorno, e finché hai un blocco o un ban, o sei fuori da una classifica."
  other: "`/hands forget` cancella il tuo id e il tuo nome. Una forma illeggibile del tuo id (un hash con chiave) resta per {{.Count}} giorni, e finché hai un blocco o un ban, o sei fuori da una classifica."
privacy.policy: "Informativa sulla privacy: {{.Address}}"
privacy.support: "Segnala un problema: {{.Address}}"
privacy.no_support: "Per segnalare un problema, avvisa un admin di questo server, che può contattare chi mi gestisce."
