package main

import (
	"regexp"
	"strconv"
	"time"

	"handplay/bot/say"
)

// take plays every scene. Those that change the server come last, and then the one that uses up Slack's allowances.
func (t *tour) take() error {
	for _, scene := range []func(){
		t.reading, t.onTheBoard, t.byDM, t.chopsticks, t.fiveTen, t.practice, t.lobby, t.brawl, t.hill,
		t.backup, t.export, t.privacy, t.moderation, t.tournament,
	} {
		t.scene()
		scene()
	}
	return t.err
}

const challenge = "hands challenge"

// The first people of the cast are the veterans, who have played one in a hundred of all the matches.
const veteran, otherVeteran person = 0, 1

// outsider takes no part, and so sees only what is public.
const outsider person = 30

func (t *tour) reading() {
	t.run("help", veteran, "challenge", "hands help")
	t.run("rules, with the Duel chart", veteran, "Rules in force", "hands rules", arg("game", "duel"))
	t.run("leaderboard", veteran, "Duel", "hands leaderboard")
	t.run("leaderboard", veteran, "You are #", "hands leaderboard", arg("game", "duel"))
	t.press("leaderboard", veteran, "You are #", "Next")
	t.run("stats, with the rating history", veteran, "Recent matches", "hands stats", who("player", otherVeteran))
	switch stage := t.stage.(type) {
	case *discordStage:
		t.step("autocomplete, App Home", veteran, "chopsticks", func() (acknowledged, error) { return stage.complete(t.ctx, veteran, "cho") })
	case *slackStage:
		t.step("autocomplete, App Home", veteran, "Your ratings", func() (acknowledged, error) { return acked(stage.people[veteran].OpenHome()) })
	}
}

func (t *tour) begin(host, guest person, game, rules, opening string) {
	t.run("challenge", host, "on its way", challenge, who("opponent", guest), arg("game", game), arg("rules", rules))
	t.press("Accept", guest, opening, "Accept")
}

func (t *tour) resign(who person) {
	t.run("resign, Confirm", who, "It is a loss", "hands resign")
	t.press("resign, Confirm", who, "You resigned", "Confirm")
}

func (t *tour) onTheBoard() {
	const host, guest, pick = 2, 3, "a pick on the board"
	t.begin(host, guest, "duel", "dms=off", "Round 1")
	t.press(pick, host, "locked in", "thumb+index+pinky")
	t.press("a refusal", host, "A pick is final", "block")
	t.press(pick, guest, "Round 2", "pinky")
	t.run("play", host, "Your open matches", "hands play")
	t.run("play", host, "Your move is in", "hands play", arg("move", "Index + Thumb"))
	t.press("the deciding pick, rated", guest, "rating", "index")
	t.press("Review, Duel", guest, "winning chances", "Review")
	t.press("Rematch, Decline, Cancel", guest, "on its way", "Rematch")
	t.press("Rematch, Decline, Cancel", host, "declined", "Decline")
}

func (t *tour) byDM() {
	const host, guest = 4, 5
	t.begin(host, guest, "duel", "dms=on", "Round 1")
	t.pressIn(true, "a pick in a DM, pressed", host, "locked in", "thumb")
	t.sendDM("a pick in a DM, typed", guest, "Round 2", "slow combo")
	t.resign(guest)
}

func (t *tour) chopsticks() {
	const host, guest = 6, 7
	t.begin(host, guest, "chopsticks", "dms=off", "Move 1")
	// Who moves first is drawn, so each tries every turn.
	for range 3 {
		for _, player := range []person{host, guest} {
			t.run("play", player, "our ", "hands play", arg("move", "tap left right"))
		}
	}
	t.resign(host)
	t.press("Review, Chopsticks", host, "Review", "Review")
}

func (t *tour) fiveTen() {
	const host, guest = 8, 9
	t.begin(host, guest, "fiveten", "dms=off", "Throw 1")
	t.press("a pick on the board", host, "locked in", "fist palm call 10")
	t.press("a pick on the board", guest, "Throw 2", "fist palm call 10")
	t.resign(guest)
	t.press("Review, 5 10 15 20", host, "Review", "Review")
}

func (t *tour) practice() {
	const player = 10
	t.run("practice, solving the largest Duel", player, "on its way", "hands practice",
		arg("game", "duel"), arg("level", "perfect"), arg("rules", "hp=20 rounds=50"))
	t.press("Hint", player, "best play", "Hint")
	t.press("a pick against the computer", player, "Round 2", "block")
	t.resign(player)
}

