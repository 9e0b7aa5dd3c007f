# From, To and Side are the messages left and right. Hand is an icon. Three labels share a phone's width.
chopsticks.title: Chopsticks
chopsticks.summary: "Take turns to add your fingers to their hands. A full hand is out. Put both out to win."
chopsticks.rule_preset: "A ready-made way to play. Your own changes apply on top."
chopsticks.rule_overflow: "Whether a hand that goes past five is out, or starts again from one."
chopsticks.rule_splits: How you may move fingers between your own hands.
chopsticks.rule_mirror: "Whether a split may just swap your hands, turning 3 and 1 into 1 and 3."
chopsticks.rule_revive: Whether a split may bring back a hand that is out.
chopsticks.rule_split_limit: Splits in a row before a player must tap; 0 means no limit.
chopsticks.rule_fingers: The number of fingers that puts a hand out.
chopsticks.rule_misere: "Turns the game round: whoever loses both hands wins."
chopsticks.halves_revive: splits=halves always brings a hand back, so it contradicts revive=off; change one of them.
chopsticks.how_tap: "*Taps.* Your own hand does not change. A hand that is out cannot tap or be tapped."
chopsticks.how_draw: "*Draws.* It is a draw when the same hands come up a third time, or after move {{.Count}}."
chopsticks.goal_misere: Lose both your own hands to win.
chopsticks.goal: Put both their hands out to win.
chopsticks.out_rollover: "A hand is out at exactly {{.Fingers}}. Past that, it counts on from 1 again."
chopsticks.out_cutoff: A hand is out at {{.Fingers}} or more.
chopsticks.how_halves: "You can split only with one hand left, into equal halves: 2 becomes 1 and 1."
chopsticks.how_keep: A split must leave a finger on both hands.
chopsticks.how_free: A split may empty a hand.
chopsticks.split_limit:
  one: After {{.Count}} split in a row you must tap.
  other: After {{.Count}} splits in a row you must tap.
chopsticks.may_both: You may just swap your hands, and you may bring back a hand that is out.
chopsticks.may_mirror: You may just swap your hands, and you may not bring back a hand that is out.
chopsticks.may_revive: You may not just swap your hands, and you may bring back a hand that is out.
chopsticks.may_neither: You may not just swap your hands, and you may not bring back a hand that is out.
chopsticks.tap_label_out: "{{.Added}} on {{.Had}}: out"
chopsticks.tap_label: "{{.Added}} on {{.Had}}"
chopsticks.tapped_out: "{{.Player}} tapped {{.Added}} on {{.Had}}, making {{.Sum}}: that hand is out."
chopsticks.tapped: "{{.Player}} tapped {{.Added}} on {{.Had}}, making {{.Sum}}."
chopsticks.tapped_wraps: "{{.Player}} tapped {{.Added}} on {{.Had}}: {{.Sum}} wraps to {{.Has}}."
chopsticks.left: left
chopsticks.right: right
chopsticks.tap: tap {{.From}} {{.To}}
chopsticks.split: split {{.Left}} {{.Right}}
chopsticks.after:
  one: After {{.Count}} move
  other: After {{.Count}} moves
chopsticks.move: Move {{.Number}}
chopsticks.hand_out: out
chopsticks.note_must_tap: "{{.Player}} must tap: no more splits in a row."
chopsticks.note_repeated: "If these hands come up once more, it is a draw."
chopsticks.note_cap:
  one: The game is a draw in {{.Count}} move.
  other: The game is a draw in {{.Count}} moves.
chopsticks.no_hands_misere: "{{.Player}} has no hands left, which wins under these rules."
chopsticks.no_hands: "{{.Player}} has no hands left."
chopsticks.repeated: "The same hands have come up three times: a draw."
chopsticks.capped:
  one: "No winner after {{.Count}} move: a draw."
  other: "No winner after {{.Count}} moves: a draw."
chopsticks.did_split: "{{.Player}} split {{.Before}} into {{.After}}."
chopsticks.your_tap: tap their {{.To}} with your {{.From}}
chopsticks.your_split: split into left {{.Left}}, right {{.Right}}
chopsticks.own_hand_out: Your {{.Side}} hand is out, so it cannot tap.
chopsticks.their_hand_out: Their {{.Side}} hand is out, so it cannot be tapped.
chopsticks.splits_off: There are no splits under these rules, so you must tap.
chopsticks.wrong_total:
  one: You have {{.Count}} finger up, and a split must keep that total.
  other: You have {{.Count}} fingers up, and a split must keep that total.
chopsticks.too_many:
  one: A split can put at most {{.Count}} finger on a hand.
  other: A split can put at most {{.Count}} fingers on a hand.
