admin.ended: Ended. It counts for nobody.
admin.voided: "Struck out. The leaderboard is being worked out again, which takes a moment."
admin.already_void: "That result is already struck out."
admin.still_playing: That has no result yet. To stop it, use `/hands-admin end`.
admin.season_ended: That season has already ended.
admin.season_started: "A new season has begun, with a fresh leaderboard."
admin.rebuilding: The standings are still being worked out. Please try again in a minute.
admin.void_what: Give either the id at the foot of a match's board, or a player.
admin.export_started: Preparing the files. Only you will see them.
admin.exports_busy: Other exports are under way. Please try again in a minute.
admin.not_listed: This channel is not on the list.
admin.last_channel: This is the only channel on the list. Add another first, or allow all.
admin.nothing_to_reset: "Nothing to reset: that is not set on this server."
admin.unknown_id: I found no match or event with the id {{.Typed}} on this server. The id is at the foot of its board.
admin.list_full:
  one: That list is full, at {{.Count}} entry.
  other: That list is full, at {{.Count}} entries.
admin.rule_changed: "`{{.Rule}}` is now *{{.Value}}* (it was {{.Before}})."
admin.rules_unchanged: Saved. The rules in force are the same as before.
admin.rule_overridden: "{{.Game}} keeps its own setting until you reset it."
admin.open_matches_keep: Matches that are already open keep their rules.
admin.rules_title: House rules for {{.Game}}
admin.any_channel: Games may start in any channel.
admin.channels: Games may start only in {{.Channels}}, threads included.
admin.crowded_match: "*{{.Game}}* with {{.Players}} and {{.Count}} more"
admin.match: "*{{.Game}}* with {{.Players}}"
admin.confirm_end: End {{.Match}}? What is unfinished will count for nobody.
admin.confirm_void: "Strike out {{.Match}}, played {{.Date}}, so that it no longer counts? This cannot be undone."
admin.confirm_void_player: "Strike out every result of *{{.Player}}* on this server, in every season? Their titles and king of the hill records go too. This cannot be undone."
admin.unlisted: "*{{.Player}}* is off this server's leaderboards, and can still play."
admin.relisted: "*{{.Player}}* is back on the leaderboards."
admin.last_file: "`{{.File}}` is the last file."
