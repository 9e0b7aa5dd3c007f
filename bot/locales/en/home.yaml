home.welcome: Challenge someone here, or type `/hands` in any channel.
home.for_admins: "For admins: settings, house rules and a weekly game night."
home.game: Game
home.channel: Channel
home.channel_help: Where the board is posted. Only people in that channel are pinged.
home.match: "*{{.Game}}* · {{.Opponent}}"
home.lobby: lobby
home.strengths: "Your strength: {{.Strengths}}"
home.strength_in: "*{{.Strength}}* in {{.Game}}"
