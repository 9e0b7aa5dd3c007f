help.command: "`{{.Usage}}` {{.Help}}."
help.game: "*{{.Game}}* (`{{.ID}}`): {{.Summary}}"
help.title: Handplay
help.for_admins: "*For admins*"
help.admin_title: Handplay for admins
help.menu: "Open a game for anyone here, or name a friend: `/hands challenge @friend`"
help.which_rules: Which game's rules?
help.in_force: "Rules in force: `{{.Rules}}`"
help.rules_title: "{{.Game}} · Rules"
help.all_games: all games
