terms.unrated_rated_off: "*Just for fun*: it does not count for the leaderboard."
terms.unrated_other_rules: "*Just for fun*: only this server's usual rules count for the leaderboard."
terms.unrated_pair_limit: "*Just for fun*: no more matches between the same two count for the leaderboard today."
terms.unrated_with_computer: "*Just for fun*: the computer is playing."
terms.easy: easy
terms.normal: normal
terms.perfect: perfect
terms.clock: "You have *{{.Clock}}* for each move."
terms.best_of: "*Best of {{.Count}}*, with {{.Clock}} for each move."
terms.house_rules: "*Special rules*: {{.Rules}}"
terms.standard: "*Special rules*: none, just the standard game."
terms.closes: "This offer ends {{.When}}."
terms.challenge_notice: "{{.Host}} challenges you to {{.Game}}."
terms.footer_computer: "Computer level: {{.Level}} · Just for fun"
terms.footer_unrated: "Just for fun"
terms.footer_rated: "For the leaderboard"
terms.unrated_no_server: "*Just for fun*: there is no leaderboard here."
terms.unrated_nothing_played: "It *does not count*: it ended before two players had moved."
terms.rated: "*For the leaderboard*: the result counts."
terms.hosts_penalty: '*Penalty* for the loser, set by {{.Host}}: "{{.Penalty}}"'
terms.house_penalty: '*Penalty* for the loser, by house rule: "{{.Penalty}}"'
