package conversation

import (
	"testing"

	"handplay/store"
)

// Forgetting reads only its author's results, so it would never find this one.
func TestAnEventsResultKeepsNoPenalty(t *testing.T) {
	each(t, []setting{onConsole}, func(w *world) {
		w.play("alice: /hands hill penalty=sings\nalice: [Leave]\nbob: [Join]\ncarol: [Join]\ndave: [Join]\nalice: [Start]")
		w.play("! keep $match board\ndo spar bob carol\ndo resign carol\n? $match has Penalty for carol")
		w.must(w.process.records.View(w.ctx, func(r store.Reader) error {
			result, err := r.Result(w.one("$match").id)
			if err == nil && result.Terms.Penalty != "" {
				w.Errorf("the result keeps the penalty %q", result.Terms.Penalty)
			}
			return err
		}))
	})
}
