package render

import (
	"cmp"
	"fmt"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// scheduledDecision is the board that stands for a decision with a start.
func (e eventCard) scheduledDecision(managed ManagedEvent) chat.Card {
	r := e.renderer
	card := r.Titled(r.Text("decide.title", nil))
	card.Tone, card.Footer = Tone(e.Phase), r.Facts(eventID(e.ID))
	if e.Phase == store.Over {
		var ending chat.Section
		switch {
		case e.Ending == store.PlayedOut:
			ending = r.Section("schedule.decision_held", nil)
		case e.Ending == store.Expired && e.Plan.Days > 0:
			ending = r.Section("schedule.decision_lapsed", nil)
		default:
			ending.Lines = []chat.Line{r.calledOff(&e.Contest, e.People)}
		}
		ending.Buttons = Rows([]chat.Button{r.CommandButton(games.Say("schedule.decide_now", nil), chat.Ordinary, chat.CmdDecide)})
		card.Sections = []chat.Section{ending}
		return card
	}
	var asked []store.PlayerNo
	for _, entrant := range e.Entrants {
		asked = append(asked, entrant.Player)
	}
	args := games.Args{"Host": e.mention(e.Host), "Players": r.Mentions(e.People, asked), "Clock": games.Period(e.Terms.Clock)}
	question := games.Say("schedule.decision", args)
	lines := managed.Timing()
	if e.Terms.Penalty != "" {
		question = games.Say("schedule.decision_penalty", games.Args{"Host": args["Host"], "Penalty": games.Literal(e.Terms.Penalty)})
	}
	if e.Terms.Penalty != "" && e.Terms.Author != 0 && e.Terms.Author != e.Host {
		lines = append(lines, r.Line("moderation.author", games.Args{"Author": r.author(e.Terms, e.People)}))
	}
	who := r.Lines(games.Say("schedule.decision_asks", args))
	if e.Lobby {
		who = append(who, r.Line("schedule.decision_open", nil))
	}
	card.Sections = []chat.Section{
		{Lines: append(r.Lines(question), lines...)},
		{Size: chat.Small, Lines: who, Buttons: PhoneRows(r.Buttons(e.ID, button.Join, button.Leave, button.Manage))},
	}
	if !e.Reposted {
		card.Notify, card.Notice = e.People.Users(slices.DeleteFunc(asked, func(player store.PlayerNo) bool { return player == e.Host })), r.Writer.Text(question)
	}
	return card
}

// tally is a table of who has lost and who has sat out in a channel. One decision alone makes none.
// It has room for those who have done so most.
func (r Renderer) tally(counts []store.DecisionCount, people People) *chat.Table {
	const fewestRows, mostRows = 4, 8
	if !slices.ContainsFunc(counts, func(c store.DecisionCount) bool { return c.Picked+c.SatOut > 1 }) {
		return nil
	}
	counts = slices.DeleteFunc(slices.Clone(counts), func(c store.DecisionCount) bool { return people[c.Player] == nil })
	slices.SortStableFunc(counts, func(a, b store.DecisionCount) int { return cmp.Or(b.Lost+b.SatOut-a.Lost-a.SatOut, b.Lost-a.Lost) })
	table := &chat.Table{Columns: []chat.Column{
		{Heading: r.Text("schedule.tally_player", nil)},
		{Heading: r.Text("schedule.tally_lost", nil), Numbers: true},
		{Heading: r.Text("schedule.tally_sat_out", nil), Numbers: true},
	}}
	short := r.Shortened(people, shortName)
	for i, c := range counts {
		if i == mostRows || i >= fewestRows && c.Lost+c.SatOut == 0 {
			break
		}
		lost := chat.Line{chat.Plain(fmt.Sprintf("%d/%d", c.Lost, c.Picked))}
		table.Rows = append(table.Rows, []chat.Line{r.Writer.Line(r.shortly(short, people, c.Player)), lost, r.Writer.Line(games.Int(c.SatOut))})
	}
	return table
}

// AlreadyAgain points to the decision that someone else's Again has opened.
func (r Renderer) AlreadyAgain(pending *store.Contest) chat.Card {
	return r.Paragraph([]chat.Line{r.Linked(r.Line("schedule.already_again", nil), pending)})
}
