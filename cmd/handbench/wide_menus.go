package main

import (
	"time"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

// The scenes here go by what a player reads: the labels of buttons, menus and fields.

func (t *tour) menu() {
	const host, guest, menu, tapped = 36, 37, "the menu, and its pages", "a challenge by tapping"
	t.run(menu, host, privately("On your own"), "/hands play")
	t.tap(menu, host, privately("Play the computer"), "Practise")
	t.tap(menu, host, privately("On your own"), "Back")
	t.tap(tapped, host, privately("Challenge a friend"), "Challenge")
	t.choose(tapped, host, privately("usual rules"), "Game", "Chopsticks")
	t.choose(tapped, host, privately("How you may move"), "Change a rule", "Splits")
	t.choose(tapped, host, privately("Halves only"), "Choose", "Halves only")
	t.openForm("a rule's form", host, "Change a rule", "Loser's penalty")
	t.submit("a rule's form", host, privately("sings"), "Save", answers{"Loser's penalty": "sings"})
	t.choose(tapped, host, t.offering(button.Accept), "Who to play", "@"+person(guest).String())
	t.press("Rematch, Decline, Cancel", guest, public, button.Decline)
}

func (t *tour) rivals() {
	const player, ladder, reader = 38, "rivals, and a match with one", "the reader"
	t.run(ladder, player, privately("Owl"), "/hands rivals duel")
	t.tap(ladder, player, privately("rival 1 of 5"), "Pip")
	t.tap(ladder, player, privately("Round 2"), "Block")
	t.resign(player)
	t.run(reader, player, privately("reader"), "/hands practice duel reader")
	t.tap(reader, player, privately("Round 2"), "Block")
	t.resign(player)
}

// review plays a Duel of more rounds than a Review's first page holds.
func (t *tour) review() {
	const host, guest, rounds, name = 39, 40, 8, "Review: More, Chances"
	t.begin(host, guest, "duel", "dms=off")
	for round := 1; round <= rounds; round++ {
		t.pick(public, "", host, public, round, "block")
		t.pick(public, "", guest, public, round, "dodge")
	}
	t.resign(host)
	t.press("Review, duel", host, privately("Page 1 of"), button.Review)
	t.tap(name, host, privately("Page 2 of"), "More")
	t.tap(name, host, privately("winning chances"), "Chances")
}

func (t *tour) lobbyOffer() {
	const host, guest, offer, pings = 41, 42, "a waiting lobby: its offer, Warm up, Join", "pings, on and off"
	t.run("challenge", host, t.offering(button.Join), "/hands challenge chopsticks")
	t.tap(pings, guest, privately("Pings are on"), "Ping me for games")
	t.tap(pings, guest, privately("off"), "Stop pings")
	t.run(pings, guest, privately("Pings are on"), "/hands settings pings on")
	t.tap(offer, host, privately("Computer"), "Warm up")
	t.run(offer, guest, privately("already waiting"), "/hands challenge chopsticks")
	t.tap(offer, guest, publicly("has begun"), "Join")
	t.resign(guest)
}

func (t *tour) scheduling() {
	const host, question, form = 43, "a question about a start time", "Manage's form"
	// A bare hour could be in the morning or the evening, so the bot asks.
	day := time.Now().UTC().AddDate(0, 0, 3).Weekday()
	t.run(question, host, privately("19:00"), "/hands tournament duel start=%s 7", day)
	t.tap(question, host, hasID, "19:00")
	t.tap("Manage", host, private, "Manage")
	t.openForm(form, host, "Change", "")
	t.submit(form, host, private, "Save", answers{"Name": "New Cup"})
}

func (t *tour) arena() {
	const host, entrants, name = 6, 4, "an arena: Join, Start, My board, Full table"
	lobby := t.run("hill, tournament", host, hasID, "/hands tournament duel arena length=5m")
	for i := person(1); i < entrants; i++ {
		t.tap(name, host+i, privately("You are in"), "Join")
	}
	t.tap(name, host, privately("Duel"), "Start")
	t.tap(name, veteran, privately("Pts"), "Full table")
	t.tap(name, host, privately("Duel"), "My board")
	// Pairing waits for a few seconds on purpose, so only the pick is timed.
	t.tap("an arena: a pick on a private board", host, privately(driver.LockSign), "Block")
	t.confirm("end, Confirm", host, button.ConfirmEnd, "/hands-admin end %s", boardID.FindString(lobby.Text))
}

func (t *tour) setup() {
	const admin, panel, night = 44, "setup, and its menus", "setup: the game night's form"
	t.run(panel, admin, privately("Set up Handplay"), "/hands-admin setup")
	t.choose(panel, admin, private, "Change a setting", "hosts")
	t.choose(panel, admin, privately("Saved"), "Choose", "moderators")
	t.tap(panel, admin, privately("Game night"), "Back")
	t.openForm(night, admin, "Game night", "")
	t.submit(night, admin, privately("is scheduled"), "Schedule", answers{"Name": "Friday Fights", "Day and time": "Friday 19:00"})
	t.tap(panel, admin, private, "House rules")
	t.choose(panel, admin, privately("Duel"), "Choose a game", "Duel")
}

func (t *tour) usage() {
	const admin, name = 45, "usage, and its pages"
	t.run(name, admin, privately("This week"), "/hands-admin usage")
	t.tap(name, admin, privately("returning"), "Players")
	t.tap(name, admin, privately("This week"), "Back")
	t.tap(name, admin, privately("in practice"), "Matches")
}
