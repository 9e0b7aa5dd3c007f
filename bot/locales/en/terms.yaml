terms.unrated_rated_off: "*Unrated*: rating is switched off for it."
terms.unrated_other_rules: "*Unrated*: its game rules differ from this server's."
terms.unrated_pair_limit: "*Unrated*: two of its players have had all their rated matches together for today."
terms.unrated_with_computer: "*Unrated*: the computer plays."
terms.easy: easy
terms.normal: normal
terms.perfect: perfect
terms.clock: "*Clock*: {{.Clock}} for each move."
terms.best_of: "*Best of {{.Count}}*, with {{.Clock}} for each move."
terms.house_rules: "*House rules*: {{.Rules}}"
terms.standard: "*House rules*: none, just the standard game."
terms.closes: Closes {{.When}}.
terms.challenge_notice: "{{.Host}} challenges you to {{.Game}}."
terms.footer_computer: "Computer level: {{.Level}} · Unrated · id {{.ID}}"
terms.footer_unrated: Unrated · id {{.ID}}
terms.footer_rated: Rated · id {{.ID}}
terms.unrated_no_server: "*Unrated*: there is no leaderboard here."
terms.unrated_nothing_played: "*Unrated*: it ended before two players had moved."
terms.rated: "*Rated*: it counts for the leaderboard."
terms.hosts_penalty: '*Penalty* for the loser, set by {{.Host}}: "{{.Penalty}}"'
terms.house_penalty: '*Penalty* for the loser, by house rule: "{{.Penalty}}"'
