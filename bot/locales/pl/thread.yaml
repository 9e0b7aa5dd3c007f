thread.league_round: "Liga, kolejka {{.Number}}"
thread.refused: "{{.Host}}, mecze są na tym kanale, bo nie mogę użyć wątku. Poproś admina, by dał mi: *{{.Permissions}}*."
