season.medal: "{{.Medal}} {{.Place}} *{{.Player}}* · strength {{.Count}}"
season.no_medals: No rated matches were played.
season.confirm: Ending it announces this podium here, and starts every rating and streak afresh. The old table stays readable. This cannot be undone.
season.confirm_title: End season {{.Season}}?
season.next: Season {{.Next}} starts now. See the old table with `/hands leaderboard season:{{.Season}}`.
season.over: Season {{.Season}} is over
