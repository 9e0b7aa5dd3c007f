arena.title: Arena
arena.explained: Join or leave at any time.
# Length is such as "30m".
arena.length: The most points in {{.Length}} win.
arena.pace: "Keep an opponent waiting, and you get less time for each move."
# When is "in 12 minutes" or "at 14:05".
arena.ends_at: "⏳ Ends {{.When}}. A match that has begun by then still scores."
arena.time_up:
  one: "⏳ Time is up. {{.Count}} match is still being played, and it scores."
  other: "⏳ Time is up. {{.Count}} matches are still being played, and they score."
arena.rules: "A win is 2 points and a draw 1, if both have moved. 🔥 Two wins in a row double them."
arena.field: "Playing: {{.Playing}} · Waiting: {{.Waiting}} · Paused: {{.Paused}}"
arena.points:
  one: "{{.Count}} point"
  other: "{{.Count}} points"
# Place is a rank in the table, as a plain number, and Players how many are in it.
arena.your_place:
  one: "You are number *{{.Place}}* of {{.Players}}, with {{.Count}} point."
  other: "You are number *{{.Place}}* of {{.Players}}, with {{.Count}} points."
arena.ready: You are in. Your matches will appear right here, where only you can see them.
# "I'm here" is the button arena.im_here.
arena.signed_up: "You are signed up for {{.When}}. Press *I'm here* on the arena in the last five minutes before it starts."
arena.next_opponent: Your next opponent will appear here.
arena.you_are_paused: 💤 You are paused, and keep your points.
arena.your_last: Time is up. The final table will be in the channel.
# "My board" is the button arena.my_board.
arena.no_board: The arena is on, and you need a board to play. Press *My board*.
arena.page: "Page {{.Number}} of {{.Count}}"
arena.final_page: "Final table · Page {{.Number}} of {{.Count}}"
arena.im_here: I'm here
arena.my_board: My board
arena.play_on: Play on
arena.table: Full table
# The first page of the table.
arena.top: Top
# Under someone's shared result against the computer.
arena.try_it: Try it yourself
