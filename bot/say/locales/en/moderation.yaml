moderation.moderators_only: Only this server's admins and moderators can do that.
moderation.own_case: That concerns your own play, so ask an admin or another moderator.
moderation.you_are_banned: You are banned from playing on this server. A moderator can lift that.
moderation.not_banned: That player is not banned.
moderation.cannot_name: Name another person, who is not a bot.
