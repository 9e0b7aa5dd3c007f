package gallery

import (
	"fmt"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
)

func (s *stage) firstVisit() {
	s.showAnswer("leaderboard-empty", s.run(s.cast[1], "hands leaderboard"))
	s.showAnswer("stats-none", s.run(s.cast[1], "hands stats"))
	s.showAnswer("play-none", s.run(s.cast[1], "hands play"))
	s.show("home-empty", OnHome, s.send(s.cast[1], chat.HomeOpened{}).last())
	s.showAnswer("admin-log-empty", s.run(s.cast[0], "hands-admin log"))
}

func (s *stage) learning() {
	reader := s.cast[1]
	s.showAnswer("menu", s.run(reader, "hands"))
	s.menus()
	s.showAnswer("help", s.run(reader, "hands help"))
	s.showAnswer("help-for-admin", s.run(s.cast[0], "hands help"))
	s.showAnswer("admin-help", s.run(s.cast[0], "hands-admin"))
	s.showAnswer("rules-which", s.run(reader, "hands rules"))
	for _, game := range s.games {
		s.browse(reader, "rules-"+string(game.Info().ID), s.run(reader, "hands rules "+string(game.Info().ID)).last())
	}
}

// browse shows a card, and each other page that its buttons lead to.
func (s *stage) browse(reader chat.User, name string, first chat.Card) {
	var followed []button.Button
	for pages, n := []chat.Card{first}, 0; n < len(pages); n++ {
		for _, b := range buttons(s.show(fmt.Sprintf("%s-%d", name, n+1), InPrivate, pages[n])) {
			if b.Action == button.Run && !strings.HasPrefix(b.Arg, string(chat.CmdRules)+" ") || slices.Contains(followed, b) {
				continue
			}
			followed = append(followed, b)
			page := s.tap(reader, b).last()
			if !slices.ContainsFunc(pages, func(seen chat.Card) bool { return fmt.Sprint(seen.Sections) == fmt.Sprint(page.Sections) }) {
				pages = append(pages, page)
			}
		}
	}
}

func (s *stage) standings() {
	game, reader := string(s.games[0].Info().ID), s.cast[1]
	for _, other := range s.games[1:] { // so that every podium is full
		s.start(string(other.Info().ID), s.cast[2:4]...).playOut()
	}
	s.showAnswer("leaderboard-tops", s.run(reader, "hands leaderboard"))
	first := s.showAnswer("leaderboard", s.run(reader, "hands leaderboard "+game))
	if turns := buttons(first, button.Page); turns != nil {
		s.showAnswer("leaderboard-next", s.tap(reader, turns[0]))
	}
	s.showAnswer("leaderboard-from-below", s.run(s.cast[40], "hands leaderboard "+game))
	s.showAnswer("leaderboard-wins", s.run(reader, "hands leaderboard wins "+game))
	s.showAnswer("leaderboard-streak", s.run(reader, "hands leaderboard streak "+game))
	stats := s.showAnswer("stats", s.run(reader, "hands stats"))
	s.showAnswer("stats-recent", s.tap(reader, s.offered(stats, button.Recent)))
	s.showAnswer("stats-of-rival", s.run(reader, "hands stats @", s.cast[0]))
	s.showAnswer("stats-of-game", s.run(reader, "hands stats @ "+game, s.cast[0]))
	c := s.invite(game, reader, s.cast[9])
	c.showBoard("invitation-rated")
	c.do(reader, button.Cancel)
}

func (s *stage) home() {
	const open = 7
	me := s.cast[0]
	var matches []contest
	for n, rival := range s.cast[20 : 20+open] {
		c := s.start(string(s.games[n%len(s.games)].Info().ID), me, rival)
		c.move()
		matches = append(matches, c)
	}
	s.show("home", OnHome, s.send(me, chat.HomeOpened{}).last())
	s.showAnswer("play-list", s.run(me, "hands play"))
	s.showAnswer("resign-which", s.run(me, "hands resign"))
	end := s.showAnswer("admin-end-confirm", s.run(me, fmt.Sprint("hands-admin end ", matches[0].id)))
	s.showAnswer("admin-ended", s.tap(me, s.offered(end, button.ConfirmEnd)))
	matches[0].showBoard("result-ended-by-admin")
	for _, c := range matches[1:] {
		c.resign(me)
	}
}

