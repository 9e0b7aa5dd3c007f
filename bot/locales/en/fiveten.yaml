# Hands is two icons. Three labels share a phone's width.
fiveten.title: "5 10 15 20"
fiveten.summary: Show two hands in secret, and call the total of all four.
fiveten.rule_fouls: What happens if you call a total that your own hands rule out.
fiveten.rule_twice: Whether you must be the only one to call right twice in a row to win.
fiveten.rule_calling: Whether both players call in each round, or one at a time.
fiveten.how_both_call: "*Call.* Each also guesses the total of all four hands."
fiveten.how_once: If only your call is right, you win the game.
fiveten.how_blocked: The total can only be what you show, plus 0, 5 or 10. Other calls cannot be picked.
fiveten.how_turns: "*One player calls* the total of all four hands. A miss passes the call across."
fiveten.how_twice: It takes two sole right calls in a row to win. Ties do not break the run.
fiveten.how_strict: The total can only be what you show, plus 0, 5 or 10. Any other call is a foul, which loses the game. Two fouls are a tie.
fiveten.how_draw:
  one: A game with no winner after {{.Count}} throw is a draw.
  other: A game with no winner after {{.Count}} throws is a draw.
fiveten.advice: show 0, 5 or 10 and call 0, 5, 10, 15 or 20, as in "show 5 call 15" or "fist palm 15"
fiveten.row_caller: has the call
fiveten.show_label: "Show {{.Show}}"
fiveten.call_label: "{{.Hands}} {{.Call}}"
fiveten.foul_label: "{{.Hands}} {{.Call}} foul"
fiveten.called: "{{.Hands}} {{.Show}} · called {{.Call}}"
fiveten.showed: "{{.Hands}} {{.Show}}"
fiveten.your_foul: "{{.Hands}} show {{.Show}} call {{.Call}} (a foul)"
fiveten.your_call: "{{.Hands}} show {{.Show}} call {{.Call}}"
fiveten.your_show: "{{.Hands}} show {{.Show}}"
fiveten.after:
  one: After {{.Count}} throw
  other: After {{.Count}} throws
fiveten.throw: Throw {{.Number}}
fiveten.row_ready: ⭐ ready
fiveten.note_blocked: A call is your hands plus their 0, 5 or 10.
fiveten.note_strict: They add 0, 5 or 10. Any other call is a foul.
fiveten.note_ties:
  one: "{{.Count}} tie in a row. Try changing hands."
  other: "{{.Count}} ties in a row. Try changing hands."
fiveten.note_cap:
  one: The game is a draw in {{.Count}} throw.
  other: The game is a draw in {{.Count}} throws.
fiveten.capped:
  one: "No winner after {{.Count}} throw: a draw."
  other: "No winner after {{.Count}} throws: a draw."
fiveten.total_foul: "*Total {{.Total}}*: {{.Player}}'s call was impossible, which loses the game."
fiveten.total_ready: "*Total {{.Total}}*: only {{.Player}} called it, and needs one more."
fiveten.total_hit: "*Total {{.Total}}*: only {{.Player}} called it."
fiveten.total_miss: "*Total {{.Total}}*: a miss, so the call passes to {{.Player}}."
fiveten.total_fouls: "*Total {{.Total}}*: two fouls are a tie."
fiveten.total_both: "*Total {{.Total}}*: both called it, so it is a tie."
fiveten.total_nobody: "*Total {{.Total}}*: nobody called it, so it is a tie."
fiveten.not_caller: '{{.Player}} has the call, so just show your hands, as in "{{.Example}}".'
fiveten.must_call: You must also call the total ({{.Calls}}), as in "{{.Example}}".
fiveten.impossible: If you show {{.Show}}, the total cannot be {{.Call}}; call {{.Calls}}.
fiveten.hint_show: Show 0, 5 or 10 at random, a third of the time each.
fiveten.hint_call: Call what you show plus 0, 5 or 10, also at random.
fiveten.hint_habits: Nobody can exploit that. To do better, look for a habit in the other player's hands.
fiveten.habit_0: showing 0
fiveten.habit_5: showing 5
fiveten.habit_10: showing 10
fiveten.habit_same: showing the same again
fiveten.habit_up: going round 0, 5, 10
fiveten.habit_down: going round 10, 5, 0
fiveten.review_player: "{{.Player}}'s hands:"
fiveten.review_hands: "✊✊ 0 ×{{.Fists}} · ✊✋ 5 ×{{.Mixed}} · ✋✋ 10 ×{{.Palms}}"
fiveten.picture_hands: "{{.Fist}} is 0 · {{.Palm}} is 5"
fiveten.picture_total: "{{.Mine}} + {{.Theirs}} = 15"
fiveten.step_show: "*Show.* Each of you picks two hands in secret, fist or palm."
fiveten.how_ties: Two right calls, or none, are a tie, and you throw again.
fiveten.how_typing: You can type a move, as in `show 5 call 15`, or `show 10` when you do not have the call.
fiveten.how_typing_both: You can type a move, as in `show 5 call 15`.
fiveten.how_misses: After a wrong call, you throw again and the other player calls.
fiveten.how_twice_turns: It takes two right calls to win, with none by the other player between them. A right call keeps the call.
fiveten.how_strict_turns: The total can only be what you show, plus 0, 5 or 10. Any other call is a foul, which loses the game.
fiveten.lesson_hands: Pick two hands, and call the total of all four.
fiveten.lesson_show: They have the call, so show hands that they will not expect.
fiveten.lesson_habits: Watch their hands for a habit, and add what you expect to your own.
fiveten.row_ready_caller: ⭐ ready, has the call
