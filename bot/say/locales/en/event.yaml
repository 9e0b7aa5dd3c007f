event.hill: King of the hill
event.hill_explained: The winner stays on, and the loser goes to the back of the line.
event.knockout: Knockout
event.knockout_explained: Seeded by strength. Lose once and you are out.
event.league: League
event.league_explained: Everyone plays everyone once.
event.joined: "In ({{.Count}}; it takes {{.Least}} to {{.Most}}): {{.Players}}"
event.hosting: "{{.Host}} is hosting. {{.Format}}"
event.invited: "Invited: {{.Players}}"
event.longest_reign:
  one: "👑 Longest reign: {{.Player}}, with {{.Count}} win."
  other: "👑 Longest reign: {{.Player}}, with {{.Count}} wins."
event.no_champion: It is over, with no champion.
event.champion: "🏆 {{.Player}} is the *champion*!"
event.confirm_close: End this hill for everyone? Another player's reign first runs its course, and a match that has begun plays on.
event.confirm_leave: Leave this tournament? You finish any match that has begun, and forfeit the rest.
event.league_row: "#{{.Rank}} *{{.Player}}* · {{.Count}} pts · {{.Wins}}W {{.Draws}}D {{.Losses}}L"
event.league_rules:
  one: "{{.Played}} of {{.Count}} match played. A win is {{.Win}} points and a draw {{.Draw}}. Ties go by points among those level, then wins, then seed."
  other: "{{.Played}} of {{.Count}} matches played. A win is {{.Win}} points and a draw {{.Draw}}. Ties go by points among those level, then wins, then seed."
event.playing_now: "Playing now: {{.First}} against {{.Second}}"
event.reign: "👑 Champion: {{.Player}}, streak {{.Count}}"
event.next: "Next: the winner against {{.Player}}"
event.line: "The line: {{.Players}}"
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
event.walkover: "*{{.First}}* beat {{.Second}} · walkover"
event.on_seeding: "*{{.First}}* beat {{.Second}} · on seeding"
event.beat: "*{{.First}}* beat {{.Second}}"
event.playing: "Playing: {{.Pairing}}"
event.last_call: "Last call: the hill closes when this reign ends."
