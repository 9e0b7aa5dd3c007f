platform.file_in_dm: "`{{.File}}` is in your DM with {{.App}}."
platform.discord_rejected: Discord would not show Handplay's answer. What you asked for may still have been done.
platform.slack_rejected: Slack would not show Handplay's answer. What you asked for may still have been done. Please tell whoever runs Handplay.
platform.private_message: Open to see your private message.
platform.close_form: You can close this.
platform.one_moment: One moment…
platform.submit: Submit
platform.someone: someone
platform.deleted: (deleted)
platform.only_for: "{{.Reader}} only"
platform.saved: Saved as {{.File}}
platform.not_saved: "The file could not be saved: {{.Reason}}"
platform.unknown_command: Handplay does not know that command. Try `/hands`.
platform.not_installed: Handplay is not set up for this workspace. Ask an admin to install it again.
# A deadline follows a verb, as in "Time runs out in 3 minutes".
platform.at_time: at {{.Time}}
platform.on_day_at_time: on {{.Day}} at {{.Time}}
platform.now: now
platform.in_seconds:
  one: in {{.Count}} second
  other: in {{.Count}} seconds
platform.in_minutes:
  one: in {{.Count}} minute
  other: in {{.Count}} minutes
platform.in_hours:
  one: in {{.Count}} hour
  other: in {{.Count}} hours
platform.date: "{{.Day}} {{.Month}} {{.Year}}"
platform.month_1: Jan
platform.month_2: Feb
platform.month_3: Mar
platform.month_4: Apr
platform.month_5: May
platform.month_6: Jun
platform.month_7: Jul
platform.month_8: Aug
platform.month_9: Sep
platform.month_10: Oct
platform.month_11: Nov
platform.month_12: Dec
