# The tiers of strength, lowest first.
tier.rookie: Rookie
tier.bronze: Bronze
tier.silver: Silver
tier.gold: Gold
tier.diamond: Diamond
tier.legend: Legend
# The heading of a narrow column.
tier.column: Tier
tier.badge: "{{.Icon}} {{.Name}}"
# Tier and Next are a tier's icon and name. Count is how much strength is lacking.
tier.next: "*{{.Tier}}* · {{.Count}} more to reach {{.Next}}"
tier.top: "*{{.Tier}}* · the top tier"
tier.moved_up: "🎉 {{.Player}} moves up to *{{.Tier}}*!"
tier.held: "🔒 Your strength is held back until you beat more different people."
tier.resting:
  one: "💤 Resting: no rated match in this game for {{.Count}} day."
  other: "💤 Resting: no rated match in this game for {{.Count}} days."
# Follows a player's score.
tier.is_resting: resting
# Seasons is a list of season numbers.
tier.seasons_won:
  one: "🏅 Won season {{.Seasons}}"
  other: "🏅 Won seasons {{.Seasons}}"
tier.feeders: "🔎 {{.Percent}}% of their wins are against {{.Players}}. Only moderators see this."
