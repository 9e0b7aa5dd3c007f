# What any game can say. Advice is a game's own advice message.
game.seat: seat {{.Number}}
game.over: This game is over.
game.out: You are out of this game.
game.picked: You have already picked, and a pick is final.
game.turn: It is {{.Player}}'s turn.
game.unknown_near: There is no game called {{.Typed}}; did you mean {{.Near}}?
game.unknown: There is no game called {{.Typed}}; choose {{.Games}}.
game.review_heading: "*Game {{.Number}}*"
game.prospects: "Your chances with best play: {{.Chance}} (a draw counts half)."
game.habit_too_few: "Too few rounds to tell a habit from luck."
game.habit_found: "Predictable: {{.Habit}}, {{.Share}} of the time (luck would give {{.Chance}})."
game.habit_faint: "Hard to predict. The nearest to a habit was {{.Habit}}, {{.Share}} of the time (luck would give {{.Chance}})."
game.unknown_move: "{{.Move}}"
game.not_a_word_near: "{{.Typed}} is not part of a move; did you mean {{.Near}}?"
game.not_a_word: "{{.Typed}} is not part of a move; {{.Advice}}."
game.not_a_move: "{{.Typed}} is not a move; {{.Advice}}."
game.among_words: "{{.Typed}} is more than a move, so nothing was played. Did you mean {{.Move}}?"
game.needs_seat: "{{.Typed}} does not start with a seat from 1 to {{.Most}}; write SEAT MOVE."
game.missing: "{{.ID}}"
