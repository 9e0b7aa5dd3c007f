# What gives a player away. Habit is a phrase such as "picking rock", and Before a pick such as "paper".
tell.found: "Your habit: {{.Habit}}, {{.Hits}} times out of {{.Tries}}."
tell.picking: picking {{.Pick}}
tell.repeating: picking the same again
tell.switching: switching to something else
tell.copying: copying the other player's last pick
tell.opening: "{{.Habit}} to open a game"
tell.after_win: "{{.Habit}} after a good round"
tell.after_loss: "{{.Habit}} after a bad round"
tell.after_own: "{{.Habit}} after {{.Before}}"
tell.after_other: "{{.Habit}} after the other player's {{.Before}}"
tell.level: reader
tell.privacy: "Against the computer I store your record, your latest picks and the habits in them, which only you can see."
