# Discord's roles, for tiers and for the champion. "Manage Roles" is named as in Discord's own settings.
roles.title: Roles
roles.champion: 🏆 Champion
roles.stop: Stop
# `for` and `role` are the command's options, and stay as they are.
roles.how_to: "To give a role, use {{.Command}} with `for` and `role`."
roles.explained: A player gets the role for their best tier this season, or the next one down that has a role. The champion is the latest tournament's winner.
roles.only_discord: Roles are only on Discord.
roles.permit: "To give roles I need *Manage Roles*. This link adds it: {{.Address}}"
roles.reserved: Nobody can give that role. Choose another.
roles.moderates: That role has moderating permissions, so it cannot be won. Choose another.
roles.not_yours: "You can choose only a role that you could give yourself: you need *Manage Roles*, and a role above that one."
roles.above_me: That role is above mine. Move mine higher in the server's settings.
# Honour is a tier's icon and name, or the champion's.
roles.awarded: "*{{.Admin}}* chose the role for {{.Honour}}"
roles.stopped: "*{{.Admin}}* stopped the role for {{.Honour}}"
roles.deleted: The role for {{.Honour}} was deleted, so I no longer give it.
roles.empowered: The role for {{.Honour}} has gained moderating permissions, so I take it back and no longer give it.
roles.refused: "I cannot give a role. I need *Manage Roles*, and my role must be above it."
roles.see_there: "Play goes on. For details, use {{.Command}} on that server."
# A button.
roles.create: Make the roles
roles.offer: I can make a role for the champion and for each tier that has none. They have a name and a colour, and no permissions.
roles.creating: I am making the roles now. Players get theirs in a moment.
# A button.
roles.show: Show the roles
roles.or_choose: "To give a role that you already have, use {{.Command}} with `for` and `role`."
roles.confirm: "Give {{.Role}} to whoever earns {{.Honour}}?"
roles.unchecked: I cannot see private channels, so I could not check what this role can read or do in them. Anyone who wins it gets all of that. A role that I make has no permissions.
roles.created: "*{{.Admin}}* had me make roles"
roles.not_created: "I could not make the role for {{.Honour}}. I need *Manage Roles*, and a server can have at most 250 roles."
