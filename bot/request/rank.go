package request

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// passLife is how long a moderator's buttons work where only a command shows who is one.
const passLife = 15 * time.Minute

// IsAdmin asks the platform whether the sender is an admin of the input's server.
func (req *Request) IsAdmin() (bool, error) {
	req.Ticket.Leave() // what asks this is no move, so the sender's clocks need not wait for it
	ctx, cancel := outbox.Context()
	defer cancel()
	return req.In.Reply.IsAdmin(ctx)
}

// NeedAdmin refuses anyone but an admin.
func (req *Request) NeedAdmin() error {
	if err := req.needServer(); err != nil {
		return err
	}
	admin, err := req.IsAdmin()
	if err == nil && !admin {
		return refusal.AdminsOnly
	}
	return err
}

// NeedModerator refuses anyone but an admin, or a moderator who is not banned.
func (req *Request) NeedModerator() error {
	if err := req.needServer(); err != nil {
		return err
	}
	admin, unknown := req.IsAdmin()
	if admin {
		return nil
	}
	moderator, err := req.isModerator()
	if req.moderating = moderator; moderator {
		return nil
	}
	return cmp.Or[error](err, unknown, refusal.ModeratorsOnly)
}

// Rank returns the sender's rank, as far as this input shows it. It decides what to show, and never what is allowed.
func (req *Request) Rank() chat.Rank {
	if req.In.SeemsAdmin {
		return chat.Administrator
	}
	if moderator, _ := req.isModerator(); moderator {
		return chat.Moderator
	}
	return chat.Member
}

// isModerator reports whether the sender has a pass, or has been named. It refuses one who is banned.
func (req *Request) isModerator() (bool, error) {
	return txn.Read(req.DB, func(r *txn.Reader) (bool, error) {
		if req.moderatorUntil == 0 {
			if named, err := people.IsModerator(r, req.Actor.Server, req.In.User); !named {
				return false, err
			}
		}
		err := people.CheckBan(r, req.Actor.Server, req.In.User)
		return err == nil, err
	})
}

// CheckImpartial keeps a moderator, but no admin, from acting on what concerns some players if they are among them.
func (req *Request) CheckImpartial(r *txn.Reader, players ...store.PlayerNo) error {
	mine, err := req.ModeratorNumbers(r)
	if slices.ContainsFunc(mine, func(me store.PlayerNo) bool { return slices.Contains(players, me) }) {
		return refusal.OwnCase
	}
	return err
}

// Moderating reports whether NeedModerator let the sender through as a moderator who is no admin.
func (req *Request) Moderating() bool { return req.moderating }

// ModeratorNumbers returns every number that a moderator has had, and none for an admin.
func (req *Request) ModeratorNumbers(r *txn.Reader) ([]store.PlayerNo, error) {
	if !req.moderating {
		return nil, nil
	}
	return people.Numbers(r, req.In.User)
}

// SentAdminRoot gives a pass to someone whom the platform has let send the admins' command.
func (req *Request) SentAdminRoot() {
	if req.Platform.Capabilities().GatesAdmin && !req.In.SeemsAdmin {
		req.moderatorUntil = store.TimeOf(req.In.Time).Add(passLife)
	}
}

// ShowPass takes the pass from a button, if the platform says that it stands in a private answer.
// A press says nothing of who may send a command, so the buttons that answer that command carry a pass.
func (req *Request) ShowPass(press chat.Press) {
	_, until := button.CutPass(press.Button)
	if req.Platform.Capabilities().GatesAdmin && press.On == chat.Private && press.Current && store.TimeOf(req.In.Time) < until {
		req.moderatorUntil = until
	}
}

// withPass hands any pass on to the buttons of a private answer.
func (req *Request) withPass(card chat.Card) chat.Card {
	if req.moderatorUntil == 0 {
		return card
	}
	marked := func(b chat.Button) chat.Button {
		b.ID = button.WithPass(b.ID, req.moderatorUntil)
		return b
	}
	card.Sections = slices.Clone(card.Sections)
	for i := range card.Sections {
		section := &card.Sections[i]
		if section.Beside != nil {
			section.Beside = new(marked(*section.Beside))
		}
		if section.Menu != nil {
			menu := *section.Menu
			menu.ID = button.WithPass(menu.ID, req.moderatorUntil)
			section.Menu = &menu
		}
		rows := section.Buttons
		section.Buttons = make([][]chat.Button, len(rows))
		for n, row := range rows {
			for _, b := range row {
				section.Buttons[n] = append(section.Buttons[n], marked(b))
			}
		}
	}
	return card
}
