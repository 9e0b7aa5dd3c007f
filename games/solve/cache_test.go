package solve

import (
	"slices"
	"testing"
	"testing/synctest"
)

func TestSolvesRunOneAtATimeInOrderAndHoldUpNoCachedTable(t *testing.T) {
	defer func(outside chan struct{}) { solving = outside }(solving)
	synctest.Test(t, func(t *testing.T) {
		solving = make(chan struct{}, 1) // the bubble can wait only on its own channels
		var begun []int
		release := make(chan struct{})
		slow := func(rules int) int {
			if rules > 0 {
				begun = append(begun, rules)
				<-release
			}
			return rules
		}
		games := []*Cache[int, int]{NewCache(0, slow), NewCache(0, slow)}
		games[0].Get(-1)
		var want []int
		for rules := 1; rules <= 50; rules++ {
			go games[rules%2].Get(rules)
			synctest.Wait()
			want = append(want, rules)
		}
		if _, ok := games[1].Peek(1); ok || games[0].Get(-1) != -1 {
			t.Error("an unsolved table is at hand, or a solved one is not")
		}
		sharing := games[1].order(1)
		for done := range want {
			if !slices.Equal(begun, want[:done+1]) {
				t.Errorf("with %d solves done, these have begun: %v", done, begun)
			}
			release <- struct{}{}
			synctest.Wait()
		}
		if sharing() != 1 || len(begun) != len(want) {
			t.Errorf("two callers did not share a solve: %v", begun)
		}
	})
}

func TestTheLeastRecentlyUsedTableIsDroppedButNeverTheUsualOne(t *testing.T) {
	const usual, busy = 0, -1
	cache := NewCache(usual, func(rules int) int { return rules })
	cache.Get(usual)
	cache.Get(busy)
	for rules := 1; rules <= 3*cacheSize; rules++ {
		cache.Peek(busy)
		cache.Get(rules)
	}
	for rules, want := range map[int]bool{usual: true, busy: true, 1: false, 3 * cacheSize: true} {
		if _, kept := cache.Peek(rules); kept != want {
			t.Errorf("the table of %d is kept: %t", rules, kept)
		}
	}
	if len(cache.entries) != cacheSize || len(cache.pending) != 0 {
		t.Errorf("%d tables are kept, and %d pending", len(cache.entries), len(cache.pending))
	}
}
