# The tiers of strength, lowest first.
tier.rookie: Rookie
tier.bronze: Bronze
tier.silver: Silver
tier.gold: Gold
tier.diamond: Diamond
tier.legend: Legend
tier.badge: "{{.Icon}} {{.Name}}"
# Tier and Next are a tier's icon and name. Count is how much strength is lacking. It should fit one line of a phone.
tier.next: "*{{.Tier}}* · {{.Count}} more for {{.Next}}"
tier.top: "*{{.Tier}}* · the top tier"
tier.moved_up: "🎉 {{.Player}} moves up to *{{.Tier}}*!"
# The reader's strength rises slowly, as their wins come from too few people. It should fit one line of a phone.
tier.held: "🔒 Beat new opponents to climb faster."
tier.resting:
  one: "💤 Away: no leaderboard match for {{.Count}} day."
  other: "💤 Away: no leaderboard match for {{.Count}} days."
# Follows a player's score.
tier.is_resting: "away"
# Seasons is a list of season numbers.
tier.seasons_won:
  one: "🏅 Won season {{.Seasons}}"
  other: "🏅 Won seasons {{.Seasons}}"
tier.feeders: "🔎 {{.Percent}}% of their wins are against {{.Players}}. Only moderators see this."
# Stands in the list of Players above.
tier.exclusive_opponents: accounts that have had no match without them
# Follows tier.held.
tier.held_exclusive: Opponents who have played only you count as one.
