// Package endtoend holds only tests. They build the real binary and run it as a
// child process against the fake Discord and the fake Slack, where they play as
// people do: by reading messages, pressing buttons and typing.
//
//	go test ./cmd/handplay/endtoend
//	go test ./cmd/handplay/endtoend -run TestKills -kills 200 -v -timeout 30m
//
// The tests of several processes need HANDPLAY_TEST_POSTGRES.
package endtoend
