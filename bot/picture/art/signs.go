package art

import (
	"math"
	"slices"
)

// counting holds up n fingers, or all five for more.
func counting(n int) figure {
	return spread.only([]finger{index, middle, ring, pinky, thumb}[:min(n, 5)]...).hand(skin)
}

// attack gives each finger a colour of its own, as well as its place.
func attack(up ...finger) func() figure {
	return func() figure {
		f := jabbing.only(up...).gloved(skin, map[finger]paint{pinky: pink, index: ice, thumb: red})
		if slices.Equal(up, []finger{thumb}) {
			f = f.turned(75) // as everyone knows it
		}
		return f.fitted()
	}
}

func fist() figure { return pose{}.hand(skin).fitted() }
func palm() figure { return spread.hand(skin).turned(-8).fitted() }
func rock() figure { return pose{}.hand(skin).turned(90).fitted() }

func paper() figure { return together.hand(skin).turned(90).fitted() }

func scissors() figure {
	return pose{index: {24, 18, 10}, middle: {76, 10, 10}}.hand(skin).turned(65).fitted()
}

func spock() figure {
	return pose{index: {26, 25, 9}, middle: {44, 14, 9}, ring: {99, 18, 9}, pinky: {114, 35, 8.5}, thumb: spread[thumb]}.hand(skin).fitted()
}

func out() figure {
	return append(pose{}.hand(ash).within(16, 20, 112, 122),
		part{paint: red, shapes: []shape{{{38, 46, 7}, {90, 98, 7}}, {{90, 46, 7}, {38, 98, 7}}}, seam: shape{{38, 46, 7}, {90, 98, 7}, {64, 72, 7}, {90, 46, 7}, {38, 98, 7}}})
}

func block() figure {
	shield := slices.Concat(
		shape{{64, 11, 5}, {113, 22, 5}}, curve(disc{113, 50, 5}, disc{113, 98, 5}, disc{64, 117, 5}),
		curve(disc{64, 117, 5}, disc{15, 98, 5}, disc{15, 50, 5})[1:], shape{{15, 22, 5}})
	hand := pose{}.hand(skin).within(25, 25, 103, 98)
	return slices.Concat(figure{solid(steel, closed(shield...))}, hand.rimmed(), hand)
}

// level is a hand seen from the side, with its palm up and its fingers to the right.
func level() figure {
	return figure{
		edged(skin, curve(disc{60, 92, 10}, disc{92, 92, 9}, disc{103, 68, 7.5})),
		{paint: skin, seam: curve(disc{72, 104, 12}, disc{100, 104, 9}, disc{114, 80, 8}), shapes: []shape{
			{{20, 98, 14}, {50, 99, 20}, {72, 104, 12}},
			curve(disc{72, 104, 12}, disc{100, 104, 9}, disc{114, 80, 8}),
			curve(disc{38, 94, 15}, disc{48, 72, 11}, disc{68, 68, 8}),
		}},
		edged(steel, closed(disc{10, 83, 4}, disc{18, 83, 4}, disc{18, 115, 4}, disc{10, 115, 4})),
	}
}

func arrow(p paint) part {
	return solid(p, closed(disc{66, 10, 4}, disc{90, 36, 4}, disc{42, 36, 4}))
}

func dodge() figure { return append(level(), arrow(ice)) }

func parry() figure {
	return append(level(), arrow(red)).moved(func(d disc) disc { return disc{d.x, side - d.y, d.r} })
}

func grapple() figure {
	blade := pose{index: {43, 14, 9}, middle: {63, 4, 9}, ring: {83, 11, 9}, pinky: {101, 30, 8.5}, thumb: {28, 60, 9}}.hand(skin)
	blade = append(blade, edged(steel, closed(disc{48, 122, 4}, disc{96, 122, 4}, disc{96, 134, 4}, disc{48, 134, 4})))
	burst := solid(red, closed(disc{72, 108, 2}, disc{90, 70, 2}, disc{120, 66, 2}, disc{107, 86, 2}, disc{121, 100, 2}, disc{103, 103, 2}, disc{105, 121, 2}, disc{88, 109, 2}, disc{72, 121, 2}))
	blade = blade.turned(45).within(6, 6, 114, 114)
	return slices.Concat(figure{burst}, blade.rimmed(), blade).within(4, 4, side-6, side-6)
}

func lizard() figure {
	return figure{
		edged(skin, curve(disc{52, 34, 14}, disc{92, 8, 11}, disc{114, 40, 8})),
		{paint: skin, seam: curve(disc{60, 38, 13}, disc{92, 32, 11}, disc{113, 56, 8.5}), shapes: []shape{
			{{28, 108, 18}, {32, 66, 23}, {50, 42, 19}},
			curve(disc{60, 38, 13}, disc{92, 32, 11}, disc{113, 56, 8.5}),
			curve(disc{38, 80, 19}, disc{76, 100, 11}, disc{104, 82, 8.5}),
		}},
		edged(steel, shape{{50, 42, 8}, {50, 43, 8}}),
		mark(ink, shape{{52, 42, 4}, {52, 43, 4}}),
		edged(green, closed(disc{10, 112, 4}, disc{46, 112, 4}, disc{46, 124, 4}, disc{10, 124, 4})),
	}.fitted()
}

// numbered writes on the palm a count that five fingers cannot show.
func numbered(hand figure, n int) figure {
	const pen = 5.0
	var digit []shape
	switch n {
	case 6:
		digit = []shape{hoop(64, 96, 12, pen), curve(disc{52, 96, pen}, disc{52, 72, pen}, disc{70, 67, pen})}
	case 7:
		digit = []shape{{{51, 69, pen}, {77, 69, pen}, {60, 108, pen}}}
	case 8:
		digit = []shape{hoop(64, 76, 10, pen), hoop(64, 97, 12, pen)}
	default:
		return hand
	}
	return slices.Concat(hand, figure{edged(navy, shape{{64, 87, 35}, {64, 88, 35}}), mark(white, digit...)})
}

// hoop is a circle's edge. It runs a step past its start, or it would be filled.
func hoop(x, y, radius, pen float64) shape {
	const steps = 32
	s := make(shape, steps+2)
	for i := range s {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
		s[i] = disc{x + radius*cos, y + radius*sin, pen}
	}
	return s
}

// cell has a frame that runs off both sides, so that a row of them is one bar.
func cell(p paint) func() figure {
	box := func(left, top, right, bottom, r float64) shape {
		return closed(disc{left + r, top + r, r}, disc{right - r, top + r, r}, disc{right - r, bottom - r, r}, disc{left + r, bottom - r, r})
	}
	return func() figure {
		return figure{
			mark(frame, box(-8, 22, side+8, 106, 1)),
			mark(p.shaded, box(4, 30, side-4, 98, 8)),
			mark(p.lit, box(4, 30, side-4, 80, 8)),
		}
	}
}
