package button

import "strings"

// RuleStep is a place in a menu of rules. It follows its owner's Arg, after a slash.
type RuleStep struct {
	// Rule is empty for the list of rules.
	Rule string
	// Typed is set for the rule's form, and not for its menu of values.
	Typed bool
}

const typedMark = "/typed"

// WithRuleStep returns the button for a step in the menu of rules that b owns.
func (b Button) WithRuleStep(step RuleStep) Button {
	b.Arg += "/" + step.Rule
	if step.Typed {
		b.Arg += typedMark
	}
	return b
}

// CutRuleStep undoes WithRuleStep, and reports whether there was a step.
func (b Button) CutRuleStep() (owner Button, step RuleStep, found bool) {
	b.Arg, step.Rule, found = strings.Cut(b.Arg, "/")
	step.Rule, step.Typed = strings.CutSuffix(step.Rule, typedMark)
	return b, step, found
}
