schedule.choice_weekdays: weekdays
schedule.decide_repeat: When it comes again, such as weekdays, daily, weekly or mon,thu
schedule.weekdays: Repeats Monday to Friday.
# Days is such as "Mon and Thu".
schedule.on_days: Repeats every {{.Days}}.
# Clock is the usual time of a repeating event, such as 02:30.
schedule.clocks_change: The clocks go forward over {{.Clock}} that night, so it starts later this once.
schedule.prize: "🎁 *Prize*: {{.Prize}} (offered by {{.Author}})"
schedule.prize_label: Prize
schedule.prize_option: What the champion gets, such as a pizza
schedule.no_prizes: This server does not show prizes that members write. Leave `prize` out.
# What a new time zone does to a server's events.
schedule.zone_kept:
  one: "{{.Count}} scheduled event still starts at the moment that was announced. Its host can move it under Manage."
  other: "{{.Count}} scheduled events still start at the moments that were announced. Their hosts can move them under Manage."
schedule.zone_repeats:
  one: "From its next repeat on, {{.Count}} event keeps its time of day, now by the clocks of {{.Zone}}."
  other: "From their next repeats on, {{.Count}} events keep their times of day, now by the clocks of {{.Zone}}."
# Changing an event before its start. The first is a button's label, and the second a form's title.
schedule.edit: Change
schedule.edit_title: Change the event
schedule.repeat_help: "`off`, `weekly`, `daily`, `weekdays`, or days such as `mon,fri`"
schedule.rules_label: Rules
schedule.rules_help: Such as clock=1m or penalty=buys lunch. Take one out to go back to the server's rule.
schedule.edit_costs: "If you change its time or its rules, you cannot be its champion yourself."
schedule.edited: Changed. Everyone who has joined stays in, and is told.
schedule.edited_earlier: Changed. It now starts earlier, so everyone who has joined is asked to confirm. Only those who do will play.
schedule.unedited: That is how it already was, so nothing has changed.
schedule.too_many_edits:
  one: It has been changed {{.Count}} time since people joined, which is the most. You can end it and open another.
  other: It has been changed {{.Count}} times since people joined, which is the most. You can end it and open another.
# Event is such as "Duel · Knockout", and Changes a list of the four messages after this one.
schedule.changed: "✏️ {{.Editor}} changed {{.Changes}} of *{{.Event}}*."
schedule.its_time: the time
schedule.its_name: the name
schedule.its_rules: the rules
schedule.its_prize: the prize
schedule.confirm: To keep your place at this new time, press *Join* on its board.
schedule.unconfirmed:
  one: "{{.Count}} person has yet to confirm the new time with Join."
  other: "{{.Count}} people have yet to confirm the new time with Join."
# A line of the admins' log.
schedule.log_edit: "*{{.Admin}}* changed id {{.ID}}"
schedule.full: It is full. Join puts you on the waiting list.
schedule.waiting:
  one: It is full, and {{.Count}} person is waiting. Join puts you on the waiting list.
  other: It is full, and {{.Count}} people are waiting. Join puts you on the waiting list.
schedule.waitlisted: It is full, so you are number {{.Number}} on the waiting list. You will be pinged if you get a place.
schedule.admitted: "🎟️ A place came free in *{{.Event}}*, and it is yours."
# Labels of buttons, for the reminders of a repeating event.
schedule.follow: Remind me
schedule.unfollow: Stop reminding me
schedule.followed: You will be pinged in this channel shortly before each start. To play, you still press Join each time.
schedule.unfollowed: You will be pinged only for the times that you join.
schedule.followers_full: No more people can be reminded of this event. Whoever joins it is still pinged before the start.
# A decision that has a start. Penalty is such as "buys the coffee", and Clock such as "5 minutes".
schedule.decision: "{{.Host}} will ask you to pick a sign. One person loses."
schedule.decision_penalty: "{{.Host}} will ask you to pick a sign. The loser's penalty: *{{.Penalty}}*."
schedule.decision_asks: "Pinged at that time, with {{.Clock}} to pick: {{.Players}}. Whoever does not pick cannot lose."
schedule.decision_open: Anyone else can pick too. Join to be pinged.
schedule.decision_held: "It has started, further down this channel."
schedule.decision_lapsed: Three times in a row, fewer than two people picked, so it does not repeat any more.
schedule.already_again: Someone has already asked again. Make your pick there.
# Labels of buttons.
schedule.again: Again
schedule.decide_now: New decision
# The headings of a channel's tally of decisions. Keep them short. Under Lost, 2/5 is two of the five that they picked in.
schedule.tally: In this channel so far
schedule.tally_player: Who
schedule.tally_lost: Lost
schedule.tally_sat_out: Sat out
