// Package slacktest is a strict fake Slack on 127.0.0.1: Socket Mode, signed HTTP requests, the
// Web API, response URLs, views, OAuth and file uploads. It is written from Slack's documentation
// and SDKs, and has not been compared with a live workspace.
//
// Point an app at [Server.APIURL] with [AppToken] and a workspace's bot token, then act as people do:
//
//	fake, err := slacktest.New(slacktest.Options{})
//	defer fake.Close()
//	team := fake.AddWorkspace(slacktest.WorkspaceOptions{Name: "acme"})
//	games := team.AddChannel("games", slacktest.Public)
//	alice := team.AddUser(slacktest.UserOptions{Name: "alice"})
//	bob := team.AddUser(slacktest.UserOptions{Name: "bob"})
//	// Start the app with fake.APIURL(), slacktest.AppToken and team.BotToken().
//	err = fake.WaitConnected(ctx)
//
//	answer, err := alice.Command(games, "/hands challenge @bob").WaitAnswer(ctx)
//	board, err := games.WaitMessage(ctx, func(m slacktest.Message) bool { return m.HasButton("Accept") })
//	answer, err = bob.Press(board, "Accept").WaitAnswer(ctx)
//	fmt.Println(answer.Message.Text, answer.Latency, fake.Violations())
//
// Every action returns a [Delivery]. An action that a person could not take, such as pressing a
// button that is not there, sends nothing and fails the delivery. [Server.Violations] lists what a
// correct app never does; [Server.Refusals] lists the errors that the scenario caused.
// [Server.Inject] adds faults, and [Server.UseHTTP] replaces the socket with signed requests.
//
// All methods are safe for concurrent use. Messages, views and changes are snapshots, whose slices
// must not be modified.
package slacktest
