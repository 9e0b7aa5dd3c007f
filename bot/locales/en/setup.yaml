# The welcome, and the admins' panel of settings.
setup.button: Set up
setup.welcome_title: Handplay is here
setup.welcome: "I referee {{.Games}}. Play a friend or the computer, all by tapping."
setup.welcome_note: Type `/hands` at any time to play. Set up is for admins, and is optional.
setup.play: Play
setup.unseen_channel: I cannot see that channel. Add me to it, or choose another.
setup.hosts_only: On this server, only admins and moderators may open a tournament or schedule anything. You can still challenge anyone.
