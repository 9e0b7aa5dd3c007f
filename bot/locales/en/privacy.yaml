privacy.title: "Your data"
privacy.stored: "I store your id, name, settings, last rules and blocks, your open matches and events, and your results, ratings and earned roles on each server."
privacy.read: "I read no channel's messages. Of what you DM me, I keep only the move."
privacy.erase:
  one: "`/hands forget` erases your id and name. A keyed hash of your id stays for {{.Count}} day, and for as long as a block, a removal or a ban names you."
  other: "`/hands forget` erases your id and name. A keyed hash of your id stays for {{.Count}} days, and for as long as a block, a removal or a ban names you."
privacy.policy: "The privacy policy: {{.Address}}"
privacy.support: "Report a problem: {{.Address}}"
privacy.no_support: "To report a problem, tell an admin of this server, who can reach whoever runs me."
