// Package simulation runs the real bot and a real store behind an imaginary
// platform, on a fake clock, and checks what players are promised. It holds
// only tests.
//
// Each commit and each send of the bot waits for the world, which carries them
// out one at a time, with delays and faults drawn from its seed. A failure
// prints that seed, and the command that tells its story.
//
// Some of the crowd play where the bot is a guest. The bots are off for any day
// that such a board waits for a press.
//
// In every third world nothing fails, so that any delay is the doing of its
// cheats and spammers. Cards are known by their buttons and by redrawing the
// committed records, and never by their wording.
//
// Practice and arenas are played on private boards, which people dismiss and whose tokens expire.
//
// The default run takes seconds. With HANDPLAY_TEST_EXHAUSTIVE set, it goes on until
// every kind of fault has struck, and searches for a world that catches each planted fault.
//
// A long run spends most of its time syncing,
// unless its files are in memory:
//
//	TMPDIR=/dev/shm go test ./cmd/handplay/simulation -run '^TestSimulation$' -matches 100000 -timeout 0 -v
//
// Each try of the fuzzer is a whole world, so shrinking its inputs would take up all its time:
//
//	go test ./cmd/handplay/simulation -run '^$' -fuzz FuzzForgery -fuzztime 2m -fuzzminimizetime 1x
package simulation
