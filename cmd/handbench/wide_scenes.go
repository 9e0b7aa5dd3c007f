package main

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/catalog"
	"handplay/cmd/internal/driver"
	"handplay/games"
)

// take plays every scene. Those that change the server come last, and then the one that uses up Slack's allowances.
func (t *tour) take() error {
	for _, scene := range []func(){
		t.reading, t.onTheBoard, t.byDM, t.everyGame, t.practice, t.lobby, t.brawl, t.hill, t.puzzle,
		t.menu, t.rivals, t.review, t.lobbyOffer, t.scheduling, t.arena, t.usage,
		t.backup, t.export, t.privacy, t.setup, t.moderation, t.tournament,
	} {
		t.scene()
		scene()
	}
	return t.err
}

// The first people of the cast are the veterans, who have played one in a hundred of all the matches.
const veteran, otherVeteran person = 0, 1

const lobbyPress = "Join, Leave, Start, Add computer"

var playerNames = regexp.MustCompile(`(player|member)\d+`)

func listing(m driver.Message) bool { return private(m) && playerNames.MatchString(m.Text) }

func aboutDuel(m driver.Message) bool {
	return private(m) && strings.Contains(strings.ToLower(m.Text), "duel")
}

func (t *tour) reading() {
	t.run("help", veteran, privately("challenge"), "/hands help")
	t.run("rules, with the Duel chart", veteran, privately("grapple"), "/hands rules duel")
	t.run("leaderboard", veteran, listing, "/hands leaderboard")
	t.run("leaderboard", veteran, t.offering(button.Page), "/hands leaderboard duel")
	t.press("leaderboard", veteran, t.offering(button.Page), button.Page)
	t.run("stats, with the rating history", veteran, listing, "/hands stats @%s", otherVeteran)
	t.press("Share", veteran, func(m driver.Message) bool { return public(m) && playerNames.MatchString(m.Text) }, button.Share)
	if stage, ok := t.stage.(*fakeStage); ok {
		t.step("autocomplete, App Home", veteran, aboutDuel, func() (driver.Input, error) { return t.browse(stage.Platform) })
	}
}

// browse asks for what is no message, suggestions or App Home, and adds it to the feed.
func (t *tour) browse(platform driver.Platform) (driver.Input, error) {
	by := t.cast[veteran]
	show := func(text string) { t.feed.add(driver.Message{Text: text, OnlyFor: by, Seen: time.Now()}) }
	if slack, ok := platform.(*driver.Slack); ok {
		opened := by.OnSlack.OpenHome()
		answer, err := opened.WaitAnswer(t.ctx)
		if err != nil {
			return driver.Input{}, err
		}
		show(string(answer.View.Blocks))
		return slack.Sent(opened)
	}
	request, err := by.OnDiscord.Autocomplete(t.room.OnDiscord, "hands challenge", discordtest.Arg("game", "du"))
	if err != nil {
		return driver.Input{}, err
	}
	answer, err := request.Wait(t.ctx)
	for _, choice := range answer.Choices {
		show(choice.Text())
	}
	return platform.(*driver.Discord).Sent(request, err)
}

func (t *tour) begin(host, guest person, game games.ID, rules string) {
	t.run("challenge", host, t.offering(button.Accept), "/hands challenge @%s %s %s", guest, game, rules)
	t.press("Accept", guest, t.offering(button.Resign), button.Accept)
}

func (t *tour) resign(who person) {
	t.run("resign, Confirm", who, t.offering(button.ConfirmResign), "/hands resign")
	t.press("resign, Confirm", who, private, button.ConfirmResign)
}

func (t *tour) onTheBoard() {
	const host, guest, pick = 2, 3, "a pick on the board"
	t.begin(host, guest, "duel", "dms=off")
	t.pick(public, pick, host, public, 1, "thumb+index+pinky")
	t.pick(public, "a refusal", host, private, 1, "block")
	t.pick(public, pick, guest, public, 1, "pinky")
	t.run("play", host, private, "/hands play")
	t.run("play", host, privately("5 slow"), "/hands play Index + Thumb")
	t.pick(public, "the deciding pick, rated", guest, func(m driver.Message) bool { return driver.NewRating.MatchString(m.Text) }, 2, "index")
	t.press("Rematch, Decline, Cancel", guest, t.offering(button.Decline), button.Rematch)
	t.press("Rematch, Decline, Cancel", host, public, button.Decline)
}

func (t *tour) byDM() {
	const host, guest = 4, 5
	t.begin(host, guest, "duel", "dms=on")
	t.pick(private, "a pick in a DM, pressed", host, privately(driver.LockSign), 1, "thumb")
	t.step("a pick in a DM, typed", guest, privately("5 slow"), func() (driver.Input, error) { return t.stage.Type(t.cast[guest], "slow combo") })
	t.resign(guest)
}

func (t *tour) everyGame() {
	for i, game := range catalog.Games {
		// One pair could not play them all within the limit on inputs.
		info, host, guest := game.Info(), person(27+2*i), person(28+2*i)
		t.scene()
		t.begin(host, guest, info.ID, "dms=off")
		// Who moves first is drawn, so the host tries twice.
		for _, player := range []person{host, guest, host} {
			t.run("play", player, private, "/hands play %s", info.Example)
		}
		t.resign(host)
		t.press(fmt.Sprint("Review, ", info.ID), host, private, button.Review)
	}
}

func (t *tour) practice() {
	const player = 10
	t.run("practice, solving the largest Duel", player, t.offering(button.Hint), "/hands practice duel perfect hp=20 rounds=50")
	t.press("Hint", player, privately("%"), button.Hint)
	t.tap("a pick against the computer", player, privately("Round 2"), "Block")
	t.resign(player)
}

