event.hill: King of the hill
event.hill_explained: The winner stays on, and the loser goes to the back of the line.
event.knockout: Knockout
event.knockout_explained: Seeded by strength. Lose once and you are out.
event.league: League
event.league_explained: Everyone plays everyone once.
event.hosting: "{{.Host}} is hosting. {{.Format}}"
event.invited: "Invited: {{.Players}}"
event.no_champion: It is over, with no champion.
event.recused: A host or moderator who had a hand in who played cannot win it.
event.confirm_close: End this hill for everyone? Another player's reign first runs its course, and a match that has begun plays on.
event.confirm_leave: Leave this tournament? You finish any match that has begun, and forfeit the rest.
event.league_progress:
  one: "{{.Played}} of {{.Count}} match played. A win is {{.Win}} points and a draw {{.Draw}}. Ties go by points among those level, then wins, or are shared."
  other: "{{.Played}} of {{.Count}} matches played. A win is {{.Win}} points and a draw {{.Draw}}. Ties go by points among those level, then wins, or are shared."
event.playing_now: "*Playing now:* {{.First}} against {{.Second}}"
event.record:
  one: "Server record: *{{.Player}}*, with {{.Count}} win."
  other: "Server record: *{{.Player}}*, with {{.Count}} wins in a row."
event.final: Final
event.semi_finals: Semi-finals
event.quarter_finals: Quarter-finals
event.round_of: Round of {{.Players}}
event.progress: "*{{.Round}}* · {{.Count}} of {{.Pairings}} decided"
event.bye: "{{.Player}} has a bye"
event.unpaired: "{{.Player}} is waiting"
event.replay: "{{.First}} v {{.Second}} · replay {{.Replay}}"
event.pairing: "{{.First}} v {{.Second}}"
event.both_missed: "{{.First}} and {{.Second}} both missed"
event.shared_final: "{{.First}} and {{.Second}} drew three times"
event.walkover: "*{{.First}}* beat {{.Second}} · walkover"
event.on_seeding: "*{{.First}}* beat {{.Second}} · on seeding"
event.beat: "*{{.First}}* beat {{.Second}}"
event.playing: "Playing: {{.Pairing}}"
event.last_call: "Last call: the hill closes when this reign ends."
event.joined: "{{.Count}} of {{.Most}} places taken"
event.and_more: "{{.Players}} and {{.Count}} more"
event.too_few: It takes {{.Least}} to start.
event.champion: "🏆 {{.Player}} is the champion!"
event.champions: "🏆 {{.Players}} share the title!"
event.longest_reigns:
  one: "👑 {{.Players}} reigned longest, with {{.Count}} win each"
  other: "👑 {{.Players}} reigned longest, with {{.Count}} wins each"
event.longest_reign:
  one: "👑 {{.Player}} reigned longest, with {{.Count}} win"
  other: "👑 {{.Player}} reigned longest, with {{.Count}} wins"
event.king: "👑 {{.Player}}"
event.reign:
  one: Holds the hill with {{.Count}} win.
  other: Holds the hill with {{.Count}} wins in a row.
event.line: "*Next in line:* {{.Players}}"
event.column_points: Pts
event.column_record: W-D-L
event.league_record: "{{.Wins}}-{{.Draws}}-{{.Losses}}"
event.league_spoken:
  one: "{{.Count}} point: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
  other: "{{.Count}} points: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
event.more_lines: "and {{.Count}} more"
