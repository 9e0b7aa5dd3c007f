thread.league_round: League round {{.Number}}
# Permissions is a list of the platform's own names for them.
thread.refused: "{{.Host}}, the matches are in this channel because I may not use a thread. Ask an admin to give me: *{{.Permissions}}*."
