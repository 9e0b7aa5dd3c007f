privacy.title: "Je gegevens"
privacy.stored: "Ik bewaar je id, naam, instellingen en blokkades, je open partijen en evenementen, en per server je uitslagen, sterkte en verdiende rollen."
privacy.read: "Ik lees geen berichten in kanalen. Van je DM's aan mij bewaar ik alleen de zet."
privacy.erase:
  one: "`/hands forget` wist je id en naam. Een hash met sleutel van je id blijft {{.Count}} dag bewaard, en zolang een blokkade, verwijdering of ban jou noemt."
  other: "`/hands forget` wist je id en naam. Een hash met sleutel van je id blijft {{.Count}} dagen bewaard, en zolang een blokkade, verwijdering of ban jou noemt."
privacy.policy: "Het privacybeleid: {{.Address}}"
privacy.support: "Meld een probleem: {{.Address}}"
privacy.no_support: "Meld problemen bij een admin van deze server; die kan mijn beheerder bereiken."