func (s *stage) showForm(name string, b button.Button) {
	s.showAsked(name, OnHome, s.send(s.cast[0], chat.Press{Button: b.Encode(), On: chat.Home}))
}

func (s *stage) refusals() {
	me, game := s.cast[1], string(s.games[0].Info().ID)
	for _, refused := range [][2]string{
		{"command", "hands leaderbored"}, {"game", "hands rules chess"}, {"rule", "hands challenge " + game + " clok=1m"},
		{"value", "hands challenge " + game + " clock=1s"}, {"season", "hands leaderboard 9"}, {"extra", "hands help me"},
		{"missing", "hands settings block"}, {"admin", "hands-admin season"},
	} {
		s.showAnswer("refusal-"+refused[0], s.run(me, refused[1]))
	}
	s.showAnswer("refusal-typed", s.send(me, chat.Typed{Text: chat.Text{Body: "thumb"}}, func(in *chat.Input) { in.Reach = chat.InBotDM }))
	s.showAnswer("refusal-self", s.run(me, "hands challenge @", me))
	s.showAnswer("refusal-the-bot", s.run(me, "hands challenge @", chat.User{ID: s.ids.User(len(s.cast)), Name: "Handplay", Bot: true, Self: true}))
	s.showAnswer("refusal-button", s.tap(me, button.Button{Action: "unknown"}))
	s.showAnswer("refusal-permission", s.send(me, command("hands challenge"), func(in *chat.Input) {
		in.CannotPost = &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: []string{"Send Messages", "Attach Files"}}
	}))
}

func (s *stage) moderation() {
	admin, player, game := s.cast[0], s.cast[2], string(s.games[0].Info().ID)
	c := s.start(game, player, s.cast[30])
	c.concede()
	void := s.showAnswer("admin-void-confirm", s.run(admin, fmt.Sprint("hands-admin void ", c.id)))
	s.showAnswer("admin-voided", s.tap(admin, s.offered(void, button.ConfirmVoid)))
	s.showAnswer("admin-void-player-confirm", s.run(admin, "hands-admin void @", player))
	removed := s.showAnswer("admin-removed", s.run(admin, "hands-admin remove @", player))
	s.showAnswer("admin-relisted", s.tap(admin, s.offered(removed, button.Relist)))
	s.showAnswer("admin-set", s.run(admin, "hands-admin set "+game+" clock 10m"))
	s.showAnswer("admin-set-all", s.run(admin, "hands-admin set all clock 5m"))
	s.showAnswer("admin-set-penalty", s.run(admin, "hands-admin set all penalty "+strings.Repeat("buys the coffee ", 6)))
	s.showAnswer("admin-set-missing", s.run(admin, "hands-admin set"))
	s.showAnswer("admin-reset", s.run(admin, "hands-admin reset all"))
	s.showAnswer("admin-channels", s.run(admin, "hands-admin channels add"))
	s.showAnswer("admin-channels-all", s.run(admin, "hands-admin channels all"))
	s.showAnswer("admin-export", s.run(admin, "hands-admin export"))
	season := s.showAnswer("admin-season-confirm", s.run(admin, "hands-admin season"))
	s.showAnswer("admin-season-started", s.tap(admin, s.offered(season, button.ConfirmSeason)))
	s.showPosted("podium", s.latest(s.ids.Channel))
	s.showAnswer("leaderboard-past", s.run(player, "hands leaderboard "+game+" 1"))
	s.showAnswer("admin-log", s.run(admin, "hands-admin log"))
}

func (s *stage) account() {
	me := s.cast[3]
	s.showAnswer("settings", s.run(me, "hands settings"))
	s.showAnswer("settings-language", s.run(me, "hands settings language"))
	s.run(me, "hands settings dms off")
	for _, pest := range s.cast[4 : len(s.cast)-1] {
		s.run(me, "hands settings block @", pest)
	}
	s.showAnswer("settings-blocking", s.run(me, "hands settings"))
	s.showAnswer("privacy", s.run(me, "hands privacy"))
	forget := s.showAnswer("forget-confirm", s.run(me, "hands forget"))
	s.showAnswer("forgotten", s.tap(me, s.offered(forget, button.ConfirmForget)))
}
