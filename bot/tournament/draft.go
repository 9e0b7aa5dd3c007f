package tournament

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// A button is too small to hold a name and rules. So while the bot asks which start was meant, the rest waits in the store.
const (
	draftLife = time.Hour
	maxDrafts = 3 // for one person
)

var errDraftGone = games.Refuse("when.lapsed", nil)

// SaveDraft keeps a draft by the actor, with the people whom it invites, and returns its id.
func SaveDraft(u *txn.Update, actor people.Actor, draft store.Draft, invited []chat.User) (store.ID, error) {
	players, err := people.Enrol(u, actor, invited...)
	if err != nil {
		return 0, err
	}
	if _, err := servers.Open(u, actor.Server); err != nil {
		return 0, err
	}
	author := players[0]
	draft.Author = author.No
	for _, guest := range players[1:] {
		draft.Invited = append(draft.Invited, guest.No)
	}
	if len(author.Drafts) >= maxDrafts {
		if err := scheduler.DropJob(u, author.Drafts[0]); err != nil {
			return 0, err
		}
		author.Drafts = author.Drafts[1:]
	}
	id, err := scheduler.AddJob(u, store.DraftJob, actor.Server, u.Now.Add(draftLife), draft)
	author.Drafts = append(author.Drafts, id)
	u.SavePlayer(author)
	return id, err
}

// ExpireDraft is the job that holds a draft. It is dropped once it has run.
func ExpireDraft(*store.Job) (store.Time, error) { return 0, nil }

// ReadDraft returns one of the actor's drafts, and names those whom it invites.
func ReadDraft(r *txn.Reader, actor people.Actor, id store.ID) (*store.Draft, error) {
	job, err := r.Store.Job(id)
	if job == nil || job.Kind != store.DraftJob || job.Server != actor.Server {
		return nil, cmp.Or(err, errDraftGone)
	}
	draft, err := store.Decode[store.Draft](job.Data)
	if err != nil {
		return nil, err
	}
	if err := r.LoadNames(append(slices.Clip(draft.Invited), draft.Author)...); err != nil || actor.Among(r.Roster, draft.Author) == 0 {
		return nil, cmp.Or(err, errDraftGone)
	}
	return draft, nil
}

// useDraft drops the draft that a proposal came from, if any, so that a second press does nothing more.
func useDraft(u *txn.Update, author *store.Player, wanted match.Proposal) error {
	if wanted.Draft == 0 {
		return nil
	}
	if !slices.Contains(author.Drafts, wanted.Draft) {
		return errDraftGone
	}
	author.Drafts = txn.Without(author.Drafts, wanted.Draft)
	u.SavePlayer(author)
	return scheduler.DropJob(u, wanted.Draft)
}
