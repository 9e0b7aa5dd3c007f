# The rounds of a finished match. Move, First and Second are moves, named as on their buttons.
review.players: "{{.First}} vs {{.Second}}, with HP after each round"
review.pair: "{{.Round}}. {{.First}} vs {{.Second}} · *{{.FirstHP}}–{{.SecondHP}}*"
review.round: "*Round {{.Round}}*, with HP after it"
review.showing: "{{.Player}} ({{.HP}} HP) {{.Move}}"
review.aimed: "{{.Move}} → {{.Target}}"
review.no_rounds: There are no rounds to show.
review.chances: Chances
