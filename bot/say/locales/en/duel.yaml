# Gesture is one of the gestures' names below, and Speed one of the speeds. Labels have at most 30 characters.
duel.title: Duel
duel.summary: Attack, defend or grapple in secret; the last one standing wins.
duel.rule_hp: The health that each player starts with.
duel.rule_rounds: The rounds after which the most HP wins.
duel.rule_parry_held_thumb: Whether a held player's thumb can be parried, slow as it is.
duel.rule_block_fast_combo: Whether a block holds pinky+index to 1 damage, like any other attack.
duel.fast: fast
duel.moderate: moderate
duel.slow: slow
duel.pinky: pinky
duel.index: index
duel.thumb: thumb
duel.pinky_index: pinky+index
duel.pinky_thumb: pinky+thumb
duel.thumb_index: thumb+index
duel.all_three: thumb+index+pinky
duel.block: block
duel.dodge: dodge
duel.parry: parry
duel.grapple: grapple
duel.how_combo: "*{{.Gesture}}*: {{.Damage}} damage, {{.Speed}} combo."
duel.how_attack: "*{{.Gesture}}*: {{.Damage}} damage, {{.Speed}}."
duel.how_start: "2 to {{.Most}} players start with {{.HP}} HP. Each round, all pick a gesture in secret, and all land at once. The last one standing wins."
duel.how_holds: A grapple can be blocked, dodged or parried. A held player can pick only thumb, block or grapple, and can aim only at a holder.
duel.how_crowd: With three or more, you choose a target. A dodge or parry stops the most damaging action that it can, unless you name a player.
duel.how_falling: If the last players fall together, the one least far below zero wins; if level, they fight on at 1 HP.
duel.how_last_round: After round {{.Round}}, the most HP wins.
duel.how_block: "*block*: every attack on you deals only 1."
duel.how_block_gap: "*block*: every attack on you deals only 1, except pinky+index."
duel.how_dodge: "*dodge*: one attack on you misses, unless it is fast."
duel.how_parry_held: "*parry*: one attack on you goes back to its source, unless it is slow (a held player's thumb goes back too)."
duel.how_parry: "*parry*: one attack on you goes back to its source, unless it is slow."
duel.how_grapple: "*grapple*: breaks your target's combo, and holds them for the next round."
duel.attack_label: "{{.Gesture}} · {{.Damage}} {{.Speed}}"
duel.attack: "{{.Gesture}} ({{.Damage}} damage, {{.Speed}})"
duel.note_attacks: Attacks show their damage and speed.
duel.note_defences: Block cuts attacks to 1. Dodge avoids one, unless fast. Parry returns one, unless slow.
duel.note_grapple: Grapple breaks a combo (+) and holds for a round.
duel.after:
  one: After {{.Count}} round
  other: After {{.Count}} rounds
duel.round: Round {{.Round}} of {{.Rounds}}
duel.note_block_gap: In this game, pinky+index goes through a block.
duel.note_held: "Held: only thumb, block or grapple, and only at the holder."
duel.note_held_thumb: A held player's thumb can be parried.
duel.row_resigned: resigned
duel.row_timed_out: out of time
duel.row_fell: fell in round {{.Round}} at {{.HP}} HP
duel.row_held: "{{.Bar}} {{.HP}} HP · held by {{.Holders}}"
duel.row: "{{.Bar}} {{.HP}} HP"
duel.ask_confirm: Lock in {{.Move}}?
duel.confirm: Confirm
duel.most_damaging: Most damaging
duel.target: "{{.Player}} · {{.HP}} HP"
duel.ask_dodge: Whom will you dodge?
duel.ask_parry: Whom will you parry?
duel.ask_grapple: Whom will you grapple?
duel.ask_target: Who is the target of your {{.Gesture}}?
duel.aimed: "{{.Move}} against {{.Target}}"
duel.stalled: Nobody picked in time.
duel.sudden_death: "Sudden death: those who fell level fight on at 1 HP."
duel.fell_level: They fell level, with no rounds left.
duel.none_standing: Nobody is standing, so the least far below zero wins.
duel.last_round: That was the last round, so HP decides.
duel.idled: "{{.Player}} is out too: nobody who picked survived."
duel.fell: "{{.Players}} fell."
duel.missed: "{{.Player}} missed the clock, and blocked by default."
duel.idle_defence: "{{.Player}}'s {{.Gesture}} had nothing to stop."
duel.wasted: "{{.Source}}'s {{.Gesture}} did nothing: {{.Target}} had left."
duel.broken: "{{.Source}}'s {{.Gesture}} was broken by a grapple from {{.Grapplers}}."
duel.dodged: "{{.Target}}'s dodge avoided {{.Source}}'s {{.Gesture}}."
duel.blocked: "{{.Target}}'s block kept {{.Source}}'s {{.Gesture}} to 1 damage."
duel.parried_held: "{{.Target}}'s parry turned {{.Source}}'s held {{.Gesture}} back: {{.Source}} takes {{.Damage}}."
duel.parried: "{{.Target}}'s parry turned {{.Source}}'s {{.Gesture}} back: {{.Source}} takes {{.Damage}}."
duel.hit_too_fast: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}: too fast to dodge."
duel.hit_too_slow: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}: slow attacks beat a parry."
duel.hit_through: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}, straight through the block."
duel.hit_past_dodge: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}: a dodge stops only one."
duel.hit_past_parry: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}: a parry stops only one."
duel.hit: "{{.Source}}'s {{.Gesture}} hit {{.Target}} for {{.Damage}}."
duel.grapple_blocked: "{{.Target}}'s block stopped {{.Source}}'s grapple."
duel.grapple_parried: "{{.Target}}'s parry turned {{.Source}}'s grapple back: {{.Source}} is held."
duel.caught_past_dodge: "{{.Source}}'s grapple caught {{.Target}}: a dodge stops only one."
duel.caught_past_parry: "{{.Source}}'s grapple caught {{.Target}}: a parry stops only one."
duel.caught: "{{.Source}}'s grapple caught {{.Target}}."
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
duel.review_costliest: "{{.Player}}'s costliest pick was *{{.Gesture}}* in {{.When}}: it gave up {{.Cost}} against best play. Better was {{.Better}}."
duel.advice: pick pinky, index or thumb, a combo such as thumb+index, or block, dodge, parry or grapple
duel.shared_name: '{{.Typed}} fits more than one player; use a seat number, as in "{{.First}}" or "{{.Second}}".'
duel.nobody_near: Nobody here is called {{.Typed}}; did you mean {{.Player}}?
duel.nobody: Nobody in this game is called {{.Typed}}; give a player's name or seat number.
duel.which_palm: "{{.Typed}} could be dodge (palm up) or parry (palm down); say which."
duel.which_combo: "{{.Typed}} could be pinky+thumb or thumb+index+pinky; say which."
duel.needs_target: '{{.Gesture}} needs a target: add a name or a seat, as in "{{.Example}}".'
duel.held_gesture: You are held, so you can pick only thumb, block or grapple.
duel.aimed_block: A block works against everyone and takes no target; just pick "block".
duel.aimed_at_self: You cannot aim at yourself; name another player.
duel.no_seat: There is no seat {{.Number}}; the seats are 1 to {{.Most}}.
duel.target_out: "{{.Player}} is out; name a player who is still in."
duel.held_target: You are held, so you can aim only at {{.Holders}}.