chopsticks.unchanged: Your hands are already {{.Hands}}, and a split must change something.
chopsticks.not_halves: "Under these rules you can split only with one hand left, and only into equal halves."
chopsticks.emptied: Under these rules a split must leave a finger on both hands.
chopsticks.revived: Under these rules a split cannot bring back a hand that is out.
chopsticks.mirrored: Under these rules a split cannot just swap your hands.
chopsticks.advice: type "tap right left" (your hand, then theirs) or "split 2 2" (your new left and right)
chopsticks.bad_position: "{{.Typed}} is not a position that a game can start from under these rules."
chopsticks.hint_not_turn: A hint needs it to be your turn.
chopsticks.hint_draws_now: Play *{{.Move}}*. It draws at once, by {{.Ruling}}.
chopsticks.hint_win:
  one: Play *{{.Move}}*. With best play you win within {{.Count}} move, counting both players'.
  other: Play *{{.Move}}*. With best play you win within {{.Count}} moves, counting both players'.
chopsticks.hint_loss:
  one: "Play *{{.Move}}*. Best play beats you, but this holds out longest: {{.Count}} move."
  other: "Play *{{.Move}}*. Best play beats you, but this holds out longest: {{.Count}} moves."
chopsticks.hint_draw: Play *{{.Move}}*. With best play it is a draw.
chopsticks.hint_best_draws: The move that would otherwise be best draws first, by {{.Ruling}}.
chopsticks.by_cap: the move limit
chopsticks.by_repetition: repetition
chopsticks.warn_repetition: But on the way a position can come up a third time, and that repetition would draw first.
chopsticks.warn_cap: But the move limit would draw the game first.
chopsticks.review_faultless: Neither player made a mistake.
chopsticks.review_foregone: "Neither player made a mistake: under these rules {{.Player}} had a win from the start."
chopsticks.review_drawn: "{{.Player}} had a winning position, but {{.Ruling}} drew first."
chopsticks.review_stopped: "{{.Player}} had a winning position when play stopped."
chopsticks.review_losing: 'Move {{.Number}}: {{.Player}}''s "{{.Move}}", with hands {{.Mine}} against {{.Theirs}}, was the losing move.'
chopsticks.review_gave_up: 'Move {{.Number}}: {{.Player}}''s "{{.Move}}", with hands {{.Mine}} against {{.Theirs}}, gave up the win.'
chopsticks.better_draws_now: "*{{.Move}}* would have drawn by {{.Ruling}}."
chopsticks.better_draws: "*{{.Move}}* would have held the draw."
chopsticks.better_may_win: "*{{.Move}}* would have won, unless repetition or the move limit drew first."
chopsticks.better_wins: "*{{.Move}}* would have won."
chopsticks.hand: "{{.Hand}} {{.Fingers}}"
chopsticks.hands: "{{.Left}} {{.Right}}"
chopsticks.split_label: Split {{.Hands}}
chopsticks.label_draws: "{{.Label}} (draw)"
chopsticks.advised: "{{.Label}} (`{{.Move}}`)"
chopsticks.picture_tap: "{{.Added}} on {{.Had}} → {{.Has}}"
chopsticks.picture_split: "{{.Before}} → {{.After}}"
chopsticks.step_tap: "*Tap.* Take turns to add the fingers on one of your hands to one of theirs."
chopsticks.step_split: "*Or split.* Instead of tapping, move fingers from one of your hands to the other."
chopsticks.step_halves: "*Or split.* With one hand left, you may split it into equal halves instead of tapping."
chopsticks.step_no_splits: A hand that is out stays out. There are no splits, so you must tap.
chopsticks.lesson_tap: 'A tap adds your fingers to theirs: "1 on 1" makes 2.'
chopsticks.lesson_split: "A split moves fingers between your own hands."
chopsticks.lesson_revive: A split can bring your other hand back.
chopsticks.no_split_limit: You may split as often as you like.
chopsticks.row: "{{.Left}} and {{.Right}}"
chopsticks.how_splits: "*Splits.* {{.Rules}}"
chopsticks.how_typing: "*Typing.* `tap right left` taps their left hand with your right."
chopsticks.how_typing_split: "`{{.Move}}` gives your new left and right."
chopsticks.puzzle_keep: A split must leave a finger on both hands, and may not just swap them.
chopsticks.puzzle_free: A split may empty a hand or bring one back, but not just swap them.
# The quoted words are a button's label, as in chopsticks.tap_label.
chopsticks.puzzle_primer: '*New here?* Knock out both of the computer''s hands. "{{.Added}} on {{.Had}}" adds your {{.Added}} to its {{.Had}}.'
