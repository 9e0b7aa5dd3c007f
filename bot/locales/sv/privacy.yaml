privacy.title: "Dina data"
privacy.stored: "Jag sparar id, namn, inställningar, blockeringar, öppna matcher och event, samt dina resultat, din styrka och vunna roller per server."
privacy.read: "Jag läser inga kanalers meddelanden. Ur dina DM sparar jag bara draget."
privacy.erase:
  one: "`/hands forget` raderar ditt id och namn. En nycklad hash av ditt id finns kvar i {{.Count}} dag, och så länge en blockering, borttagning eller avstängning gäller dig."
  other: "`/hands forget` raderar ditt id och namn. En nycklad hash av ditt id finns kvar i {{.Count}} dagar, och så länge en blockering, borttagning eller avstängning gäller dig."
privacy.policy: "Integritetspolicy: {{.Address}}"
privacy.support: "Anmäl ett problem: {{.Address}}"
privacy.no_support: "Anmäl problem till en admin på servern, som kan nå den som driver mig."
