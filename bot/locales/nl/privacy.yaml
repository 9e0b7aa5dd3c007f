privacy.title: "Je gegevens"
privacy.stored: "Ik bewaar je id, naam, instellingen, laatste regels en blokkades, je open partijen en evenementen, en per server je uitslagen, sterkte en verdiende rollen."
privacy.read: "Ik lees geen berichten in kanalen. Van je DM's aan mij bewaar ik alleen de zet."
privacy.erase:
  one: "`/hands forget` wist je id en naam. Een onleesbare vorm van je id (een hash met sleutel) blijft {{.Count}} dag bewaard, en zolang je geblokkeerd, verbannen of van een ranglijst gehaald bent."
  other: "`/hands forget` wist je id en naam. Een onleesbare vorm van je id (een hash met sleutel) blijft {{.Count}} dagen bewaard, en zolang je geblokkeerd, verbannen of van een ranglijst gehaald bent."
privacy.policy: "Het privacybeleid: {{.Address}}"
privacy.support: "Meld een probleem: {{.Address}}"
privacy.no_support: "Meld problemen bij een admin van deze server; die kan mijn beheerder bereiken."
