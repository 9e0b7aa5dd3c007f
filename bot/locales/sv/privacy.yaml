privacy.title: "Dina data"
privacy.stored: "Jag sparar id, namn, inställningar, senaste regler, blockeringar, öppna matcher och event, samt dina resultat, din styrka och vunna roller per server."
privacy.read: "Jag läser inga kanalers meddelanden. Ur dina DM sparar jag bara draget."
privacy.erase:
  one: "`/hands forget` raderar ditt id och namn. En oläslig form av ditt id (en nycklad hash) finns kvar i {{.Count}} dag, och så länge du är blockerad, avstängd eller borttagen från en topplista."
  other: "`/hands forget` raderar ditt id och namn. En oläslig form av ditt id (en nycklad hash) finns kvar i {{.Count}} dagar, och så länge du är blockerad, avstängd eller borttagen från en topplista."
privacy.policy: "Integritetspolicy: {{.Address}}"
privacy.support: "Anmäl ett problem: {{.Address}}"
privacy.no_support: "Anmäl problem till en admin på servern, som kan nå den som driver mig."
