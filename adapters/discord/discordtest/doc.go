// Package discordtest is a strict fake Discord: a gateway and a REST API (v9 and v10) on
// 127.0.0.1 that follow Discord's documentation and refuse what Discord refuses. A bot connects
// to one side; a test or benchmark plays the people on the other. It is safe for concurrent use.
//
//	fake, err := discordtest.Start(discordtest.Options{NoRateLimits: true})
//	defer fake.Close()
//	games := fake.AddGuild("Club").AddChannel("games")
//	alice := fake.AddUser(discordtest.Profile{Username: "alice"})
//	bob := fake.AddUser(discordtest.Profile{Username: "bob"})
//
//	// Start the bot with fake.APIURL() and fake.Token(), then:
//	err = fake.WaitReady(ctx)
//	err = fake.WaitCommands(ctx)
//
//	cursor := fake.Cursor()
//	run, err := alice.Run(games, "hands challenge",
//		discordtest.UserArg("opponent", bob), discordtest.Arg("game", "duel"))
//	answer, err := run.Wait(ctx)
//	posted, err := fake.WaitFor(ctx, cursor, func(c discordtest.Change) bool {
//		return c.Message.OnlyFor == nil
//	})
//	press, err := bob.Press(posted.Message, "Accept")
//
//	// At the end, fake.Violations() should be empty.
//
// Everyone is a member of every guild until [Guild.SetMember] says otherwise. With no gateway
// session, an event is lost, as on Discord. Trouble comes from [Server.Inject], [Server.SetSilent]
// and [Options.Skew].
//
// # Guests
//
// With [Options.UserInstall], someone who has called [User.Install] can run commands in
// [Server.AddPrivateChannel] and [Server.AddGuildWithoutBot], and anyone there can press the
// answers. Only the interactions' tokens work there, for five follow-ups each.
//
// # Load runs
//
// With [Options.Load], learn of new messages through [Options.OnChange], wait with
// [Interaction.Wait] and [Server.WaitMessage], which wake only their own caller, and
// [Server.Forget] each message that is done with.
//
// # Where Discord's documentation is silent
//
// The fake takes the side that is harder on a bot: mentions ping even in code or after a
// backslash, "components": null removes no buttons, a phone's [Notification] shows only a message's
// content, and a new follow-up of version 2 components may carry no file. Two questions can be
// answered either way: see [Options.RejectionUsesInteraction] and [Options.NoUploadsInEdits].
// The sizes of the per-route limits are assumed, and Unicode emoji are checked by shape, not
// against Discord's list. Compression and the timeout for missed heartbeats are not modelled.
package discordtest
