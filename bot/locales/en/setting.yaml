# A server's settings. Their names and values, and the examples here, stay in English.
setting.language: The language of shared boards. All but English are model-translated.
setting.language_takes: auto, or a language such as de or Español
setting.unknown_language: I do not speak {{.Typed}}. Choose {{.Tags}}.
setting.which_chinese: Choose zh-CN for simplified Chinese, or zh-TW for traditional.
setting.timezone: The time zone of start times, hours, seasons and recaps.
setting.timezone_takes: a place such as Europe/Berlin, or UTC+2
setting.unknown_zone: "{{.Typed}} is not one clear time zone. Name a place, such as America/New_York or Berlin, or an offset such as UTC+2."
setting.hours: With an hour or more for each move, the clock runs only in these hours.
setting.hours_takes: always, or days and times such as mon-fri 9-17
setting.bad_hours: I cannot read {{.Typed}} as days and times. Write them like mon-fri 9-17, or always.
setting.ambiguous_hours: "{{.Typed}} could be morning or evening. Use the 24-hour clock, as in mon-fri 9-17."
setting.short_hours: "{{.Typed}} is under an hour a day, which is the least."
setting.member_text: Whether members' penalties and event names are shown on boards.
setting.seasons: "When a season ends, its winners are named and the leaderboard starts afresh."
setting.hosts: Who may open a tournament or schedule anything.
setting.recap: A summary of the week, posted each Monday in the channel where it is set.
