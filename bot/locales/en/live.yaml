# A live leaderboard is a message in a channel that the bot keeps up to date.
live.note: This leaderboard keeps itself current.
live.opened: This channel gets a live leaderboard. Pin it if you like, and delete it to end it.
live.too_many:
  one: A server can have {{.Count}} live leaderboard. Delete it, then try again in a minute.
  other: A server can have {{.Count}} live leaderboards. Delete one, then try again in a minute.
live.refused: I could not write in {{.Channel}}, so its live leaderboard has ended. Let me post there, then use `/hands-admin live` again.
live.command: Post a leaderboard here that keeps itself current
