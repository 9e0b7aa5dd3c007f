package commands

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// otherRules is the field that holds, as name=value, every rule that has no field of its own.
var otherRules = games.Rule{Name: string(chat.OptRules), Label: "schedule.rules_label", Help: "schedule.rules_help"}

// repeatField is rules.Repeat, with help that lists its values.
var repeatField = games.Rule{Name: rules.Repeat.Name, Label: rules.Repeat.Label, Help: "schedule.repeat_help", Kind: games.Worded, Read: rules.Repeat.Read}

// eventForm is an event as its form shows it.
type eventForm struct {
	match.Proposal
	fields []games.Rule
	// inOtherRules lists the rules that otherRules takes.
	inOtherRules []games.Rule
	values       games.Settings
	costsTitle   bool
}

func readEventForm(req *request.Request, pressed button.Button) (eventForm, error) {
	reader, err := startReader(req)
	if err != nil {
		return eventForm{}, err
	}
	var costsTitle bool
	wanted, err := txn.Read(req.DB, func(r *txn.Reader) (match.Proposal, error) {
		p, err := openPanel(req, r, pressed)
		if err != nil {
			return match.Proposal{}, err
		}
		costsTitle = p.costsTitle(button.StepEdit)
		wanted, err := p.AsProposed(r)
		return wanted, cmp.Or(err, p.CheckEdit())
	})
	if err != nil {
		return eventForm{}, err
	}
	plan := wanted.Plan
	form := eventForm{wanted, []games.Rule{rules.Start, repeatField, rules.Name, rules.Prize, otherRules}, rules.For(wanted.Game), games.Settings{
		rules.Name.Name: plan.Name, rules.Prize.Name: plan.Prize, rules.Repeat.Name: datetime.Repeat{Days: plan.Days, On: datetime.Weekdays(plan.Weekdays)}.String(),
	}, costsTitle}
	if plan.Start != 0 {
		form.values[rules.Start.Name] = reader.Spell(plan.Start.Time().In(datetime.Zone(plan.Zone)))
	}
	shown := maps.Clone(wanted.Changes)
	switch wanted.Format {
	case store.Arena:
		form.inOtherRules, shown[rules.Length.Name] = append(form.inOtherRules, rules.Length), games.SpellDuration(int(wanted.Length.Seconds()))
	case store.Decision:
		form.fields, form.inOtherRules = []games.Rule{rules.Start, repeatField, otherRules}, decisionMatchRules(req.Games)
	default:
	}
	var spelt []string
	for _, rule := range form.inOtherRules {
		if value, given := shown[rule.Name]; given && rule.Kind == games.FreeText {
			spelt = append(spelt, rule.Name+`="`+value+`"`)
		} else if given {
			spelt = append(spelt, rule.Name+"="+value)
		}
	}
	form.values[otherRules.Name] = strings.Join(spelt, " ")
	return form, nil
}

func askEdit(req *request.Request, pressed button.Button) error {
	form, err := readEventForm(req, pressed)
	if err != nil {
		return err
	}
	return req.Ask(req.Render.EditForm(pressed, form.fields, form.values, form.costsTitle))
}

// SubmitEdit takes the form that changes an event. A field that is as it was shown changes nothing.
func SubmitEdit(req *request.Request, id button.Button, submitted chat.Submission) error {
	if id.Action == button.Moderate {
		if err := req.NeedModerator(); err != nil {
			return err
		}
	}
	form, err := readEventForm(req, id)
	if err != nil {
		return err
	}
	values := maps.Clone(form.values)
	for _, rule := range form.fields {
		switch typed := strings.TrimSpace(submitted.Values[rule.Name]); {
		case typed == form.values[rule.Name]:
		case rule.Name == otherRules.Name:
			err = req.Games.Redirect(form.setRules(typed))
		case typed == "":
			values[rule.Name] = ""
		default:
			values[rule.Name], err = rule.Parse(typed)
		}
		if err != nil {
			return request.InField(rule.Name, err)
		}
	}
	form.Plan.Name, form.Plan.Prize = values[rules.Name.Name], values[rules.Prize.Name]
	start := values[rules.Start.Name]
	if start == form.values[rules.Start.Name] {
		start = ""
	}
	return booking{form.Proposal, id}.schedule(req, start, values[rules.Repeat.Name])
}

// setRules replaces the rules that the form shows with those typed.
func (f *eventForm) setRules(typed string) error {
	changes, err := games.ParseSettings(f.inOtherRules, typed)
	if err != nil {
		return err
	}
	f.Length, _ = time.ParseDuration(changes[rules.Length.Name]) // none is zero
	delete(changes, rules.Length.Name)
	maps.DeleteFunc(f.Changes, func(name, _ string) bool {
		return slices.ContainsFunc(f.inOtherRules, func(rule games.Rule) bool { return rule.Name == name })
	})
	maps.Copy(f.Changes, changes)
	return nil
}

func applyEdit(req *request.Request, b booking) error {
	b.ByModerator = req.NeedModerator() == nil
	var p managePanel
	var edits store.Edits
	return req.Change(func(u *txn.Update) (err error) {
		if p, err = openPanel(req, &u.Reader, b.editing); err != nil {
			return err
		}
		if err := p.deduplicateAndLog(u, button.StepEdit); err != nil {
			return err
		}
		// The roster has them by now, even a moderator who was a stranger before this update.
		editor, err := u.Player(req.Actor.Among(u.Roster, slices.Collect(maps.Keys(u.Roster))...))
		if editor == nil {
			return cmp.Or[error](err, refusal.AlreadyOver)
		}
		if edits, err = p.Edit(u, editor, b.Proposal); err != nil || !edits.Time && !edits.Rules {
			return err
		}
		return p.recuse(u, button.StepEdit)
	}, func() chat.Card { return eventCards(req.Services, req.Render, p.Event).Edited(b.editing, edits) })
}
