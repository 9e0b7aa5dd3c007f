# Hand and Hands are icons. A Sign is a sign's name, with or without its icon. Three labels share a phone's width.
rps.title: Rock-paper-scissors
rps.summary: "Everyone picks a sign in secret, and all are shown at once."
rps.rule_signs: Three signs, or five with lizard and Spock.
rps.rule_goal: Whether the game looks for one winner or one loser.
rps.rock: rock
rps.paper: paper
rps.scissors: scissors
rps.lizard: lizard
rps.spock: Spock
rps.rock_label: Rock
rps.paper_label: Paper
rps.scissors_label: Scissors
rps.lizard_label: Lizard
rps.spock_label: Spock
rps.rock_scissors: Rock blunts scissors.
rps.rock_lizard: Rock squashes lizard.
rps.paper_rock: Paper wraps rock.
rps.paper_spock: Paper disproves Spock.
rps.scissors_paper: Scissors cut paper.
rps.scissors_lizard: Scissors snip lizard.
rps.lizard_spock: Lizard poisons Spock.
rps.lizard_paper: Lizard eats paper.
rps.spock_scissors: Spock breaks scissors.
rps.spock_rock: Spock melts rock.
rps.shown: "{{.Hand}} {{.Sign}}"
rps.times: "{{.Sign}} ×{{.Count}}"
rps.hands: "{{.Hand}}×{{.Count}}"
rps.shoot: "{{.Hands}} Pick one!"
rps.row: "{{.Hands}}"
rps.round: "Round {{.Number}}"
rps.after:
  one: "After {{.Count}} round"
  other: "After {{.Count}} rounds"
rps.group: "{{.Heading}}: {{.Players}}"
rps.playing: Playing
rps.in_with: "{{.Sign}}, *still in*"
rps.out_with: "{{.Sign}}, out"
rps.safe_with: "{{.Sign}}, safe"
rps.out_earlier: Out earlier
rps.safe_earlier: Safe earlier
rps.resigned: Resigned
rps.late: "Ran out of time"
rps.note_loser: The last one in loses.
rps.tie: "Everyone picked {{.Sign}}: a tie."
rps.scores: "Wins minus losses: {{.Scores}}."
rps.score: "{{.Sign}} {{.Score}}"
rps.score_up: "{{.Sign}} +{{.Score}}"
rps.level: All scored the same, so it is a tie.
rps.note_cap:
  one: "Those still in tie after {{.Count}} more round."
  other: "Those still in tie after {{.Count}} more rounds."
rps.capped:
  one: "After {{.Count}} round, those still in tie."
  other: "After {{.Count}} rounds, those still in tie."
rps.advice: "pick rock, paper or scissors, as a word, a letter or an emoji"
rps.three_signs: "This game has no {{.Sign}}, which needs signs=5. Pick rock, paper or scissors."
rps.how_signs: Each player picks {{.Signs}} in secret.
rps.how_winner: "The highest scores play again, and the last one in wins."
rps.how_loser: "The lowest scores play again, and the last one in loses."
rps.picture_crowd: "{{.Paper}} +1 · {{.Rock}}{{.Rock}} 0 · {{.Scissors}} -1"
rps.step_crowd: "*With three or more*, you get +1 for each player you beat, and -1 for each who beats you."
rps.how_ties:
  one: "If all score the same, you play again. After {{.Count}} round, those still in tie."
  other: "If all score the same, you play again. After {{.Count}} rounds, those still in tie."
rps.how_places: "Places go by the round in which a player left, and then by their score in it."
rps.how_clock: "Whoever resigns or runs out of time takes the worst place left."
rps.how_typing: You can type a sign, as in `rock` or `r`, or send its emoji.
rps.lesson_three: Rock beats scissors, which beat paper, which beats rock.
rps.lesson_five: Each sign beats two others. Rules shows which.
rps.lesson_tie: "After a tie you pick again. Watch their signs for a habit."
rps.lesson_winner: "Beat the most players to stay in. The last one in wins."
rps.lesson_loser: "Whoever does worst plays on. The last one in loses."
rps.hint_mix: "Pick {{.Signs}} at random, each {{.Share}} of the time."
rps.hint_habits: "Nobody can outguess that. To do better, look for a habit in the other player's signs."
rps.habit_sign: "picking {{.Sign}}"
rps.habit_same: "picking the same again"
rps.habit_round: going round {{.Signs}}
rps.review_player: "*{{.Player}} picked:*"
rps.thrown: "{{.Hand}} played {{.Sign}}"
