package commands

import (
	"cmp"
	"errors"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// booking is an event that is to be opened, or with editing changed.
type booking struct {
	match.Proposal
	// editing is the Manage or Moderate button of the event to change.
	editing button.Button
}

// schedule reads a start and a repeat, either of which may be empty, and finishes the booking.
// If the start has more than one reading, it asks instead.
func (b booking) schedule(req *request.Request, typedStart, typedRepeat string) error {
	repeat, _ := datetime.ReadRepeat(cmp.Or(typedRepeat, games.Off)) // its rule has checked it
	// Whoever hosts an event may change anything in it but when it starts, even if they could not open it now.
	if scheduling := typedStart != "" || b.Plan.Days == 0 && repeat.Days != 0; scheduling || b.editing.ID == 0 {
		if err := checkMayHost(req, b.Proposal, scheduling); err != nil {
			return err
		}
	}
	if b.Plan.Days, b.Plan.Weekdays = repeat.Days, uint8(repeat.On); typedStart == "" {
		return b.finish(req)
	}
	reader, err := startReader(req)
	if err != nil {
		return err
	}
	reader.Repeat = repeat
	start, err := reader.Read(typedStart)
	if question, asked := errors.AsType[*datetime.Question](err); asked {
		return b.ask(req, typedStart, question)
	}
	// In a form, the repeat may not have been looked at, or have no field.
	_, inForm := req.In.Action.(chat.Submission)
	if err == nil && typedRepeat != "" && start.Repeat != repeat && repeat.On != 1<<start.Wall.Weekday() && !inForm {
		err = games.Refuse("when.two_repeats", games.Args{"Typed": games.Quote(typedStart), "Repeat": games.Literal(typedRepeat)})
	}
	if err != nil {
		return request.InField(rules.Start.Name, err)
	}
	b.Plan = withStart(b.Plan, start)
	return b.finish(req)
}

// startReader reads in the server's time zone, and in the sender's and the server's languages.
func startReader(req *request.Request) (datetime.Reader, error) {
	server, err := req.Server()
	settings := req.Referee.Defaults.On(server, nil)
	languages := []string{string(req.Render.Locale), string(req.In.User.Locale), string(settings.Locale(req.In.ServerLocale))}
	return datetime.Reader{Now: req.DB.Clock().In(settings.Zone()), Languages: languages}, err
}

func withStart(plan store.Plan, start datetime.Start) store.Plan {
	plan.Start, plan.WallClock = store.TimeOf(start.At), store.TimeOf(start.Wall)
	plan.Zone, plan.OwnZone = start.At.Location().String(), start.OwnZone
	plan.Days, plan.Weekdays = start.Repeat.Days, uint8(start.Repeat.On)
	return plan
}

func (b booking) finish(req *request.Request) error {
	if b.Plan.Start == 0 && b.Plan.Days != 0 {
		return request.InField(rules.Start.Name, refusal.RepeatNeedsStart)
	}
	if b.editing.ID != 0 {
		return applyEdit(req, b)
	}
	b.ByModerator = b.Plan.Start != 0 && req.NeedModerator() == nil
	b.HostOnly = req.InPanel // an admin who sets up a game night has not asked to play
	return open(req, b.Proposal)
}

// ask keeps the booking as a draft, and offers a button for each reading of its start.
func (b booking) ask(req *request.Request, typed string, question *datetime.Question) error {
	switch {
	case req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	case req.In.Server == "":
		return refusal.NeedsServer
	}
	draft := store.Draft{
		Event: b.editing.ID, Moderating: b.editing.Action == button.Moderate,
		Game: store.GameID(b.Game.Info().ID), Format: b.Format, Changes: store.Settings(b.Changes), Length: b.Length,
	}
	if _, inForm := req.In.Action.(chat.Submission); inForm && b.editing.ID == 0 {
		draft.Channel, draft.FromPanel = store.ChannelID(req.In.Channel), req.InPanel
	}
	for _, start := range question.Starts {
		draft.Plans = append(draft.Plans, withStart(store.Plan{Name: b.Plan.Name, Prize: b.Plan.Prize}, start))
	}
	var id store.ID
	return req.Change(func(u *txn.Update) (err error) {
		id, err = tournament.SaveDraft(u, req.Actor, draft, b.Opponents)
		return err
	}, func() chat.Card { return req.Render.WhichStart(typed, id, draft.Plans, question.Day) })
}

// PickStart finishes a draft with the start that its author chose.
func PickStart(req *request.Request, pressed button.Button) error {
	var draft *store.Draft
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		draft, err = tournament.ReadDraft(r, req.Actor, pressed.ID)
		return err
	})
	if err != nil {
		return err
	}
	game, playable := req.Games.Get(games.ID(draft.Game))
	switch {
	case pressed.N < 0 || pressed.N >= len(draft.Plans):
		return refusal.UnknownButton
	case !playable:
		return refusal.Unplayable
	case draft.Plans[pressed.N].Start <= req.DB.Now():
		return games.Refuse("when.passed_since", nil)
	}
	b := booking{
		Proposal: match.Proposal{Game: game, Format: draft.Format, Changes: games.Settings(draft.Changes), Length: draft.Length, Plan: draft.Plans[pressed.N], Draft: pressed.ID},
		editing:  button.Button{Action: button.Manage, ID: draft.Event},
	}
	for _, player := range draft.Invited {
		if guest := roster[player]; guest != nil {
			b.Opponents = append(b.Opponents, chat.User{ID: chat.UserID(guest.User)})
		}
	}
	if draft.Moderating {
		if b.editing.Action, err = button.Moderate, req.NeedModerator(); err != nil {
			return err
		}
	}
	if err := checkMayHost(req, b.Proposal, true); err != nil {
		return err
	}
	if draft.FromPanel {
		if err := req.NeedAdmin(); err != nil {
			return err
		}
		answerWithPanel(req)
	}
	if err := actIn(req, chat.ChannelID(draft.Channel)); err != nil {
		return err
	}
	return b.finish(req)
}

// Follow starts or stops the sender's reminders of a repeating event.
func Follow(req *request.Request, pressed button.Button) error {
	on := pressed.Action == button.Follow
	var e *tournament.Event
	return req.Change(func(u *txn.Update) (err error) {
		if e, err = req.Tournaments.Follow(u, req.Actor, pressed.ID, on); err != nil {
			return err
		}
		return u.LoadNames(e.Plan.Author)
	}, func() chat.Card { return eventCards(req.Services, req.Render, e).Following(on) })
}
