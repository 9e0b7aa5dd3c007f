package tournament

import (
	"bytes"
	"cmp"
	"errors"
	"time"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/store"
)

// finalTableLife is how long after an arena its players can still look up their place.
const finalTableLife = 7 * 24 * time.Hour

// keepFinalTable saves a finished arena's scores, as the event itself is soon deleted. It keeps no text that anyone wrote.
func (e *Event) keepFinalTable(u *txn.Update) error {
	final := store.Event{
		Format: e.Format, Champion: e.Champion, Excluded: e.Excluded,
		Contest: store.Contest{ID: e.ID, Server: e.Server, Phase: store.Over, InArena: true, Terms: store.Terms{Game: e.Terms.Game}},
	}
	for _, entrant := range e.Entrants {
		final.Entrants = append(final.Entrants, store.Entrant{Player: entrant.Player, Tally: store.Tally{Points: entrant.Tally.Points, Wins: entrant.Tally.Wins}})
	}
	var data bytes.Buffer
	err := store.Encode(&data, &final)
	u.Changes.Jobs = append(u.Changes.Jobs, &store.Job{ID: e.ID, Server: e.Server, Due: u.Now.Add(finalTableLife), Kind: store.FinalTableJob, Data: data.Bytes()})
	return err
}

// ExpireFinalTable is the job that holds a final table. It has only to end.
func ExpireFinalTable(*store.Job) (store.Time, error) { return 0, nil }

// Table reads an arena that has begun, or the final table of one that is gone, and names the actor.
func (o Organiser) Table(r *txn.Reader, actor people.Actor, id store.ID) (*Event, error) {
	contest, err := o.Referee.FindVisible(r, actor, id)
	if e, ok := contest.(*Event); err == nil && ok && e.InArena {
		return e, nil
	} else if !errors.Is(err, match.ErrGone) {
		return nil, cmp.Or[error](err, match.ErrGone)
	}
	job, err := r.Store.Job(id)
	if job == nil || job.Kind != store.FinalTableJob || job.Server != actor.Server {
		return nil, cmp.Or[error](err, match.ErrGone)
	}
	final, err := store.Decode[store.Event](job.Data)
	if err != nil {
		return nil, err
	}
	me, err := people.Number(r, actor.User)
	return o.wrap(r, final), cmp.Or(err, r.LoadNames(me))
}
