// Package art draws the bot's own icons: hands, and the cells of a health bar.
// It keeps nothing, and draws only when asked.
package art

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
)

// Icon is a square drawing with a transparent ground.
type Icon struct {
	// Name is what a chat.Icon calls it.
	Name   string
	figure func() figure
}

// Icons lists every icon.
func Icons() []Icon {
	icons := []Icon{
		{"out", out},
		{"pinky", attack(pinky)},
		{"index", attack(index)},
		{"thumb", attack(thumb)},
		{"pinky_index", attack(pinky, index)},
		{"pinky_thumb", attack(pinky, thumb)},
		{"thumb_index", attack(thumb, index)},
		{"thumb_index_pinky", attack(thumb, index, pinky)},
		{"block", block},
		{"dodge", dodge},
		{"parry", parry},
		{"grapple", grapple},
		{"fist", fist},
		{"palm", palm},
		{"rock", rock},
		{"paper", paper},
		{"scissors", scissors},
		{"lizard", lizard},
		{"spock", spock},
		{"hp_high", cell(green)},
		{"hp_low", cell(red)},
		{"hp_empty", cell(slate)},
	}
	for n := range 9 {
		icons = append(icons,
			Icon{fmt.Sprint("left_", n), func() figure { return numbered(counting(n).mirrored(), n) }},
			Icon{fmt.Sprint("right_", n), func() figure { return numbered(counting(n), n) }})
	}
	return icons
}

// PNG draws the icon at 128 by 128 pixels.
func (i Icon) PNG() ([]byte, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, i.Image(side)); err != nil {
		return nil, fmt.Errorf("encode the icon %s: %w", i.Name, err)
	}
	return file.Bytes(), nil
}

// Image draws the icon with sides of so many pixels.
func (i Icon) Image(pixels int) *image.RGBA { return i.figure().draw(pixels) }

// Fingerprint is eight hex digits that change when the drawing does. It draws
// nothing, and unlike the PNG's bytes it does not depend on Go's compressor.
func (i Icon) Fingerprint() string {
	hash := sha256.New()
	for _, coat := range i.figure().coats() {
		fmt.Fprintf(hash, "%v%.4f", coat.colour, coat.shapes)
	}
	return fmt.Sprintf("%.4x", hash.Sum(nil))
}
