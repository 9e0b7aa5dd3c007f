moderation.moderators_only: Only this server's admins and moderators can do that.
moderation.own_case: "That concerns your own play: you could gain a place or a title by it. Ask an admin or another moderator."
moderation.removal_lapses: They come back if they ever rank above you, unless an admin removes them too.
moderation.removal_lapsed: "*{{.Player}}* is back on the leaderboards, as they rank above *{{.Admin}}*, who had removed them"
moderation.ban_costs_titles: To keep things fair, you take no title from a tournament that is open now, or that opens in the next week while they are banned. If an admin bans them too, later ones count again.
moderation.you_are_banned: You are banned from playing on this server. A moderator can lift that.
moderation.not_banned: That player is not banned.
moderation.cannot_name: Name another person, who is not a bot.
moderation.not_a_moderator: That person is not a moderator.
# The path is that of Discord's own menus.
moderation.named_by_platform: "Here a moderator is anyone who may use this command. Choose them under Server Settings → Integrations → Handplay."
moderation.bans: Banned players
moderation.no_bans: "Nobody is banned. To ban someone, name them after `/hands-admin ban`."
moderation.banned: "*{{.Player}}* is banned from playing on this server. Any match that they have begun plays on, and counts."
moderation.unbanned: "*{{.Player}}* can play on this server again."
moderation.unban: Unban
moderation.moderators: Moderators
moderation.no_moderators: "There are no moderators yet. To make one, name them after `/hands-admin moderator`."
moderation.appointed: "*{{.Player}}* is a moderator, and can end, void, remove, ban, manage events and read the log."
moderation.dismissed: "*{{.Player}}* is no longer a moderator."
# A button that takes someone off the list of moderators.
moderation.dismiss: Remove
moderation.help_title: Handplay for moderators
moderation.for_moderators: For moderators
moderation.command_ban: Ban a player from playing here
moderation.command_unban: Lift a ban
moderation.command_moderator: Choose moderators
moderation.command_whom: Who; leave it out to see the list
moderation.command_change: Add or remove them
moderation.no_member_text: This server does not show members' penalties. Try again without one.
moderation.penalty_by: 'Penalty for {{.Players}}, set by {{.Author}}: "{{.Penalty}}"'
moderation.author: Penalty set by {{.Author}}.
# Hours is a setting's value, such as "mon-fri 09:00-17:00", and Zone one such as "Europe/Berlin".
moderation.hours: "*Hours*: the clock runs only `{{.Hours}}` ({{.Zone}})."
# Admin is the admin or moderator who stopped a match or an event, which then has no result.
moderation.ended_by: "*{{.Admin}}* ended it."
