event.hill: King of the hill
event.id: "Event id {{.ID}}"
event.hill_explained: The winner stays on, and the loser goes to the back of the line.
event.knockout: Knockout
event.knockout_explained: "Lose once and you are out. The strongest players meet last."
event.league: League
event.league_explained: Everyone plays everyone once.
event.hosting: "{{.Host}} is hosting. {{.Format}}"
event.invited: "Invited: {{.Players}}"
event.no_champion: It is over, with no champion.
event.recused: "A host or moderator who changed who played cannot be its champion."
event.confirm_close: "End king of the hill for everyone? If someone else is king, they first play on until they lose. A match that has begun is finished."
event.confirm_leave: "Leave this tournament? You finish any match that has begun, and lose the rest."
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
event.bye: "{{.Player}} skips this round"
event.unpaired: "{{.Player}} is waiting"
event.replay: "{{.First}} v {{.Second}} · replay {{.Replay}}"
event.pairing: "{{.First}} v {{.Second}}"
event.both_missed: "{{.First}} and {{.Second}} did not play"
event.shared_final: "{{.First}} and {{.Second}} drew three times"
event.walkover: "*{{.First}}* beat {{.Second}} · no-show"
event.on_seeding: "*{{.First}}* beat {{.Second}} · by rank"
event.beat: "*{{.First}}* beat {{.Second}}"
event.playing: "Playing: {{.Pairing}}"
event.last_call: "Last call: it ends when this king loses."
event.joined: "{{.Count}} of {{.Most}} places taken"
event.and_more: "{{.Players}} and {{.Count}} more"
event.too_few: "It needs at least {{.Least}} players."
event.champion: "🏆 {{.Player}} is the champion!"
event.champions: "🏆 {{.Players}} share the title!"
event.longest_reigns:
  one: "👑 {{.Players}} were king longest, with {{.Count}} win each"
  other: "👑 {{.Players}} were king longest, with {{.Count}} wins each"
event.longest_reign:
  one: "👑 {{.Player}} was king longest, with {{.Count}} win"
  other: "👑 {{.Player}} was king longest, with {{.Count}} wins"
event.king: "👑 {{.Player}}"
event.reign:
  one: "King, with {{.Count}} win."
  other: "King, with {{.Count}} wins in a row."
event.line: "*Next in line:* {{.Players}}"
event.column_points: Pts
event.column_record: W-D-L
event.league_record: "{{.Wins}}-{{.Draws}}-{{.Losses}}"
event.league_spoken:
  one: "{{.Count}} point: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
  other: "{{.Count}} points: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
event.more_lines: "and {{.Count}} more"
