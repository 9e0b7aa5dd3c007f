package chat

// Joined says that the bot has just been added to the input's Server: never that a connection
// found it there already. It can arrive more than once, and has no Reply.
//
// On Discord the input's Channel is the server's system channel, if the bot may write there.
// On Slack its User is whoever installed the app, if that is known. Otherwise they are empty.
type Joined struct{}

func (Joined) action() {}
