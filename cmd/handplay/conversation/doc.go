// Package conversation holds only tests. They play one set of scripts against the
// real bot and a real store, on a fake clock: in the console, through the Discord
// and Slack adapters and their fakes, and on PostgreSQL if HANDPLAY_TEST_POSTGRES
// is set. testdata/README.md describes the scripts.
//
//	go test ./cmd/handplay/conversation
//	go test ./cmd/handplay/conversation -run TestScripts/events/league/slack -v -transcripts
package conversation
