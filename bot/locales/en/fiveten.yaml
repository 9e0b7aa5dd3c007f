# Hands is two icons. Three labels share a phone's width.
fiveten.title: "5 10 15 20"
fiveten.summary: "Pick two hands in secret (a fist is 0, a palm 5), and guess the total of all four."
fiveten.rule_fouls: What happens if you call a total that your own hands rule out.
fiveten.rule_twice: Whether you must be the only one to call right twice in a row to win.
fiveten.rule_calling: Whether both players call in each round, or one at a time.
fiveten.how_both_call: "*Call.* Each of you also guesses the total of all four hands. That is your call."
fiveten.how_once: If only your call is right, you win the game.
fiveten.how_blocked: The total can only be what you show, plus 0, 5 or 10. Other calls cannot be picked.
fiveten.how_turns: "*One player calls*: they guess the total of all four hands. If they are wrong, the other calls next."
fiveten.how_twice: "To win, be the only one right twice in a row. Ties in between do not matter."
fiveten.how_strict: The total can only be what you show, plus 0, 5 or 10. Any other call is a foul, which loses the game. Two fouls are a tie.
fiveten.how_draw:
  one: "A game with no winner after {{.Count}} round is a draw."
  other: "A game with no winner after {{.Count}} rounds is a draw."
fiveten.advice: show 0, 5 or 10 and call 0, 5, 10, 15 or 20, as in "show 5 call 15" or "fist palm 15"
fiveten.row_caller: "calls the total"
fiveten.show_label: "Show {{.Show}}"
fiveten.call_label: "{{.Hands}} {{.Call}}"
fiveten.foul_label: "{{.Hands}} {{.Call}} foul"
fiveten.called: "{{.Hands}} showed {{.Show}}, called {{.Call}}"
fiveten.showed: "{{.Hands}} showed {{.Show}}"
fiveten.your_foul: "{{.Hands}} show {{.Show}} call {{.Call}} (a foul)"
fiveten.your_call: "{{.Hands}} show {{.Show}} call {{.Call}}"
fiveten.your_show: "{{.Hands}} show {{.Show}}"
fiveten.after:
  one: "After {{.Count}} round"
  other: "After {{.Count}} rounds"
fiveten.round: "Round {{.Number}}"
fiveten.row_ready: "⭐ needs one more"
fiveten.note_blocked: "Each button is your hands, then your guess at the total."
fiveten.note_strict: "They add 0, 5 or 10. Any other call is a foul, and loses."
fiveten.note_ties:
  one: "{{.Count}} tie in a row. Try changing hands."
  other: "{{.Count}} ties in a row. Try changing hands."
fiveten.note_cap:
  one: "The game is a draw in {{.Count}} round."
  other: "The game is a draw in {{.Count}} rounds."
fiveten.capped:
  one: "No winner after {{.Count}} round: a draw."
  other: "No winner after {{.Count}} rounds: a draw."
fiveten.total_foul: "*Total {{.Total}}*: {{.Player}}'s call was impossible, which loses the game."
fiveten.total_ready: "*Total {{.Total}}*: only {{.Player}} called it, and needs one more."
fiveten.total_hit: "*Total {{.Total}}*: only {{.Player}} called it."
fiveten.total_miss: "*Total {{.Total}}*: a wrong call, so {{.Player}} calls next."
fiveten.total_fouls: "*Total {{.Total}}*: two fouls are a tie."
fiveten.total_both: "*Total {{.Total}}*: both called it, so it is a tie."
fiveten.total_nobody: "*Total {{.Total}}*: nobody called it, so it is a tie."
fiveten.not_caller: '{{.Player}} calls the total this round, so just show your hands, as in "{{.Example}}".'
fiveten.must_call: You must also call the total ({{.Calls}}), as in "{{.Example}}".
fiveten.impossible: If you show {{.Show}}, the total cannot be {{.Call}}; call {{.Calls}}.
fiveten.hint_show: Show 0, 5 or 10 at random, a third of the time each.
fiveten.hint_call: Call what you show plus 0, 5 or 10, also at random.
fiveten.hint_habits: "Nobody can outguess that. To do better, look for a habit in the other player's hands."
fiveten.habit_0: showing 0
fiveten.habit_5: showing 5
fiveten.habit_10: showing 10
fiveten.habit_same: showing the same again
fiveten.habit_up: going round 0, 5, 10
fiveten.habit_down: going round 10, 5, 0
fiveten.review_player: "{{.Player}}'s hands:"
fiveten.review_hands: "✊✊ 0 ×{{.Fists}} · ✊✋ 5 ×{{.Mixed}} · ✋✋ 10 ×{{.Palms}}"
fiveten.picture_hands: "{{.Fist}} is 0 · {{.Palm}} is 5"
fiveten.picture_total: "{{.Mine}} 5 + {{.Theirs}} 10 = 15"
fiveten.step_show: "*Show.* Each of you picks two hands in secret, fist or palm."
fiveten.how_ties: "Two right calls, or none, are a tie, and you play another round."
fiveten.how_typing: "You can type a move, as in `show 5 call 15`, or `show 10` when the other player calls."
fiveten.how_typing_both: You can type a move, as in `show 5 call 15`.
fiveten.how_misses: "After a wrong call, you play another round and the other player calls."
fiveten.how_twice_turns: "Call right twice to win, with no right call by the other player between. If right, you call again."
fiveten.how_strict_turns: The total can only be what you show, plus 0, 5 or 10. Any other call is a foul, which loses the game.
fiveten.lesson_hands: "The total is all four hands: yours, plus their 0, 5 or 10."
fiveten.lesson_show: "They guess the total, so show hands that they will not expect."
fiveten.lesson_habits: Watch their hands for a habit, and add what you expect to your own.
fiveten.row_ready_caller: "⭐ needs one more, calls the total"
