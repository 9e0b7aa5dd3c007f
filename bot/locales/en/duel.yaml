# Gesture is a button's label, such as "3 slow", but in how_attack it is the fingers that can be typed.
# Speed is one of the speeds. Hand is its icon. Three labels share a phone's width.
duel.title: Duel
duel.summary: "Each round, pick an attack or a defence in secret. The last one standing wins."
duel.rule_hp: "The health (HP) that each player starts with."
duel.rule_rounds: "If nobody has won after this many rounds, the most health wins."
duel.rule_parry_held_thumb: "Whether Parry sends back the 3 slow attack of a player who has been grappled."
duel.rule_block_fast_combo: "Whether Block cuts the 3 fast attack to 1 damage, like any other attack."
duel.fast: fast
duel.moderate: mid
duel.slow: slow
duel.pinky: pinky
duel.index: index
duel.thumb: thumb
duel.pinky_index: pinky+index
duel.pinky_thumb: pinky+thumb
duel.thumb_index: thumb+index
duel.all_three: thumb+index+pinky
duel.how_attack: "{{.Hand}} *{{.Damage}} {{.Speed}}* is `{{.Gesture}}`"
duel.how_holds: "*Being held.* After a grapple catches you, you have one round with only 3 slow, Block and Grapple, aimed at whoever holds you. Block, Dodge and Parry all stop a grapple."
duel.how_crowd: "*With 3 to {{.Most}} players*, you choose a target. Dodge and Parry stop the hardest hit that they can, unless you name a player."
duel.how_falling: "*Endings.* If the last players go down together, whoever took the least damage wins. If that is equal, they fight on at 1 HP."
duel.how_last_round: After round {{.Round}}, the most HP wins.
duel.how_block: "{{.Hand}} *Block* cuts every attack on you to 1."
duel.how_block_gap: "{{.Hand}} *Block* cuts every attack on you to 1, except 3 fast."
duel.how_dodge: "{{.Hand}} *Dodge* avoids one attack, unless it is fast."
duel.how_parry: "{{.Hand}} *Parry* sends one attack back, unless it is slow."
duel.how_grapple: "{{.Hand}} *Grapple* stops 3 fast, 4, 5 and 6, and limits that player's next move."
duel.attack_label: "{{.Damage}} {{.Speed}}"
duel.after:
  one: After {{.Count}} round
  other: After {{.Count}} rounds
