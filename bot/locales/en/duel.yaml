# Gesture is a button's label, such as "3 slow", but in how_attack it is the fingers that can be typed.
# Speed is one of the speeds. Hand is its icon. Three labels share a phone's width.
duel.title: Duel
duel.summary: Attack, defend or grapple in secret; the last one standing wins.
duel.rule_hp: The health that each player starts with.
duel.rule_rounds: The rounds after which the most HP wins.
duel.rule_parry_held_thumb: Whether a held player's thumb can be parried, slow as it is.
duel.rule_block_fast_combo: Whether a block holds pinky+index to 1 damage, like any other attack.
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
duel.how_holds: "*Holds.* A grapple can be blocked, dodged or parried. A held player has only 3 slow, Block and Grapple, and only at a holder."
duel.how_crowd: "*Crowds.* With 3 to {{.Most}} players, you choose a target. A dodge or parry stops the most damaging action that it can, unless you name a player."
duel.how_falling: "*Endings.* If the last players fall together, the one least far below zero wins; if level, they fight on at 1 HP."
duel.how_last_round: After round {{.Round}}, the most HP wins.
duel.how_block: "{{.Hand}} *Block* cuts every attack on you to 1."
duel.how_block_gap: "{{.Hand}} *Block* cuts every attack on you to 1, except 3 fast."
duel.how_dodge: "{{.Hand}} *Dodge* avoids one attack, unless it is fast."
duel.how_parry: "{{.Hand}} *Parry* sends one attack back, unless it is slow."
duel.how_grapple: "{{.Hand}} *Grapple* breaks a combo, and holds them for a round."
duel.attack_label: "{{.Damage}} {{.Speed}}"
duel.after:
  one: After {{.Count}} round
  other: After {{.Count}} rounds
duel.round: Round {{.Round}} of {{.Rounds}}
duel.row_resigned: resigned
duel.row_timed_out: out of time
duel.row_fell: down
duel.row_held: held
duel.ask_confirm: Lock in {{.Move}}?
duel.confirm: Confirm
duel.most_damaging: Most damaging
duel.target: "{{.Player}} · {{.HP}} HP"
duel.ask_dodge: "{{.Hand}} Whom will you dodge?"
duel.ask_parry: "{{.Hand}} Whom will you parry?"
duel.ask_grapple: "{{.Hand}} Whom will you grapple?"
duel.ask_target: "{{.Hand}} Who is the target of your {{.Gesture}}?"
duel.aimed: "{{.Move}} against {{.Target}}"
duel.stalled: Nobody picked in time.
duel.sudden_death: "Sudden death: those who fell level fight on at 1 HP."
duel.fell_level: They fell level, with no rounds left.
duel.none_standing: Nobody is standing, so the least far below zero wins.
duel.last_round: That was the last round, so HP decides.
duel.idled: "{{.Player}} is out too: nobody who picked survived."
duel.fell: "{{.Players}} fell."
duel.missed: "{{.Player}} missed the clock, so blocked."
duel.idle_defence: "{{.Player}}'s {{.Gesture}} met nothing."
duel.wasted: "{{.Source}} missed: {{.Target}} had left."
duel.broken: "{{.Source}}'s combo was broken."
duel.dodged: "{{.Target}} dodged {{.Source}}."
duel.blocked: "{{.Target}} blocked {{.Source}}, and took only 1."
duel.parried_held: "{{.Target}} parried a held 3 slow: {{.Source}} took {{.Damage}}."
duel.parried: "{{.Target}} parried, so {{.Source}} took {{.Damage}}."
duel.hit_too_fast: "{{.Source}} hit {{.Target}} for {{.Damage}}: too fast to dodge."
duel.hit_too_slow: "{{.Source}} hit {{.Target}} for {{.Damage}}: slow beats a parry."
duel.hit_through: "{{.Source}} hit {{.Target}} for {{.Damage}}, through the block."
duel.hit: "{{.Source}} hit {{.Target}} for {{.Damage}}."
duel.grapple_blocked: "{{.Target}} blocked {{.Source}}'s grapple."
duel.grapple_parried: "{{.Target}} parried the grapple, and holds {{.Source}}."
duel.caught: "{{.Source}} holds {{.Target}}."
duel.chart_title: "Duel: your gesture (row) against theirs (column)"
duel.chart_legend: Each cell is damage dealt/taken. H is a hold, on them (H/) or on you (/H).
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
duel.review_breaks: breaks the combo
duel.review_broken: is broken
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
duel.held_gesture: You are held, so you can pick only 3 slow, Block or Grapple.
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
duel.step_attack: "*Attack.* All pick at once, in secret. The number is the damage. Lose your {{.HP}} HP and you are out."
duel.step_defend: "*Or defend.* Block cuts a hit to 1. Dodge avoids it, unless fast. Parry sends it back, unless slow."
duel.step_defend_gap: "*Or defend.* Block cuts a hit to 1, unless it is 3 fast. Dodge avoids it, unless fast. Parry sends it back, unless slow."
duel.step_grapple: "*Or grapple.* It breaks a combo of two or three fingers, and holds them for a round."
duel.how_health: Everyone starts with {{.HP}} HP.
duel.how_held_thumb: A held player's 3 slow can be parried.
duel.how_held_thumb_lands: A held player's 3 slow cannot be parried.
duel.lesson_attacks: Attacks show their damage, then their speed.
duel.lesson_holding: They are held to 3 slow, Block or Grapple.
duel.lesson_combos: That was a combo, of more than one finger. A grapple would have broken it.
duel.both_defended: Both defended, so nobody was hurt.
duel.both_held: Both grappled, so each holds the other.
duel.both_hit: "Both hit: {{.Source}} dealt {{.Dealt}} and took {{.Taken}}."
duel.broke_and_holds: "{{.Source}} broke the combo and holds {{.Target}}."
duel.holds_but_hit: "{{.Source}} took {{.Taken}}, but holds {{.Target}}."
duel.hit_past_defence: "{{.Source}} hit {{.Target}} for {{.Damage}}, whose defence was used up."
duel.caught_past_defence: "{{.Source}} holds {{.Target}}, whose defence was used up."
duel.defences: "{{.Block}} {{.Dodge}} {{.Parry}}"
