help.command: "{{.Usage}} {{.Help}}."
help.game: "{{.Icon}} *{{.Game}}*: {{.Summary}}"
help.title: Handplay
help.admin_title: Handplay for admins
help.which_rules: Which game's rules?
help.rules_title: "{{.Game}} · Rules"
help.all_games: all games
help.named: "{{.Icon}} {{.Game}}"
help.others: "Also: {{.Commands}}"
help.page: Page {{.Number}} of {{.Most}}
help.chart: What beats what.
