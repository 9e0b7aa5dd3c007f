package call

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/store"
)

// passLife is how long a moderator's buttons work where only a command shows who is one.
const passLife = 15 * time.Minute

func (c *Call) IsAdmin() (bool, error) {
	c.Turn.Leave() // what asks this is no move, so the sender's clocks need not wait for it
	ctx, cancel := delivery.Context()
	defer cancel()
	return c.In.Reply.IsAdmin(ctx)
}

func (c *Call) NeedAdmin() error {
	if err := c.needServer(); err != nil {
		return err
	}
	admin, err := c.IsAdmin()
	if err == nil && !admin {
		return refusal.AdminsOnly
	}
	return err
}

// NeedModerator refuses anyone but an admin, or a moderator who is not banned.
func (c *Call) NeedModerator() error {
	if err := c.needServer(); err != nil {
		return err
	}
	admin, unknown := c.IsAdmin()
	if admin {
		return nil
	}
	moderator, err := c.isModerator()
	if c.moderating = moderator; moderator {
		return nil
	}
	return cmp.Or[error](err, unknown, refusal.ModeratorsOnly)
}

// Rank returns the sender's rank, as far as this input shows it. It decides what to show, and never what is allowed.
func (c *Call) Rank() chat.Rank {
	if c.In.SeemsAdmin {
		return chat.Administrator
	}
	if moderator, _ := c.isModerator(); moderator {
		return chat.Moderator
	}
	return chat.Member
}

// isModerator reports whether the sender has a pass, or has been named. It refuses one who is banned.
func (c *Call) isModerator() (bool, error) {
	return records.Read(c.Book, func(r *records.Reader) (bool, error) {
		if c.pass == 0 {
			if named, err := people.IsModerator(r, c.Actor.Server, c.In.User); !named {
				return false, err
			}
		}
		err := people.CheckBan(r, c.Actor.Server, c.In.User)
		return err == nil, err
	})
}

// CheckImpartial keeps a moderator, but no admin, from acting on what concerns some players if they are among them.
func (c *Call) CheckImpartial(r *records.Reader, players ...store.PlayerNo) error {
	mine, err := c.InterestedAs(r)
	if slices.ContainsFunc(mine, func(me store.PlayerNo) bool { return slices.Contains(players, me) }) {
		return refusal.OwnCase
	}
	return err
}

// InterestedAs returns every number that a moderator has had, and none for an admin.
func (c *Call) InterestedAs(r *records.Reader) ([]store.PlayerNo, error) {
	if !c.moderating {
		return nil, nil
	}
	return people.Numbers(r, c.In.User)
}

// SentAdminRoot gives a pass to someone whom the platform has let send the admins' command.
func (c *Call) SentAdminRoot() {
	if c.Platform.Traits().GatesAdmin && !c.In.SeemsAdmin {
		c.pass = store.TimeOf(c.In.Time).Add(passLife)
	}
}

// ShowPass takes the pass from a button, if the platform says that it stands in a private answer.
// A press says nothing of who may send a command, so the answers to that command carry the word.
func (c *Call) ShowPass(press chat.Press) {
	_, until := button.CutPass(press.Button)
	if c.Platform.Traits().GatesAdmin && press.On == chat.Private && press.Current && store.TimeOf(c.In.Time) < until {
		c.pass = until
	}
}

// withPass hands any pass on to the buttons of a private answer.
func (c *Call) withPass(card chat.Card) chat.Card {
	if c.pass == 0 {
		return card
	}
	marked := func(b chat.Button) chat.Button {
		b.ID = button.WithPass(b.ID, c.pass)
		return b
	}
	card.Sections = slices.Clone(card.Sections)
	for i := range card.Sections {
		section := &card.Sections[i]
		if section.Beside != nil {
			section.Beside = new(marked(*section.Beside))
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
