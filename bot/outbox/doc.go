// Package outbox keeps a platform's messages up to date. It knows nothing of matches.
//
// A store update only marks a message as behind. The same update takes a lease
// on it for this process, which then writes it and records a Receipt. A crash at
// any point leaves the message behind, and it is written when the lease runs out.
//
// A Contest says in a Plan whether each message is needed, by which routes and how
// urgently. It is told how each write went, and decides what that means for it.
package outbox
