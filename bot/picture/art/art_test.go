package art

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

func TestEveryIconSuitsDiscordAndIsItsOwn(t *testing.T) {
	owners := map[string]string{}
	for _, icon := range Icons() {
		file, err := icon.PNG()
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if picture.Bounds() != image.Rect(0, 0, 128, 128) || len(file) >= 256<<10 {
			t.Errorf("%s is %v and %d bytes", icon.Name, picture.Bounds(), len(file))
		}
		if again, _ := icon.PNG(); !bytes.Equal(file, again) {
			t.Errorf("%s is drawn differently each time", icon.Name)
		}
		for _, trait := range []string{icon.Name, icon.Fingerprint(), string(file)} {
			if owner, taken := owners[trait]; taken {
				t.Errorf("%s has the name, fingerprint or picture of %s", icon.Name, owner)
			}
			owners[trait] = icon.Name
		}
	}
}

func TestHandsStayInsideAndCellsJoin(t *testing.T) {
	for _, icon := range Icons() {
		picture := icon.Image(side)
		opaque := func(x, y int) bool {
			_, _, _, alpha := picture.At(x, y).RGBA()
			return alpha == 0xffff
		}
		var sides, ends bool
		for i := range side {
			sides = sides || opaque(0, i) || opaque(side-1, i)
			ends = ends || opaque(i, 0) || opaque(i, side-1)
		}
		if cell := strings.HasPrefix(icon.Name, "hp_"); ends || sides != cell {
			t.Errorf("%s touches the sides: %t; the top or bottom: %t", icon.Name, sides, ends)
		}
	}
}

func BenchmarkIcons(b *testing.B) {
	b.Run("PNG", func(b *testing.B) {
		for b.Loop() {
			for _, icon := range Icons() {
				if _, err := icon.PNG(); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
	b.Run("Fingerprint", func(b *testing.B) {
		for b.Loop() {
			for _, icon := range Icons() {
				icon.Fingerprint()
			}
		}
	})
}
