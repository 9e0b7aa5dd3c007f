# The admins' card of who plays on a server, and how much. The picture's words must be short.
activity.command: Show how many people play here, week by week
activity.title: Usage
activity.heading:
  one: Play in the last {{.Count}} week
  other: Play in the last {{.Count}} weeks
activity.none: No match has been finished here in that time. A weekly game night is a good way to begin.
activity.counting: I am still counting this server's matches. Please try again in a minute.
activity.summary: "*{{.When}}:* {{.Players}}, {{.Matches}}"
activity.this_week: This week
activity.last_week: Last week
activity.player_count:
  one: "{{.Count}} player ({{.New}} new)"
  other: "{{.Count}} players ({{.New}} new)"
activity.match_count:
  one: "{{.Count}} match"
  other: "{{.Count}} matches"
activity.by_game: "Matches by game: {{.Games}}"
activity.game_total: "{{.Game}} (*{{.Total}}*)"
activity.note: Weeks begin on Monday, {{.Zone}} time, and are named by month and day. Matches include practice.
activity.described: "Players in each week, oldest first: {{.Players}}. Matches: {{.Matches}}."
activity.players_each_week: Players in each week
activity.each_week: Week by week
activity.matches_each_week: Matches in each week
activity.new_explained: A player is new in the week of their first match here.
activity.practice_explained: Practice is one person against the computer.
activity.players_row: "`{{.Week}}` *{{.Total}}* ({{.New}} new, {{.Returning}} returning)"
activity.matches_row: "`{{.Week}}` *{{.Total}}* ({{.Practice}} in practice)"
activity.players: Players
activity.new: New
activity.returning: Returning
activity.matches: Matches
activity.with_people: With people
activity.practice: Practice
