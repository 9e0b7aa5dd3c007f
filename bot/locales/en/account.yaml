account.dms_off: "Match DMs are *off*. You pick on the board."
account.dms_on: "Match DMs are *on*, so you can pick in private."
account.challenges_off: "Challenges are *off*. You can still join a game that is open to anyone."
account.challenges_on: "Challenges are *on*."
account.title: Your settings
account.blocked_many: "You have blocked {{.Players}}, and {{.Count}} more."
account.blocked: "You have blocked {{.Players}}."
account.forget_resigns: You also resign every match that you are playing.
account.confirm_forget: Erase your data, wherever this account has played? Your standings, titles and settings go for good, and your opponents' results will name “{{.Name}}”.
