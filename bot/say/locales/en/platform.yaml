platform.file_in_dm: "`{{.File}}` is in your DM with {{.App}}."
platform.slack_rejected: Slack would not show Handplay's answer. What you asked for may still have been done. Please tell whoever runs Handplay.
platform.close_form: You can close this.
