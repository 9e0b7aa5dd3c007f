answer.try_again: Something went wrong on my side, and I could not save that. Please try again.
answer.overloaded: I am too busy just now. Please try again in a few seconds.
answer.restarting: I am restarting. Please try again in a moment; your matches are safe.
answer.too_late: That reached me too late to act on. Please send it again.
answer.unknown_button: That button no longer does anything.
answer.needs_server: That works only in a server's channel.
answer.admins_only: Only this server's admins can do that.
answer.already_over: That is already over.
answer.already_started: That has already started.
answer.not_started: That has not started yet.
answer.not_playing: You are not playing in this match.
answer.you_are_out: You are out of this match.
answer.earlier_turn: That was for an earlier turn, so nothing was played. Use the buttons that are on the board now.
answer.not_invited: This challenge is for someone else.
answer.already_in: You are already in.
answer.not_in: You are not in this one.
answer.host_only: Only the person who opened this can do that.
answer.host_cannot_go: You opened this one. Press Cancel to call it off.
answer.full: There is no room left in this one.
answer.join_on_board: To join, press Join on the board.
answer.cannot_join: You cannot join this one.
answer.self_challenge: You cannot challenge yourself. Name someone else, or try `/hands practice`.
answer.bot_challenge: Bots cannot play. Name a person, or try `/hands practice`.
answer.practice_only: Hints are only for practice against the computer.
answer.no_rematch: One of that match's players is no longer here, so there can be no rematch.
answer.self_block: You cannot block yourself or a bot.
answer.nothing_stored: I have nothing stored about you.
answer.needs_place: Choose a channel for the board.
answer.you_resigned: You resigned.
answer.forgotten: Your id and name are erased, and you are off every leaderboard.
answer.done: Done.
answer.too_long:
  one: That is too long. I read at most {{.Count}} character.
  other: That is too long. I read at most {{.Count}} characters.
answer.seconds:
  one: "{{.Count}} second"
  other: "{{.Count}} seconds"
answer.too_fast:
  one: "Slow down a little: I take at most {{.Count}} tap or message in {{.Window}} from one person."
  other: "Slow down a little: I take at most {{.Count}} taps or messages in {{.Window}} from one person."
answer.too_many_open:
  one: You already have {{.Count}} open match, which is the limit. Finish or cancel one.
  other: You already have {{.Count}} open matches, which is the limit. Finish or cancel one.
answer.too_many_events:
  one: You already host {{.Count}} event, which is the limit. End or cancel one first.
  other: You already host {{.Count}} events, which is the limit. End or cancel one first.
answer.too_many_players: That is too many players. The most is {{.Count}}, counting you.
answer.too_few_players:
  one: It takes at least {{.Count}} player to start, and this has {{.Joined}} so far.
  other: It takes at least {{.Count}} players to start, and this has {{.Joined}} so far.
answer.too_many_blocked:
  one: You can block at most {{.Count}} person. Unblock someone, or switch challenges off.
  other: You can block at most {{.Count}} people. Unblock someone, or switch challenges off.
answer.not_taking_challenges: "*{{.Player}}* is not taking challenges."
answer.already_challenged: Your challenge to *{{.Player}}* is still open. Cancel it to send another.
answer.offer_practice: I only referee, but you can practise {{.Game}} against the computer.
answer.switched_off: "`{{.Rule}}` is off on this server, and a challenge cannot turn it on."
answer.wrong_channel: Games on this server start in {{.Channels}}.
answer.unplayable: "This version of Handplay cannot play that match. Give it up with `/hands resign`, which costs nobody anything, or ask an admin to end it."
answer.no_computer: "The computer does not know that game."
answer.no_invitation: "No invitation is waiting for your answer."
answer.tournament_under_way: "A tournament that has begun ends by itself. If it is stuck, an admin can use `/hands-admin end`."
answer.no_coaching: "That could help you in a match that counts. Finish your other match of this game first."
answer.not_a_member: "*{{.Player}}* is not on this server, and so could not answer."
answer.cooling_off: "*{{.Player}}* has not taken up your last few challenges. You can send another {{.When}}, or open a game that anyone can join."
answer.too_many_boards:
  one: "Slow down a little: one person can open at most {{.Count}} game in a minute."
  other: "Slow down a little: one person can open at most {{.Count}} games in a minute."
answer.board_delayed: "I could not post the board just now, and will keep trying. `/hands play` shows the match meanwhile."
answer.what_to_stop: "What would you like to stop?"
answer.needs_invite: "I am only a guest here, so that cannot work. Try a public channel, or bring me into a private one with `/invite @Handplay`."
answer.needs_install: "I am only a guest here, so that cannot work. It does on a server that has added me: {{.Address}}"
answer.challenge_opened: Look for your challenge in the channel that you chose.
