# Labels, of at most 75 characters and best far fewer.
button.accept: Accept
button.decline: Decline
button.cancel: Cancel
button.join: Join
button.leave: Leave
button.start: Start
button.add_computer: Add computer
button.hint: Hint
button.rules: Rules
button.resign: Resign
button.rematch: Rematch
button.review: Review
button.end: End
button.refresh: Refresh
button.put_back: Put back
button.older: Older
button.confirm: Confirm
button.easy: Easy
button.normal: Normal
button.perfect: Perfect
button.play: Play {{.Game}}
button.practise: Practise {{.Game}}
button.my_matches: My matches
button.leaderboard: Leaderboard
button.help: Help
button.dms_on: Turn DMs on
button.dms_off: Turn DMs off
button.challenges_on: Take challenges
button.challenges_off: Refuse challenges
button.challenge: Challenge
button.save: Save
button.start_a_game: Start a game
button.privacy: Privacy
button.recent: Recent matches
button.back: Back
button.your_move: Your move
button.view: View
button.previous: Previous
button.next: Next
button.order: By {{.Order}}
button.only_channel: Only this channel
button.add_channel: Add this channel
button.remove_channel: Remove this channel
button.all_channels: Allow all
button.stop_dms: "Stop DMs"
button.settings: "Settings"
button.erase: "Erase my data"
button.dm_me: "DM me"
button.pick_here: "Pick here"
button.practise_any: Practise
button.new_game: New game
button.for_admins: For admins
button.more: More
