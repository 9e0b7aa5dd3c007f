privacy.title: "Your data"
privacy.stored: "I store your id, name, settings, last rules, blocks, open matches and events, and your results, strength and earned roles on each server."
privacy.read: "I read no channel's messages. Of what you DM me, I keep only the move."
privacy.erase:
  one: "`/hands forget` erases your id and name. A scrambled form of your id (a keyed hash) stays for {{.Count}} day, and while you are blocked, banned or off a leaderboard."
  other: "`/hands forget` erases your id and name. A scrambled form of your id (a keyed hash) stays for {{.Count}} days, and while you are blocked, banned or off a leaderboard."
privacy.policy: "The privacy policy: {{.Address}}"
privacy.support: "Report a problem: {{.Address}}"
privacy.no_support: "To report a problem, tell an admin of this server, who can reach whoever runs me."
