package picture

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
	"handplay/games"
)

func entrant(seed int) string {
	return fmt.Sprint([]string{"alice", "Bartholomew", "Carol Danvers", "dave"}[seed%4], seed)
}

// knockout is a field after its first so many matches, each won by the lower number.
func knockout(field, played int, name func(seed int) string) []Round {
	alive := make([]Player, 1<<bits.Len(uint(field-1)))
	for seed, half := 0, len(alive)/2; seed < field; seed++ {
		alive[2*(seed%half)+seed/half] = Player{Name: name(seed + 1), Number: seed + 1}
	}
	var rounds []Round
	for len(alive) > 1 {
		round, winners := Round{Name: spelt(games.Move(fmt.Sprint("Last ", len(alive))))}, []Player{}
		for sides := range slices.Chunk(alive, 2) {
			p := Pairing{Sides: [2]Player(sides)}
			if p.playing() {
				p.Told, p.Done = spelt(games.Move(sides[0].Name+" v "+sides[1].Name)), played > 0
				played--
			}
			if p.Done = p.Done || rounds == nil && sides[1] == (Player{}); p.Done {
				p.Winner = sides[0]
			}
			round.Pairings, winners = append(round.Pairings, p), append(winners, p.Winner)
		}
		rounds, alive = append(rounds, round), winners
	}
	return rounds
}

func TestBracketInWordsAndText(t *testing.T) {
	got := Bracket(english, knockout(4, 2, func(seed int) string { return fmt.Sprint("p", seed) }))
	if want := "Last 4: p1 v p3, p2 v p4. Last 2: p1 v p2."; got.Alt != want || got.Key != nil {
		t.Errorf("got %q with the key %v, want %q", got.Alt, got.Key, want)
	}
	if diff := cmp.Diff([]string{"Last 4", "p1 v p3", "p2 v p4", "", "Last 2", "p1 v p2"}, got.Text); diff != "" {
		t.Error(diff)
	}
}

func TestABracketThatEveryoneLeftIsStillDescribed(t *testing.T) {
	checkLimits(t, Bracket(english, []Round{{Name: spelt("Final"), Pairings: []Pairing{{Done: true}}}}).Picture)
}

func TestAnyBracketFitsAPhoneAndHasEveryMatchBeingPlayed(t *testing.T) {
	widest := func(seed int) string { return fmt.Sprintf("WWWWWWWWWWWW%02d", seed) }
	for _, field := range []int{3, 4, 5, 8, 11, 16, 17, 32, 33, 64} {
		for _, played := range []int{0, field / 3, field / 2, field - 3, field - 1} {
			rounds := knockout(field, played, widest)
			got := Bracket(english, rounds).Picture
			checkLimits(t, got)
			pixels, now := decoded(t, got), slices.DeleteFunc(stillIn(rounds).Pairings, func(p Pairing) bool { return !p.playing() })
			if pixels.Rect.Dy() > pixels.Rect.Dx() {
				t.Errorf("%d players after %d matches are %v", field, played, pixels.Rect)
			}
			for _, p := range now {
				if !slices.Contains(got.Text, english.Text(p.Told)) {
					t.Errorf("%d players after %d matches lack %s", field, played, english.Text(p.Told))
				}
			}
			if lit := count(pixels, pixels.Rect, playing.fill); (lit > 0) != (len(now) > 0) || lit < len(now)*4000 {
				t.Errorf("%d players after %d matches light %d pixels for %d matches", field, played, lit, len(now))
			}
			if crowned := count(pixels, pixels.Rect, gold) > 0; crowned != (played == field-1) {
				t.Errorf("%d players after %d matches: a champion is %t", field, played, crowned)
			}
		}
	}
}

func TestBracketNumbersNamesThatTheFontCannotSet(t *testing.T) {
	named := func(names string) Figure {
		return Bracket(english, knockout(4, 2, func(seed int) string { return strings.Fields(names)[seed-1] }))
	}
	got := named("太郎 Željko שרה z\u0351\u0352")
	if diff := cmp.Diff([]chat.Line{{chat.Plain("#1 is 太郎 · #3 is שרה · #4 is z\u0351\u0352")}}, got.Key); diff != "" {
		t.Error(diff)
	}
	for names, same := range map[string]bool{"#1 Željko #3 #4": true, "#1 #2 #3 #4": false} {
		if bytes.Equal(encoded(t, got.Picture), encoded(t, named(names).Picture)) != same {
			t.Errorf("it looks like %s: %t", names, !same)
		}
	}
}

func TestBracketDrawsTheUsernameWhereItCannotDrawTheName(t *testing.T) {
	final := func(a, b Player) Figure {
		return Bracket(english, []Round{{Name: spelt("Final"), Pairings: []Pairing{{Sides: [2]Player{a, b}}}}})
	}
	got := final(Player{Name: "太郎", Username: "taro", Number: 1}, Player{Name: "สมชาย", Username: "สม", Number: 2})
	want := final(Player{Name: "taro", Number: 1}, Player{Name: "#2", Number: 2})
	if !bytes.Equal(encoded(t, got.Picture), encoded(t, want.Picture)) {
		t.Error("it does not look like taro against #2")
	}
	if diff := cmp.Diff([]chat.Line{{chat.Plain("#2 is สมชาย")}}, got.Key); diff != "" {
		t.Error(diff)
	}
}

func TestBracketKeepsTheEndsOfLongNames(t *testing.T) {
	ending := func(end string) []byte {
		return encoded(t, Bracket(english, knockout(64, 0, func(int) string { return "Bartholomew " + end })).Picture)
	}
	if bytes.Equal(ending("1"), ending("2")) {
		t.Error("two long names look the same")
	}
}

func TestShortenKeepsWhatTellsNamesApart(t *testing.T) {
	for name, want := range map[string]string{
		"Dominick Nakam…": "Domin…Na", "Ada Lovelace": "Ada Lov…", "gamer_tag_17": "gamer…17", "Bartholom… (2)": "Bart…(2)", "Maximiliano…": "Maxim…no",
	} {
		if got := shorten(name, 8); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestBracketNamesReadOnTheirGrounds(t *testing.T) {
	for _, s := range []slotStyle{pending, playing, beaten, through, champion} {
		if ratio := contrast(s.fill, s.text); ratio < 4.5 {
			t.Errorf("%v has a contrast of %.1f", s, ratio)
		}
	}
}
