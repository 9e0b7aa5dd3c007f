package picture

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/games"
	"handplay/games/duel"
)

func duelChart(t testing.TB, settings games.Settings) games.Chart {
	t.Helper()
	variant, err := duel.New().Configure(settings)
	if err != nil {
		t.Fatal(err)
	}
	chart, ok := variant.Chart()
	if !ok {
		t.Fatal("Duel has no chart")
	}
	return chart
}

func spelt(text games.Move) games.Phrase { return games.Unknown(text) }

func forDuelCharts(t *testing.T, check func(*testing.T, games.Chart)) {
	for _, value := range []string{"on", "off"} {
		t.Run("block_fast_combo="+value, func(t *testing.T) {
			check(t, duelChart(t, games.Settings{"block_fast_combo": value}))
		})
	}
}

func TestChartAltSaysWhatBeatsWhat(t *testing.T) {
	forDuelCharts(t, func(t *testing.T, chart games.Chart) {
		sentences := strings.Split(strings.TrimSuffix(Chart(english, chart).Alt, "."), ". ")
		if len(sentences) != 1+len(chart.Moves) || sentences[0] != english.Text(chart.Title) {
			t.Fatalf("want the title and a sentence for each move, got %q", sentences)
		}
		for row, move := range chart.Moves {
			winner, beaten, _ := strings.Cut(sentences[1+row], " beats ")
			for column, other := range chart.Moves {
				said := winner == english.Text(move) && slices.Contains(strings.Split(beaten, ", "), english.Text(other))
				if said != (chart.Cells[row][column].Edge > 0) {
					t.Errorf("%q is wrong about %s against %s", sentences[1+row], move, other)
				}
			}
		}
	})
}

func TestChartTextHoldsEveryCell(t *testing.T) {
	forDuelCharts(t, func(t *testing.T, chart games.Chart) {
		p := Chart(english, chart)
		checkLimits(t, p)
		paragraphs := strings.Split(strings.Join(p.Text, "\n"), "\n\n")
		got := make([][]string, len(chart.Moves))
		var heads []string
		for _, block := range paragraphs[1 : len(paragraphs)-1] {
			lines := strings.Split(block, "\n")
			heads = append(heads, strings.Fields(lines[0])...)
			for row, line := range lines[1:] {
				got[row] = append(got[row], strings.Fields(strings.TrimPrefix(line, english.Text(chart.Moves[row])))...)
			}
		}
		if want := "1 fast 2 mid 3 slow 3 fast 4 mid 5 slow 6 mid Block Dodge Parry Grapple"; strings.Join(heads, " ") != want {
			t.Errorf("the columns are %q, want %s", heads, want)
		}
		for row, cells := range chart.Cells {
			if !slices.EqualFunc(got[row], cells, func(text string, cell games.Cell) bool { return text == english.Text(cell.Text) }) {
				t.Errorf("%s reads %q, want %v", chart.Moves[row], got[row], cells)
			}
		}
		if text := strings.Join(p.Text, " "); !strings.HasPrefix(text, english.Text(chart.Title)) || !strings.HasSuffix(text, english.Text(chart.Legend)) {
			t.Errorf("the title or the legend is missing from %q", text)
		}
	})
}

func TestAChartInPagesLosesNoLine(t *testing.T) {
	whole := Chart(english, duelChart(t, nil))
	lines := []string{""}
	for _, page := range InPages(whole) {
		if lines = append(lines, page.Text...); len(page.Text) > 19 {
			t.Errorf("a page has %d lines, which is more than a phone shows", len(page.Text))
		}
	}
	for _, line := range whole.Text {
		if !slices.Contains(lines, line) {
			t.Errorf("no page has %q", line)
		}
	}
}

func TestChartTextLayout(t *testing.T) {
	got := Chart(english, games.Chart{
		Title: spelt("Boxing"), Legend: spelt("Points won."), Moves: []games.Phrase{spelt("jab"), spelt("hook"), spelt("duck")},
		Cells: [][]games.Cell{
			{{Text: spelt("0")}, {Text: spelt("-2")}, {Text: spelt("0")}},
			{{Text: spelt("2")}, {Text: spelt("0")}, {Text: spelt("-10")}},
			{{Text: spelt("0")}, {Text: spelt("10")}, {Text: spelt("0")}},
		},
	}).Text
	want := []string{
		"Boxing",
		"",
		"     jab hook duck",
		"jab    0   -2    0",
		"hook   2    0  -10",
		"duck   0   10    0",
		"",
		"Points won.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestChartWithTheWidestCellsKeepsItsLimits(t *testing.T) {
	chart := duelChart(t, nil)
	for _, row := range chart.Cells {
		for column := range row {
			row[column] = games.Cell{Text: spelt("10/H"), Edge: 1}
		}
	}
	checkLimits(t, Chart(english, chart))
	decoded(t, Chart(english, chart))
}

func TestChartPNGShadesAndFillsEveryCell(t *testing.T) {
	forDuelCharts(t, func(t *testing.T, chart games.Chart) {
		pixels := decoded(t, Chart(english, chart))
		s := composeChart(english, chart)
		for row, cells := range chart.Cells {
			for column, cell := range cells {
				at := s.cell(row, column)
				area := region(at.x-s.columnWidth()/2, at.y-rowHeight/2, s.columnWidth(), rowHeight)
				want := shadeOf(cell.Edge)
				if count(pixels, area, want.fill) < area.Dx()*area.Dy()/2 || count(pixels, area, want.text) < 20 {
					t.Errorf("%s against %s is not shown as %q", chart.Moves[row], chart.Moves[column], want.meaning)
				}
			}
		}
	})
}

func TestChartPNGHeadsRowsAndColumnsWithTheirHands(t *testing.T) {
	chart := duelChart(t, nil)
	pixels, s := decoded(t, Chart(english, chart)), composeChart(english, chart)
	pinkness := func(at point) (n int) {
		area := region(at.x-handSize/2, at.y-handSize/2, handSize, handSize-2)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if c := pixels.At(x, y).(color.RGBA); c.R > 0xe0 && int(c.B) > int(c.G)+0x28 {
					n++
				}
			}
		}
		return n
	}
	for i, move := range chart.Moves {
		for _, at := range []point{s.cell(-1, i), s.cell(i, -1)} {
			if name := english.Text(move); (pinkness(at) > 10) != strings.Contains(chart.Icons[i], "pinky") {
				t.Errorf("the hand for %s has %d pixels of a raised pinky", name, pinkness(at))
			}
		}
	}
}

// contrast is WCAG's ratio, which ignores hue.
func contrast(a, b color.RGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	light := func(c color.RGBA) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05 }
	return max(light(a)/light(b), light(b)/light(a))
}

func TestChartReadsWithoutColour(t *testing.T) {
	better, even, worse := shadeOf(3), shadeOf(0), shadeOf(-3)
	for _, s := range []shade{better, even, worse} {
		if ratio := contrast(s.fill, s.text); ratio < 4.5 {
			t.Errorf("the text of %q has a contrast of %.1f", s.meaning, ratio)
		}
	}
	if ratio := contrast(better.fill, worse.fill); ratio < 3 {
		t.Errorf("better and worse have a contrast of %.1f", ratio)
	}
	if ratio := contrast(even.fill, worse.fill); ratio < 2 {
		t.Errorf("even and worse have a contrast of %.1f", ratio)
	}
}
