package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestARefusalIsFoundWithItsArgumentsThroughAnyWrapping(t *testing.T) {
	for err, want := range map[error]Refusal{
		Full:                    {Code: Full},
		TooManyOpen.Past(10):    {Code: TooManyOpen, Limit: 10},
		NotAMember.About("Ann"): {Code: NotAMember, Name: "Ann"},
	} {
		wrapped := errors.Join(errors.New("besides"), fmt.Errorf("opening: %w", err))
		got, ok := In(wrapped)
		if !ok || got.Code != want.Code || got.Limit != want.Limit || got.Name != want.Name || !errors.Is(wrapped, want.Code) {
			t.Errorf("%v holds %+v", wrapped, got)
		}
	}
	for _, err := range []error{nil, errors.New(Full.Error())} {
		if _, ok := In(err); ok {
			t.Errorf("%v is taken for a refusal", err)
		}
	}
}

func TestALoggedRefusalQuotesNobody(t *testing.T) {
	var err error = &Refusal{Code: UnknownID, Name: "Zelda", Typed: "thumb"}
	if logged := fmt.Sprintf("%v %+v %q", err, err, err); strings.Contains(logged, "Zelda") || strings.Contains(logged, "thumb") {
		t.Error(logged)
	}
}
