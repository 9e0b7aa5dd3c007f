# An open lobby looks for players. A ping is a mention in the channel, never a DM.
lobby.waiting: "{{.Icon}} {{.Host}} is already waiting to play {{.Game}}."
lobby.open_own: Open my own
lobby.practice: Warm up
lobby.ping: "{{.Icon}} {{.Players}}: {{.Host}} wants to play {{.Game}}."
lobby.joined: "{{.Icon}} {{.Players}}, someone has joined your {{.Game}} lobby. Press Start when you are ready."
lobby.ping_me: Ping me for games
lobby.stop_pings: Stop pings
lobby.stop_all_pings: Stop all pings
lobby.pings_on: "Pings are *on* in this channel. I ping you when someone here wants a game, at most twice a day."
lobby.pings_on_hold: "Pings are *on* in this channel, but none will come while you refuse challenges."
lobby.pings_off: "Pings are *off* in this channel. Turn them on to hear when someone here wants a game."
lobby.setting_on: "Pings for games here are *on*."
lobby.setting_off: "Pings for games here are *off*."
lobby.pings_stopped: "Pings are *off* in every channel of this server."
lobby.pings_need_channel: "Pings are set for each channel. Use `/hands settings pings` in the channel where you play."
lobby.too_many_channels: "You have pings on in as many channels as you can: {{.Channels}}. Turn them off in one of those first."
lobby.channel_full: "This channel's list for pings is full, at {{.Most}}. You can still join any lobby."
lobby.server_full: "This server's lists for pings are full, at {{.Most}} in all. You can still join any lobby."
lobby.privacy: "If you turn pings on, I store in which channels, and when I last pinged you."
