# House rules: their help, and what is wrong with one as typed. Names and values of rules stay in English.
rule.unknown_near: There is no rule called {{.Typed}}; did you mean {{.Near}}?
rule.unknown: There is no rule called {{.Typed}}; choose {{.Rules}}.
rule.other_game: "{{.Rule}} is a rule of {{.Game}}; name that game, or leave the rule out."
rule.no_sign: "{{.Typed}} is not a rule with a value; write each as name=value."
rule.twice: "{{.Rule}} is given twice, as {{.First}} and as {{.Second}}; keep one."
rule.needs_value: "{{.Rule}} needs a value: {{.Allowed}}."
rule.needs_unit: "{{.Typed}} is ambiguous for {{.Rule}}: add a unit (s, m, h or d), from {{.Allowed}}."
rule.bad_value_near: "{{.Rule}} cannot be {{.Typed}}; did you mean {{.Near}}?"
rule.bad_value: "{{.Rule}} cannot be {{.Typed}}; it takes {{.Allowed}}."
rule.range: "{{.Least}} to {{.Most}}"
rule.text:
  one: text of up to {{.Count}} character, or none
  other: text of up to {{.Count}} characters, or none
rule.too_long:
  one: "{{.Typed}} has {{.Count}} character, but {{.Rule}} takes at most {{.Most}}."
  other: "{{.Typed}} has {{.Count}} characters, but {{.Rule}} takes at most {{.Most}}."
rule.help_best_of: Whoever wins most of these games wins the match.
rule.help_clock: Time for each turn or pick.
rule.help_invite: "How long people have to accept or join."
rule.help_rated: "Whether results count for the leaderboard."
rule.help_dms: Whether players get a DM in which to pick.
rule.help_penalty: "What the loser owes, such as: buys the coffee."
rule.help_pair_limit: "How many matches between the same two players count, in each game and day (UTC)."
rule.none: none
rule.takes: it takes {{.Allowed}}
