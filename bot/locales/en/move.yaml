move.which_match: Several matches are waiting for you. Which is that move for? Nothing is played until you choose.
move.open_matches: "Your open matches:"
move.nothing_awaits: "No match that you have joined is waiting for your move."
move.tap_to_join: You have not joined yet. Open it below, and tap your pick to join.
move.which_to_resign: Which match do you want to resign?
move.played: "Your move is in: {{.Move}}."
move.already_picked: "🔒 You picked {{.Move}}. A pick is final."
move.not_your_turn: It is not your turn. {{.Waiting}}
move.outdated: That button was for an earlier turn, so nothing was played. Here is the match now.
move.lobby: "{{.Game}} lobby"
move.match: "{{.Game}} with {{.Players}}"
move.crowded_match:
  one: "{{.Game}} with {{.Player}} and {{.Count}} other"
  other: "{{.Game}} with {{.Player}} and {{.Count}} others"
move.status_gathering: "*{{.Match}}*: not started."
move.status_awaited: "*{{.Match}}*: your move."
move.status_out: "*{{.Match}}*: you are out."
move.status_waiting: "*{{.Match}}*: waiting for others."
move.confirm_resign: "Resign *{{.Match}}*? It is a loss."
move.too_early: "You sent that before this turn had reached you, so nothing was played. Here is the match now."
move.status_unplayable: "*{{.Match}}*: cannot be played."
move.confirm_give_up: "Give up *{{.Match}}*? It counts for nobody."
