# The tiers of strength, lowest first.
tier.rookie: Rookie
tier.bronze: Bronze
tier.silver: Silver
tier.gold: Gold
tier.diamond: Diamond
tier.legend: Legend