func (t *tour) lobby() {
	const host, guest = 11, 12
	t.run("challenge", host, t.offering(button.Join), "/hands challenge")
	t.press(lobbyPress, guest, public, button.Join)
	t.press(lobbyPress, guest, public, button.Leave)
	t.press(lobbyPress, host, public, button.AddComputer)
	t.press("Rematch, Decline, Cancel", host, public, button.Cancel)
}

func (t *tour) brawl() {
	const host, players, name = 13, 8, "eight-player Duel"
	t.run("challenge", host, t.offering(button.Join), "/hands challenge duel dms=on")
	for i := person(1); i < players-1; i++ {
		t.press(lobbyPress, host+i, public, button.Join)
	}
	t.press(name, host+players-1, t.offering(button.Resign), button.Join)
	for round := range 2 {
		for i := range person(players) {
			t.pick(public, name, host+i, t.offering(button.Play), round+1, "pinky")
			t.press(name, host+i, privately("1 fast"), button.Play)
		}
	}
}

func (t *tour) hill() {
	const host = 21
	lobby := t.run("hill, tournament", host, hasID, "/hands hill duel dms=off")
	t.press(lobbyPress, host+1, public, button.Join)
	t.press(lobbyPress, host+2, public, button.Join)
	t.press("Manage", host, private, button.Manage)
	t.press(lobbyPress, host, public, button.Start)
	t.confirm("end, Confirm", host, button.ConfirmEnd, "/hands-admin end %s", boardID.FindString(lobby.Text))
}

func (t *tour) backup() {
	if _, locked := t.stage.(*consoleStage); locked || t.err != nil {
		return
	}
	began := time.Now()
	t.err = execute(t.bench.Binary.Command(t.ctx, t.dir, nil, "backup", "backup.db"))
	t.readings.add("`handplay backup`, while serving", time.Since(began))
}

// export waits for a row for each player, and for each side of each result.
func (t *tour) export() {
	rows, counted := 0, map[string]bool{}
	whole := func(m driver.Message) bool {
		for _, file := range m.Files {
			if !counted[file.Name] {
				rows, counted[file.Name] = rows+bytes.Count(file.Data, []byte("\n"))-1, true
			}
		}
		return rows >= t.history.players+2*t.history.results
	}
	t.run("export, to its last file", 24, whole, "/hands-admin export")
}

// confirm runs a command that asks first.
func (t *tour) confirm(name string, who person, action button.Action, format string, values ...any) {
	t.run(name, who, t.offering(action), format, values...)
	t.press(name, who, private, action)
}

func (t *tour) privacy() {
	t.run("settings", otherVeteran, private, "/hands settings dms off")
	t.run("settings", otherVeteran, privately(veteran.String()), "/hands settings block @%s", veteran)
	t.run("settings, with a language's first use", otherVeteran, privately("Deutsch"), "/hands settings language:de")
	t.run("settings", otherVeteran, privately("English"), "/hands settings language:en")
	t.confirm("forget a veteran", otherVeteran, button.ConfirmForget, "/hands forget")
}

func (t *tour) moderation() {
	const admin, small = 25, "set, reset, channels, remove, log"
	t.run(small, admin, privately("12"), "/hands-admin set duel hp 12")
	t.run(small, admin, privately("10"), "/hands-admin reset duel")
	t.run(small, admin, private, "/hands-admin channels")
	t.run(small, admin, privately(veteran.String()), "/hands-admin remove @%s", veteran)
	t.run(small, admin, privately("12"), "/hands-admin log")
	t.run("inspect", admin, privately("Strength"), "/hands-admin inspect @%s", veteran)
	t.run("hill, tournament", admin, t.offering(button.Join), "/hands tournament name=Friday Fight start=fri 19:00 repeat=weekly")
	t.run("Manage", admin, t.offering(button.Moderate), "/hands-admin manage")
	const rolls = "ban, unban, moderator"
	t.run(rolls, admin, privately("is banned"), "/hands-admin ban @%s", veteran)
	t.run(rolls, admin, privately("again"), "/hands-admin unban @%s", veteran)
	t.run(rolls, admin, privately("moderator"), "/hands-admin moderator")
	t.run("live", admin, privately("live leaderboard"), "/hands-admin live duel")
	t.run("roles", admin, privately("Roles"), "/hands-admin roles")
	t.confirm("season, Confirm", admin, button.ConfirmSeason, "/hands-admin season")
	t.confirm("void, Confirm", admin, button.ConfirmVoid, "/hands-admin void %d", t.history.resultID(0))
	t.confirm("void, Confirm", admin, button.ConfirmVoidPlayer, "/hands-admin void @%s", veteran)
}

var boardID = regexp.MustCompile(`\bid \d+`)

func hasID(m driver.Message) bool { return boardID.MatchString(m.Text) }

// tournament runs while the voids are being worked through.
func (t *tour) tournament() {
	const host, field = cast - 64, 64
	lobby := t.run("hill, tournament", host, hasID, "/hands tournament duel hp=1 dms=off")
	for i := person(1); i < field-1; i++ {
		t.press("64-player tournament: Join", host+i, public, button.Join)
	}
	t.press("64-player tournament: the draw", host+field-1, public, button.Join)
	for i := range person(field) {
		move := []string{"1 fast", "Block"}[i%2]
		t.awaitBoard(host + i)
		t.run("64-player tournament: a pick", host+i, privately(move), "/hands play %s", move)
	}
	t.confirm("end, Confirm", host, button.ConfirmEnd, "/hands-admin end %s", boardID.FindString(lobby.Text))
}
