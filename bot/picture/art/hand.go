package art

import (
	"cmp"
	"image/color"
	"slices"
)

var (
	ink   = color.NRGBA{0x3a, 0x22, 0x12, 0xff}
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	frame = color.NRGBA{0x1b, 0x1d, 0x22, 0xff}

	skin  = paint{color.NRGBA{0xff, 0xd4, 0x52, 0xff}, color.NRGBA{0xf2, 0xa8, 0x2c, 0xff}}
	ash   = paint{color.NRGBA{0xa9, 0xaf, 0xba, 0xff}, color.NRGBA{0x86, 0x8d, 0x9a, 0xff}}
	pink  = paint{color.NRGBA{0xff, 0x9c, 0xd6, 0xff}, color.NRGBA{0xf0, 0x6c, 0xb8, 0xff}}
	ice   = paint{color.NRGBA{0x8f, 0xe6, 0xff, 0xff}, color.NRGBA{0x45, 0xbc, 0xee, 0xff}}
	red   = paint{color.NRGBA{0xff, 0x62, 0x4d, 0xff}, color.NRGBA{0xd9, 0x3a, 0x30, 0xff}}
	green = paint{color.NRGBA{0x56, 0xd3, 0x64, 0xff}, color.NRGBA{0x2f, 0xa8, 0x4a, 0xff}}
	steel = paint{color.NRGBA{0xe4, 0xed, 0xf7, 0xff}, color.NRGBA{0xa9, 0xbd, 0xd6, 0xff}}
	slate = paint{color.NRGBA{0x5c, 0x61, 0x6c, 0xff}, color.NRGBA{0x4c, 0x50, 0x5a, 0xff}}
	navy  = paint{color.NRGBA{0x25, 0x4e, 0xb8, 0xff}, color.NRGBA{0x1c, 0x3c, 0x94, 0xff}}
)

type finger int

const (
	index finger = iota
	middle
	ring
	pinky
	thumb
)

// knuckles are where the fingers leave the palm of an upright hand, whose thumb is on the left.
var knuckles = [...]disc{index: {44, 66, 9.5}, middle: {63, 63, 9.5}, ring: {82, 65, 9.5}, pinky: {99, 71, 8.5}, thumb: {48, 101, 15}}

// pose gives the tip of each finger that is up.
type pose map[finger]disc

var (
	spread   = pose{index: {31, 22, 9}, middle: {60, 15, 9}, ring: {89, 20, 9}, pinky: {114, 39, 8.5}, thumb: {15, 72, 9.5}}
	together = pose{index: {42, 24, 9}, middle: {63, 15, 9}, ring: {84, 22, 9}, pinky: {103, 39, 8.5}, thumb: {20, 68, 9.5}}
	// jabbing has stouter fingers, which show at the size of a letter.
	jabbing = pose{index: {41, 12, 11}, pinky: {113, 27, 10.5}, thumb: {10, 74, 12}}
)

func (p pose) only(up ...finger) pose {
	kept := pose{}
	for _, f := range up {
		kept[f] = p[f]
	}
	return kept
}

// hand is an upright hand, seen from the palm.
func (p pose) hand(tone paint) figure { return p.gloved(tone, nil) }

// gloved is a hand whose fingers, when up, may have colours of their own.
func (p pose) gloved(tone paint, tints map[finger]paint) figure {
	body := solid(tone, closed(disc{48, 72, 14}, disc{68, 70, 14}, disc{95, 76, 13}, disc{85, 100, 22}, disc{58, 100, 22}))
	var behind, front figure
	for _, f := range []finger{pinky, ring, middle, index} {
		knuckle := knuckles[f]
		if tip, up := p[f]; up {
			behind = append(behind, edged(cmp.Or(tints[f], tone), shape{knuckle, tip}))
		} else {
			front = append(front, edged(tone, shape{{knuckle.x, knuckle.y - 8, knuckle.r}, {knuckle.x - 1, knuckle.y + 12, knuckle.r - 0.5}}))
		}
	}
	tip, up := p[thumb]
	switch reach := curve(knuckles[thumb], disc{28, 96, 12}, tip); {
	case up && tints != nil:
		behind, body.shapes = append(behind, solid(tints[thumb], reach[2:])), append(body.shapes, reach[:3])
	case up:
		body.shapes = append(body.shapes, reach)
		front = append(front, mark(tone.shaded, curve(disc{52, 86, 1.5}, disc{68, 90, 3}, disc{70, 107, 1.5})))
	default:
		root, joint, end := disc{52, 102, 15}, disc{41, 87, 11}, disc{67, 88, 9.5}
		body.shapes = append(body.shapes, shape{root, joint})
		front = append(front, edged(tone, shape{joint, end}), mark(tone.lit, shape{root, joint}))
	}
	web := mark(tone.lit, shape{{48, 69, 11}, {68, 67, 11.5}, {95, 73, 10.5}}) // where no shadow falls
	return slices.Concat(behind, figure{body, web}, front)
}
