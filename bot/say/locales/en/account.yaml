account.dms_off: "Match DMs: *off*"
account.dms_on: "Match DMs: *on*"
account.challenges_off: "Challenges: *off*"
account.challenges_on: "Challenges: *on*"
account.title: Your settings
account.blocked_nobody: "Blocked: nobody"
account.blocked_many: "Blocked: {{.Players}}, and {{.Count}} more"
account.blocked: "Blocked: {{.Players}}"
account.forget_resigns: You also resign every match that you are playing.
account.confirm_forget: Erase your data, wherever this account has played? Your ratings, titles and settings go for good, and your opponents' results will name “{{.Name}}”.
