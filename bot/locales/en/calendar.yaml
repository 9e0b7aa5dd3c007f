# `seasons` and `recap` are the names of settings, and stay in English.
calendar.season: "This season ends on {{.Date}}, and I will post the winners in {{.Channel}}."
calendar.season_nowhere: "This season ends on {{.Date}}. To have the winners posted, set `seasons` in a channel."
calendar.recap: The next recap comes on {{.Date}}, in {{.Channel}}.
calendar.recap_nowhere: To have the recap posted, set `recap` in a channel.
calendar.podium_refused: "I could not post the season's winners in {{.Channel}}. Let me post there, or set `seasons` again in another channel."
calendar.recap_refused: I could not post the weekly recap in {{.Channel}}. Let me post there, or set `recap` again in another channel.
