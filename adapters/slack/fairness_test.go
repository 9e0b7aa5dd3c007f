package slack_test

import (
	"fmt"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
)

func (r *rig) isAdmin(u *slacktest.User) bool {
	r.Helper()
	admin, err := r.take(u.Command(r.games, "/hands-admin log")).Reply.IsAdmin(r.ctx)
	r.ok(err)
	return admin
}

func TestAskingOftenUsesUpNobodysAdminCheck(t *testing.T) {
	for _, flooderIsAdmin := range []bool{false, true} {
		t.Run(fmt.Sprint("admin=", flooderIsAdmin), func(t *testing.T) {
			r := running(t)
			flooder := r.team.AddUser(slacktest.UserOptions{Name: "flooder", Admin: flooderIsAdmin})
			for range 105 {
				equal(t, r.isAdmin(flooder), flooderIsAdmin)
				r.advance(400 * time.Millisecond)
			}
			equal(t, r.isAdmin(r.team.AddUser(slacktest.UserOptions{Name: "admin", Admin: true})), true)
			equal(t, r.take(r.bob.Command(r.games, "/hands")).User.Name, "Bob B")

			flooder.SetAdmin(!flooderIsAdmin)
			r.advance(5 * time.Second)
			equal(t, r.isAdmin(flooder), !flooderIsAdmin)
			equal(t, r.fake.RateLimited(), 0)
		})
	}
}

func TestNamingManyPeopleUsesUpNobodysName(t *testing.T) {
	r := running(t)
	for n := range 100 {
		r.team.AddUser(slacktest.UserOptions{Name: fmt.Sprint("member", n)})
		r.take(r.alice.Command(r.games, fmt.Sprint("/hands stats @member", n)))
	}
	equal(t, r.take(r.bob.Command(r.games, "/hands")).User.Name, "Bob B")
}

func TestOpeningHomeOftenUsesUpNobodysHome(t *testing.T) {
	r := running(t)
	open := func(u *slacktest.User) string {
		u.OpenHome()
		return outcome(r.next().Reply.Replace(r.ctx, say("Home")))
	}
	for range 105 {
		open(r.alice)
	}
	equal(t, []string{open(r.alice), open(r.bob)}, []string{"busy", "done"})
}
