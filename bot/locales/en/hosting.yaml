# Event is a game and a format, such as "Duel · Knockout". The event's name stands above this line.
hosting.named_by: "{{.Event}} · named by {{.Author}}"
# A full date and time, which the messages below call When.
hosting.moment: "{{.Day}} at {{.Time}}"
# When is a full date and time for the reader. Clock is that time in the server's Zone, as in "19:00, Europe/Berlin".
hosting.scheduled: "🗓️ *Starts*: {{.When}} ({{.Clock}}, {{.Zone}})"
# When is such as "in 3 minutes" or "at 14:05".
hosting.starts: Starts by itself {{.When}}.
hosting.reminder: "⏰ *{{.Event}}* starts {{.When}}."
hosting.reminder_named: "⏰ *{{.Name}}* (named by {{.Author}}) starts {{.When}}."
hosting.daily: Repeats every day.
hosting.weekly: Repeats every week.
# When is a full date and time.
hosting.next: "🗓️ *Next time*: {{.When}}"
hosting.no_more: It does not repeat any more.
hosting.summary:
  one: Hosted by {{.Host}}, with {{.Count}} entrant.
  other: Hosted by {{.Host}}, with {{.Count}} entrants.
hosting.events: Events
# Labels of buttons.
hosting.manage: Manage
hosting.drop: Drop a player
hosting.hand_over: Hand over
hosting.stop_repeating: Stop repeating
hosting.whom_to_drop: Who is to be dropped?
hosting.who_to_host: Who is to be the host?
hosting.confirm_start: Start it now, with those who are in?
hosting.confirm_early: Ask everyone to play now? Only those who accept will play, and the others keep the scheduled start. You can ask once.
hosting.another_time: "*Play now, not as scheduled?* Only those who accept will play."
hosting.another_time_notice: "Play now? {{.Event}} can start at another time than planned."
hosting.asked_already: Its players have already been asked to start early. It starts at its scheduled time, or you can open another event now.
hosting.replaced: It has moved to a new board, further down this channel.
hosting.confirm_drop: Drop {{.Player}}? They finish any match that has begun, and cannot join again or be champion.
hosting.drop_costs: "You then cannot be its champion yourself."
hosting.confirm_hand_over: Make {{.Player}} the host?
hosting.confirm_stop: Make this the last time that it is held?
hosting.confirm_end: End it for everyone, with no champion?
hosting.confirm_end_repeats: End it for everyone, with no champion? It will not repeat.
hosting.not_host: Only the host can manage it here. A moderator can use `{{.Usage}}`.
hosting.host_plays: You have played in this, so dropping players, handing it over and ending it early are for a moderator who has not.
hosting.no_names: This server does not show names that members give to events. Leave `name` out.
hosting.barred: You cannot join this event again.
hosting.no_longer_in: That player is no longer in it.
hosting.hands_full: That player already hosts as many events as they can.
hosting.no_events: No event is open or under way on this server.
hosting.length_needs_arena: Only an arena has a `length`. Try `/hands tournament format:arena`.
hosting.repeat_needs_start: An event that repeats needs a `start`, such as `fri 19:00`.
hosting.server_full:
  one: This server has {{.Count}} scheduled event, which is the most. A host or a moderator can end one.
  other: This server has {{.Count}} scheduled events, which is the most. A host or a moderator can end one.
hosting.share_full:
  one: You have {{.Count}} scheduled event here, which is the most for one member. End one or hand it over, under Manage.
  other: You have {{.Count}} scheduled events here, which is the most for one member. End one or hand it over, under Manage.
# Lines of the admins' log.
hosting.log_start: "*{{.Admin}}* started id {{.ID}}"
hosting.log_drop: "*{{.Admin}}* dropped *{{.Player}}* from id {{.ID}}"
hosting.log_hand_over: "*{{.Admin}}* made *{{.Player}}* the host of id {{.ID}}"
hosting.log_stop_repeat: "*{{.Admin}}* stopped id {{.ID}} from repeating"
