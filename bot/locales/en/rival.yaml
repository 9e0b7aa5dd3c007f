# The ladder of computer opponents. Rival is a face and a name.
rival.title: Rivals
rival.about: "Five computer opponents, each with a habit for you to spot. Beat one to meet the next."
rival.name: "{{.Face}} {{.Name}}"
rival.beaten: "✅ {{.Rival}}"
rival.open: "▶️ *{{.Rival}}*"
rival.locked: "🔒 {{.Rival}}"
rival.next: "To beat: *{{.Rival}}*. {{.Clue}}"
rival.run: "It takes {{.Wins}} wins in a row. So far: {{.Run}}."
rival.all_beaten: "🏅 All five rivals are beaten at {{.Game}}."
rival.play: Play {{.Rival}}
rival.rung: rival {{.Number}} of {{.Of}}
rival.record: "Against the computer: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
rival.climbed: "Rivals beaten: {{.Number}} of {{.Of}} {{.Faces}}"
rival.remark: "{{.Face}} “{{.Words}}”"

# A chick, a frog, a parrot, a fox and an owl, and what each says when it has won or lost.
rival.pip: Pip
rival.pip_won: I won? I won! I only know one trick!
rival.pip_lost: But that was my favourite!
rival.hop: Hop
rival.hop_won: Hop, hop, and over you go.
rival.hop_lost: You knew where I would land.
rival.echo: Echo
rival.echo_won: Good game! Good game! I learnt it all from you.
rival.echo_lost: Next time I will copy that.
rival.fox: Fox
rival.fox_won: One step ahead, as ever.
rival.fox_lost: Outfoxed. Do not tell anyone.
rival.owl: Owl
rival.owl_won: I saw that coming.
rival.owl_lost: Well played. I will remember it.

# A clue to each one's style in each game.
rival.pip_rps: Pip has a favourite sign.
rival.hop_rps: Hop jumps between two signs.
rival.echo_rps: "Echo listens closely to your last pick."
rival.fox_rps: "Fox expects you to pick the same again."
rival.pip_fiveten: Pip has a favourite pair of hands.
rival.hop_fiveten: Hop jumps between two pairs of hands.
rival.echo_fiveten: Echo likes the hands that you last showed.
rival.fox_fiveten: Fox expects you to show and call the same again.
rival.pip_duel: Pip has a favourite attack.
rival.hop_duel: Hop jumps between two attacks.
rival.echo_duel: Echo likes whatever you last picked.
rival.fox_duel: Fox expects you to pick the same again.
rival.owl_reads: Owl has no habit, and has been learning yours.
rival.pip_chopsticks: Pip splits whenever it can.
rival.hop_chopsticks: Hop taps, and never splits.
rival.echo_chopsticks: Echo taps when you tap, and splits when you split.
rival.fox_chopsticks: Fox can seldom resist knocking a hand out.
rival.owl_chopsticks: Owl sees six moves ahead, so set a longer trap.
