// Package replay referees one game from "SEAT MOVE" lines, and reports each position as JSON.
package replay

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"handplay/games"
)

const longestLine = 2000 // in bytes

// Run prints a line at the start and after each move, and stops at the first
// illegal one. Seat 1 goes first.
func Run(in io.Reader, out io.Writer, variant games.Variant, players int, solve bool) error {
	if players < 2 {
		return fmt.Errorf("a game needs at least 2 players, not %d", players)
	}
	if solve && players != 2 {
		return fmt.Errorf("only a game of 2 players can be solved, not one of %d", players)
	}
	r := referee{out: json.NewEncoder(out), state: variant.Start(players, 1), players: players}
	if !r.state.View().In(games.Seat(players)) {
		return fmt.Errorf("this game cannot seat %d players", players)
	}
	if solve {
		solvable, ok := variant.(games.Solvable)
		if !ok {
			return errors.New("this game has no solver")
		}
		r.coach = solvable.Coach()
	}
	if err := r.report(true); err != nil {
		return err
	}
	lines := bufio.NewScanner(transform.NewReader(in, encoding.BOMOverride(transform.Nop)))
	lines.Buffer(nil, longestLine+len("\r\n"))
	number := 1
	for ; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		turn := r.state.View().Turn()
		if err := r.play(line); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if err := r.report(r.state.View().Turn() != turn); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: it is longer than %d bytes", number, longestLine)
	}
	return lines.Err()
}

type referee struct {
	out     *json.Encoder
	state   games.State
	players int
	coach   games.Coach // nil unless solving
}

func (r *referee) play(line string) error {
	typed := strings.TrimLeftFunc(line, unicode.IsDigit)
	number, err := strconv.Atoi(games.ASCIIDigits(line[:len(line)-len(typed)]))
	if err != nil || number < 1 || number > r.players {
		return games.Refuse("game.needs_seat", games.Args{"Typed": games.Quote(line), "Most": games.Int(r.players)})
	}
	seat := games.Seat(number)
	move, err := r.state.View().Parse(seat, typed, nil)
	if err != nil {
		return err
	}
	next, err := r.state.Play(seat, move)
	if err != nil {
		return err
	}
	r.state = next
	return nil
}

// position holds the fields that every game has.
type position struct {
	Legal  map[games.Seat][]games.Move           `json:"legal"`
	Winner *games.Seat                           `json:"winner"`
	Value  *float64                              `json:"value,omitzero"`
	Best   map[games.Seat]map[games.Move]float64 `json:"best,omitzero"`
}

func (r *referee) report(newTurn bool) error {
	view := r.state.View()
	common := position{Legal: map[games.Seat][]games.Move{}}
	for _, seat := range view.Awaited() {
		common.Legal[seat] = view.Legal(seat)
	}
	if outcome, over := view.Outcome(); over {
		common.Winner = new(outcome.Winner())
	}
	if r.coach != nil && newTurn {
		advice := r.coach.Advise(view)
		// Rounding hides the solver's last-bit noise, and adding zero turns -0 into 0.
		common.Value, common.Best = new(math.Round(advice.Value*1e12)/1e12+0), map[games.Seat]map[games.Move]float64{}
		maps.Copy(common.Best, advice.Best)
	}
	fields := map[string]json.RawMessage{}
	if err := errors.Join(addFields(fields, view), addFields(fields, common)); err != nil {
		return err
	}
	return r.out.Encode(fields)
}

func addFields[Object any](fields map[string]json.RawMessage, object Object) error {
	encoded, err := json.Marshal(object)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, &fields)
}
