// Package announce posts for a whole server: live leaderboards, a season's podium, the weekly
// recap, and a notice to an admin when one of those is refused. Each is a scheduler job.
package announce
