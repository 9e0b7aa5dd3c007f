# The daily puzzle. A count of moves is of the reader's own. When reads like "in 3 hours" or "at 14:05".
daily.button: Daily puzzle
daily.title: "Daily puzzle {{.Number}}"
daily.difficulty: Difficulty {{.Number}} of {{.Most}}
daily.goal:
  one: "*Win in {{.Count}} move*"
  other: "*Win in {{.Count}} moves*"
daily.on_track:
  one: "✅ *Good! Now win in {{.Count}} move*"
  other: "✅ *Good! Now win in {{.Count}} moves*"
# Which attempt this is.
daily.try: Try {{.Number}}
daily.slower: "*Close!* That still wins, but there is a faster way."
daily.no_win: "*Not quite.* After that move, the computer can hold you off."
daily.try_again: Try again
daily.solved:
  one: "🎉 *Solved in {{.Count}} try!*"
  other: "🎉 *Solved in {{.Count}} tries!*"
daily.streak:
  one: "🔥 Streak: {{.Count}} day"
  other: "🔥 Streak: {{.Count}} days"
daily.next: The next puzzle comes {{.When}}.
daily.solvers: "Solved here today: {{.Players}}"
daily.solvers_many:
  one: "Solved here today: {{.Players}} and at least {{.Count}} other"
  other: "Solved here today: {{.Players}} and at least {{.Count}} others"
daily.day_over: That puzzle has closed. Here is today's.
daily.unsolved: Solve today's puzzle first. Then you can share it.
daily.outdated: That button was for an earlier turn, so nothing was played. Here is the puzzle now.
daily.privacy: For the daily puzzle I store your latest tries, your streak, the time zone of the server where you last played, and on which servers you solved it.
daily.solved_before: "🎉 *Solved!*"
daily.hints:
  one: "💡 {{.Count}} hint"
  other: "💡 {{.Count}} hints"
# Move is a button's label.
daily.hint: "💡 Play *{{.Move}}*. Your result will show that you took a hint."
daily.yesterday: Yesterday's
daily.today: Today's puzzle
daily.back: Back to the puzzle
daily.how: Find the fastest win. Any other move ends the try, and you can try again. A hint names the next move, and shows in your result. Your streak survives one missed day.
