package render_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/bot/render"
	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/gametest"
	"handplay/games/solve"
	"handplay/store"
)

func matchOf(game games.Game, state games.State) render.Match {
	return render.Match{
		Contest: &store.Contest{ID: 1234, Phase: store.Playing, Terms: store.Terms{BestOf: 1}},
		Seats:   []store.Seat{{Player: 1}, {Player: 2}}, Winners: []games.Seat{0},
		Game: game, View: state.View(), Turn: 3, Deadline: time.Unix(1e9, 0),
		People: render.People{1: {User: "U1", Name: "Аня"}, 2: {User: "U2", Name: "太郎"}},
	}
}

// wording is all of a card but what is to be typed.
func wording(card chat.Card) string {
	texts := []string{card.Title, card.Footer, card.Notice}
	for _, section := range card.Sections {
		for _, run := range slices.Concat(section.Lines...) {
			switch run.(type) {
			case chat.Code, chat.Usage:
			default:
				texts = append(texts, chat.TextOf(run))
			}
		}
		for _, b := range slices.Concat(section.Buttons...) {
			texts = append(texts, b.Label)
		}
	}
	if card.Picture != nil {
		texts = append(append(texts, card.Picture.Alt), card.Picture.Text...)
	}
	return strings.Join(texts, "|")
}

func TestNoEnglishShowsUnderThePseudoLocale(t *testing.T) {
	renderer, plainLetters := render.In(locales.Pseudo), regexp.MustCompile(`[A-Za-z]+`)
	catalog := games.Catalog{duel.New(), chopsticks.New(), fiveten.New()}
	cards := []chat.Card{renderer.Help(catalog, chat.Administrator), renderer.PractiseWhich(catalog), renderer.Settings(&store.Player{Blocked: []store.PlayerNo{9}}, render.PingsOff, nil)}
	for _, game := range catalog {
		variant, random := gametest.Variant(game, ""), gametest.Seeded(1)
		coach := gametest.Coach(variant)
		for page := range 4 {
			cards = append(cards, renderer.Rules(render.Rules{Game: game, Variant: variant}, page))
		}
		for range 10 {
			transcript := games.Transcript{First: 1}
			for state := variant.Start(2, 1); gametest.Result(state) == "on"; {
				view, match := state.View(), renderer.Match(matchOf(game, state))
				seat := view.Awaited()[0]
				move := solve.Any(view.Legal(seat), random)
				cards = append(cards, match.Board(), match.Personal(seat, ""), match.AlreadyPicked(move), match.Hint(coach.Hint(view, seat)))
				state, transcript.Plies = gametest.Must(state.Play(seat, move)), append(transcript.Plies, games.Ply{Seat: seat, Move: move})
			}
			cards = append(cards, renderer.ReviewPage(render.Review{Game: game, Result: &store.Result{Players: []store.PlayerNo{0, 9}}, FromCoach: coach.Review([]games.Transcript{transcript})}, 1))
		}
	}
	for _, card := range cards {
		if text := wording(card); plainLetters.MatchString(text) {
			t.Fatalf("%q shows in %s", plainLetters.FindString(text), text)
		}
	}
}

func TestAMoveAmongOtherWordsIsOfferedAsAButtonForThisTurn(t *testing.T) {
	match := matchOf(duel.New(), gametest.Variant(duel.New(), "").Start(2, 1))
	_, err := match.View.Parse(1, "thumb pls", nil)
	refusal, _ := errors.AsType[*games.Refusal](err)
	buttons := slices.Concat(render.In("").Match(match).Refused(refusal).Sections[0].Buttons...)
	want := button.Button{Action: button.Pick, ID: match.Contest.ID, N: match.Turn, Arg: "thumb"}.Encode()
	if len(buttons) != 1 || buttons[0].ID != want {
		t.Errorf("the buttons are %+v, want one of %s", buttons, want)
	}
}

func TestACardSaysWhetherItHoldsAPick(t *testing.T) {
	match := render.In("").Match(matchOf(duel.New(), gametest.Variant(duel.New(), "").Start(2, 1)))
	for _, pick := range []games.Move{"", "thumb"} {
		for _, card := range []chat.Card{match.Personal(1, pick), match.DM(1, pick), match.TypedDM(1, pick)} {
			if card.HoldsPick != (pick != "") {
				t.Errorf("HoldsPick is %t of %q", card.HoldsPick, card.Spoken)
			}
		}
	}
}

// BenchmarkDuelBoard draws a board in its third round, from the view on.
func BenchmarkDuelBoard(b *testing.B) {
	match := matchOf(duel.New(), gametest.Play(b, gametest.Variant(duel.New(), "").Start(2, 1), "1 thumb; 2 block; 1 pinky; 2 index; 1 dodge"))
	b.ReportAllocs()
	for b.Loop() {
		render.In("").Match(match).Board()
	}
}

func TestABoardIsReadOutFromWhoIsAwaitedToHowEachStands(t *testing.T) {
	match := matchOf(duel.New(), gametest.Play(t, gametest.Variant(duel.New(), "").Start(2, 1), "1 thumb; 2 block; 1 dodge"))
	const want = "Duel · Round 2. Waiting for 太郎. 3 slow vs Block. 太郎 blocked Аня, and took only 1. Аня · 🔒 locked in. 10 HP. 太郎. 9 HP"
	if got := render.In("").Match(match).Board().Spoken; got != want {
		t.Errorf("got %q", got)
	}
}

func TestLongNamesAreCutOnlyWhileTheyStayApart(t *testing.T) {
	for second, want := range map[string]string{
		"Benedict Oyelaran": "Waiting for Benedict.",
		"Adelaide Oyelaran": "Waiting for Adelaide Oy…",
		"Computer Oyelaran": "Waiting for Computer Oy…",
	} {
		match := matchOf(duel.New(), gametest.Play(t, gametest.Variant(duel.New(), "").Start(2, 1), "1 thumb"))
		match.People[1].Name, match.People[2].Name = "Adelaide Thompson", second
		if got := render.In("").Match(match).Board().Spoken; !strings.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}
}
