package duel

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"handplay/games"
)

// gesture values are stored, so they never change. Zero is no gesture.
type gesture uint8

const (
	pinky gesture = iota + 1
	index
	thumb
	pinkyIndex
	pinkyThumb
	thumbIndex
	allThree
	block
	dodge
	parry
	grapple
)

// speed is also the message that names it.
type speed games.MessageID

const (
	fast     speed = "duel.fast"
	moderate speed = "duel.moderate"
	slow     speed = "duel.slow"
)

var (
	gestures = [...]struct {
		name   string
		words  games.MessageID // an attack's fingers, or any other gesture's label
		icon   games.Icon
		damage int8
		speed  speed
	}{
		pinky:      {"pinky", "duel.pinky", games.Icon{Name: "pinky", Emoji: "🤏"}, 1, fast},
		index:      {"index", "duel.index", games.Icon{Name: "index", Emoji: "☝️"}, 2, moderate},
		thumb:      {"thumb", "duel.thumb", games.Icon{Name: "thumb", Emoji: "👍"}, 3, slow},
		pinkyIndex: {"pinky+index", "duel.pinky_index", games.Icon{Name: "pinky_index", Emoji: "🤘"}, 3, fast},
		pinkyThumb: {"pinky+thumb", "duel.pinky_thumb", games.Icon{Name: "pinky_thumb", Emoji: "🤙"}, 4, moderate},
		thumbIndex: {"thumb+index", "duel.thumb_index", games.Icon{Name: "thumb_index", Emoji: "👆"}, 5, slow},
		allThree:   {"thumb+index+pinky", "duel.all_three", games.Icon{Name: "thumb_index_pinky", Emoji: "🤟"}, 6, moderate},
		block:      {name: "block", words: "duel.block_label", icon: games.Icon{Name: "block", Emoji: "✊"}},
		dodge:      {name: "dodge", words: "duel.dodge_label", icon: games.Icon{Name: "dodge", Emoji: "🫴"}},
		parry:      {name: "parry", words: "duel.parry_label", icon: games.Icon{Name: "parry", Emoji: "🫳"}},
		grapple:    {name: "grapple", words: "duel.grapple_label", icon: games.Icon{Name: "grapple", Emoji: "🤼"}},
	}
	allGestures  = []gesture{pinky, index, thumb, pinkyIndex, pinkyThumb, thumbIndex, allThree, block, dodge, parry, grapple}
	heldGestures = []gesture{thumb, block, grapple}
)

func (g gesture) name() string     { return gestures[g].name }
func (g gesture) damage() int8     { return gestures[g].damage }
func (g gesture) speed() speed     { return gestures[g].speed }
func (g gesture) icon() games.Icon { return gestures[g].icon }
func (g gesture) isCombo() bool    { return pinkyIndex <= g && g <= allThree }
func (g gesture) isAction() bool   { return g.damage() > 0 || g == grapple }

// label is the gesture's one name, on its button and wherever it is spoken of. An attack goes by its damage and speed.
func (g gesture) label() games.Phrase {
	if g.damage() > 0 {
		return games.Say("duel.attack_label", g.traits())
	}
	return games.Say(gestures[g].words, nil)
}

// traits is what a message can say of an attack.
func (g gesture) traits() games.Args {
	return games.Args{"Hand": g.icon(), "Gesture": games.Say(gestures[g].words, nil), "Damage": games.Int(g.damage()), "Speed": games.Say(games.MessageID(g.speed()), nil)}
}

func gestureNamed(name string) gesture {
	for _, g := range allGestures {
		if g.name() == name {
			return g
		}
	}
	return 0
}

// pick is a gesture and the seat that it names: an action's target, or whom to dodge or parry.
type pick struct {
	gesture gesture
	target  games.Seat
}

func (p pick) move() games.Move {
	if p.target == 0 {
		return games.Move(p.gesture.name())
	}
	return games.Move(p.gesture.name() + " " + strconv.Itoa(int(p.target)))
}

func pickOf(move games.Move) (pick, bool) {
	name, target, aimed := strings.Cut(string(move), " ")
	p := pick{gesture: gestureNamed(name)}
	if aimed {
		seat, err := strconv.Atoi(target)
		if err != nil || seat < 1 {
			return pick{}, false
		}
		p.target = games.Seat(seat)
	}
	return p, p.gesture != 0
}

// seatSet has a bit for each seat.
type seatSet uint8

func only(seat games.Seat) seatSet { return 1 << (seat - 1) }

func (s seatSet) has(seat games.Seat) bool { return seat >= 1 && s&only(seat) != 0 }
func (s seatSet) count() int               { return bits.OnesCount8(uint8(s)) }
func (s seatSet) lowest() games.Seat       { return games.Seat(bits.TrailingZeros8(uint8(s)) + 1) }

func (s seatSet) all() iter.Seq[games.Seat] {
	return func(yield func(games.Seat) bool) {
		for rest := s; rest != 0 && yield(rest.lowest()); {
			rest &= rest - 1
		}
	}
}

func (s seatSet) list() []games.Seat {
	seats := make([]games.Seat, 0, s.count())
	for seat := range s.all() {
		seats = append(seats, seat)
	}
	return seats
}