func (t *tour) lobby() {
	const host, guest, press = 11, 12, "Join, Leave, Start, Add computer"
	t.run("challenge", host, "on its way", challenge)
	t.press(press, guest, "In (2", "Join")
	t.press(press, guest, "In (1", "Leave")
	t.press(press, host, "In (2", "Add computer")
	t.press("Rematch, Decline, Cancel", host, "cancelled", "Cancel")
}

func (t *tour) brawl() {
	const host, players = 13, 8
	t.run("challenge", host, "on its way", challenge, arg("game", "duel"), arg("rules", "dms=on"))
	for i := 2; i < players; i++ {
		t.press("Join, Leave, Start, Add computer", host+person(i-1), "In ("+strconv.Itoa(i), "Join")
	}
	t.press("eight-player Duel", host+players-1, "Round 1", "Join")
	for round := range 2 {
		t.see(outsider, "Round "+strconv.Itoa(round+1))
		for i := range person(players) {
			t.press("eight-player Duel", host+i, "target", "index")
			t.press("eight-player Duel", host+i, "Your move is in", (host + (i+1)%players).String())
		}
	}
}

func (t *tour) hill() {
	const host, press = 21, "Join, Leave, Start, Add computer"
	t.run("hill, tournament", host, "on its way", "hands hill", arg("game", "duel"), arg("rules", "dms=off"))
	t.press(press, host+1, "In (2", "Join")
	t.press(press, host+2, "In (3", "Join")
	t.press(press, host, "Playing now", "Start")
	t.resign(host)
}

func (t *tour) backup() {
	if _, locked := t.stage.(*consoleStage); locked || t.err != nil {
		return
	}
	began := time.Now()
	t.err = execute(t.bench.handplay(t.ctx, t.dir, nil, "backup", "backup.db"))
	t.readings.add("`handplay backup`, while serving", time.Since(began))
}

func (t *tour) export() { t.run("export, to its last file", 24, "the last file", "hands-admin export") }

func (t *tour) privacy() {
	t.run("settings", otherVeteran, "Your settings", "hands settings", arg("setting", "dms"), arg("value", "off"))
	t.run("settings", otherVeteran, "Blocked", "hands settings", arg("setting", "block"), who("player", veteran))
	t.run("", otherVeteran, "Erase your data", "hands forget")
	t.press("forget a veteran", otherVeteran, "erased", "Confirm")
}

func (t *tour) moderation() {
	const admin, small = 25, "set, reset, channels, remove, log"
	t.run(small, admin, "is now 12", "hands-admin set", arg("game", "duel"), arg("rule", "hp"), arg("value", "12"))
	t.run(small, admin, "is now 10", "hands-admin reset", arg("game", "duel"))
	t.run(small, admin, "any channel", "hands-admin channels")
	t.run(small, admin, "off this server", "hands-admin remove", who("player", veteran))
	t.run(small, admin, "Admin log", "hands-admin log")
	t.run("season, Confirm", admin, "End season", "hands-admin season")
	t.press("season, Confirm", admin, "new season", "Confirm")
	t.run("void, Confirm", admin, "Void", "hands-admin void", arg("id", say.ID(t.history.resultID(0))))
	t.press("void, Confirm", admin, "Voided", "Confirm")
	t.run("void, Confirm", admin, "Void every", "hands-admin void", who("player", veteran))
	t.press("void, Confirm", admin, "Voided", "Confirm")
}

var boardID = regexp.MustCompile(`\bid \d+`)

// tournament runs while the voids are being worked through.
func (t *tour) tournament() {
	const host, field = cast - 64, 64
	t.run("hill, tournament", host, "on its way", "hands tournament", arg("game", "duel"), arg("rules", "hp=1 dms=off"))
	for i := person(1); i < field-1; i++ {
		t.press("64-player tournament: Join", host+i, "In ("+strconv.Itoa(int(i)+1), "Join")
	}
	id := boardID.FindString(t.see(outsider, "id ").text)
	t.press("64-player tournament: the draw", host+field-1, "Round of 64", "Join")
	for i := range person(field) {
		t.run("64-player tournament: a pick", host+i, "Your move is in", "hands play", arg("move", []string{"pinky", "block"}[i%2]))
	}
	t.run("end, Confirm", host, "End", "hands-admin end", arg("id", id))
	t.press("end, Confirm", host, "nded", "Confirm")
}
