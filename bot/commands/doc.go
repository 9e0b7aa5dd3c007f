// Package commands holds the handler of each command, button and form.
//
// A handler reads its input, makes at most one store update, and then answers with a card.
// Package bot has already checked the sender's rank.
package commands