duel.round: "Round {{.Round}}"
duel.late_round: "Round {{.Round}} of {{.Rounds}}"
duel.row_resigned: resigned
duel.row_timed_out: out of time
duel.row_fell: "knocked out"
duel.row_held: "held"
duel.ask_confirm: Lock in {{.Move}}?
duel.confirm: Confirm
duel.most_damaging: "Most damaging"
duel.target: "{{.Player}} · {{.HP}} HP"
duel.ask_dodge: "{{.Hand}} Whom will you dodge?"
duel.ask_parry: "{{.Hand}} Whom will you parry?"
duel.ask_grapple: "{{.Hand}} Whom will you grapple?"
duel.ask_target: "{{.Hand}} Who is the target of your {{.Gesture}}?"
duel.aimed: "{{.Move}} against {{.Target}}"
duel.stalled: Nobody picked in time.
duel.sudden_death: "Sudden death: they went down together with equal damage, so fight on at 1 HP."
duel.fell_level: "They went down together with equal damage, and no rounds are left."
duel.none_standing: "Nobody is standing, so whoever took the least damage wins."
duel.last_round: "That was the last round, so the most HP wins."
duel.idled: "{{.Player}} did not pick, so is out too."
duel.fell: "{{.Players}} went down."
duel.missed: "{{.Player}} ran out of time, so blocked."
duel.idle_defence: "{{.Player}}'s {{.Gesture}} was not needed."
duel.wasted: "{{.Source}} missed: {{.Target}} had left."
duel.broken: "A grapple stopped {{.Source}}'s combo."
duel.dodged: "{{.Target}} dodged {{.Source}}."
duel.blocked: "{{.Target}} blocked {{.Source}}, and took only 1."
duel.parried_held: "{{.Target}} parried: {{.Source}} was held, and took {{.Damage}}."
duel.parried: "{{.Target}} parried, so {{.Source}} took {{.Damage}}."
duel.hit_too_fast: "{{.Source}} hit {{.Target}} for {{.Damage}}: too fast to dodge."
duel.hit_too_slow: "{{.Source}} hit {{.Target}} for {{.Damage}}: too slow to parry."
duel.hit_through: "{{.Source}} hit {{.Target}} for {{.Damage}}, through the block."
duel.hit: "{{.Source}} hit {{.Target}} for {{.Damage}}."
duel.grapple_blocked: "{{.Target}} blocked {{.Source}}'s grapple."
duel.grapple_parried: "{{.Target}} parried the grapple, and holds {{.Source}}."
duel.caught: "{{.Source}} holds {{.Target}}."
duel.chart_title: "Duel: your pick (row) against theirs (column)"
duel.chart_legend: "Each cell is damage dealt/taken. H/ means you hold them, and /H they hold you."
duel.chart_cell: "{{.Dealt}}/{{.Taken}}"
duel.chart_hold: H
duel.hint_crowd: A hint needs you to be one of the last two players in.
duel.hint_pick: Pick *{{.Gesture}}*.
duel.hint_mix: "No one pick is safe to rely on. Choose at random, with these odds:"
duel.hint_odds: "*{{.Gesture}}* {{.Odds}}"
duel.review_round: round {{.Round}}
duel.review_game_round: game {{.Game}}, round {{.Round}}
duel.review_unplayed: No round was played.
duel.review_faultless: No pick cost anything against best play.
# Before and After are chances. Outcome and BetterOutcome are the messages below them, alone or in a list.
duel.review_cost: "{{.Player}}'s costliest pick was {{.Gesture}} in {{.When}}: {{.After}} to win against best play, not {{.Before}}."
duel.review_why: "A strong opponent picks {{.Answer}} there {{.Odds}} of the time. Against that, {{.Gesture}} {{.Outcome}}. Better was {{.Better}}, which {{.BetterOutcome}}."
duel.review_wins: wins the game
duel.review_loses: loses the game
duel.review_draws: draws the game
duel.review_sudden_death: leads to sudden death
duel.review_breaks: "stops the combo"
duel.review_broken: "is stopped"
duel.review_deals: deals {{.Damage}}
duel.review_takes: takes {{.Damage}}
duel.review_holds: gets a hold
duel.review_held: is caught in a hold
duel.review_nothing: leaves both unhurt
duel.advice: pick pinky, index or thumb, a combo such as thumb+index, or block, dodge, parry or grapple
duel.shared_name: '{{.Typed}} fits more than one player; use a seat number, as in "{{.First}}" or "{{.Second}}".'
duel.nobody_near: Nobody here is called {{.Typed}}; did you mean {{.Player}}?
duel.nobody: Nobody in this game is called {{.Typed}}; give a player's name or seat number.
duel.which_palm: "{{.Typed}} could be dodge (palm up) or parry (palm down); say which."
duel.which_combo: "{{.Typed}} could be pinky+thumb or thumb+index+pinky; say which."
duel.needs_target: '{{.Gesture}} needs a target: add a name or a seat, as in "{{.Example}}".'
duel.held_gesture: "You are held by a grapple, so this round you can pick only 3 slow, Block or Grapple."
duel.aimed_block: A block works against everyone and takes no target; just pick "block".
duel.aimed_at_self: You cannot aim at yourself; name another player.
duel.no_seat: There is no seat {{.Number}}; the seats are 1 to {{.Most}}.
duel.target_out: "{{.Player}} is out; name a player who is still in."
duel.held_target: You are held, so you can aim only at {{.Holders}}.
duel.block_label: Block
duel.dodge_label: Dodge
duel.parry_label: Parry
duel.grapple_label: Grapple
duel.shown: "{{.Hand}} {{.Label}}"
duel.picked: '{{.Hand}} "{{.Label}}"'
duel.score: "{{.Player}} {{.HP}} HP"
duel.versus: "{{.First}} vs {{.Second}}"
duel.step_attack: "*Attack.* All pick at once, in secret. The number is the damage. Lose your {{.HP}} health (HP) and you are out."
duel.step_defend: "*Or defend.* Block cuts a hit to 1. Dodge avoids it, unless fast. Parry sends it back, unless slow."
duel.step_defend_gap: "*Or defend.* Block cuts a hit to 1, unless it is 3 fast. Dodge avoids it, unless fast. Parry sends it back, unless slow."
duel.step_grapple: "*Or grapple.* It stops the combos (3 fast, 4, 5 and 6), and limits that player's next move."
duel.how_health: Everyone starts with {{.HP}} HP.
duel.how_held_thumb: "Parry beats a held player's 3 slow."
duel.how_held_thumb_lands: "Parry fails on a held player's 3 slow."
duel.lesson_attacks: "The number is the damage. Grapple stops the combos: 3 fast, 4, 5 and 6."
duel.lesson_holding: "You hold them: they have only 3 slow, Block or Grapple."
duel.lesson_combos: "That was a combo. Grapple stops all of them: 3 fast, 4, 5 and 6."
duel.both_defended: Both defended, so nobody was hurt.
duel.both_held: Both grappled, so each holds the other.
duel.both_hit: "Both hit: {{.Source}} dealt {{.Dealt}} and took {{.Taken}}."
duel.broke_and_holds: "{{.Source}} stopped the combo and holds {{.Target}}."
duel.holds_but_hit: "{{.Source}} took {{.Taken}}, but holds {{.Target}}."
duel.hit_past_defence: "{{.Source}} hit {{.Target}} for {{.Damage}}: a defence stops only one."
duel.caught_past_defence: "{{.Source}} holds {{.Target}}: a defence stops only one."
duel.defences: "{{.Block}} {{.Dodge}} {{.Parry}}"
