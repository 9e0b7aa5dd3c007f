package main

import (
	"os"
	"testing"

	"handplay/adapters/discord/discordtest"
)

// restoreUnrecorded puts back a backup from between an invitation's showing and its record, as a crash there leaves the store.
func (c *club) restoreUnrecorded() discordtest.Message {
	p := c.start()
	held := c.fake.Inject(discordtest.Fault{Effect: discordtest.ApplyThenHold, Route: discordtest.RouteCallback})
	announced := c.challenge()
	c.run("backup", "saved.db").expect(0)
	held.Release()
	p.stop().expect(0)
	check(c.t, os.Rename("saved.db", "handplay.db"))
	return announced
}

// awaitRepost starts the bot, and returns the invitation that it posts for want of a record.
func (c *club) awaitRepost() (*process, discordtest.Message) {
	cursor := c.fake.Cursor()
	p := c.start()
	posted, err := c.fake.WaitFor(c.ctx, cursor, func(change discordtest.Change) bool { return change.Message.Channel == c.channel })
	check(c.t, err)
	return p, posted.Message
}

func (c *club) awaitDeletion(m discordtest.Message) {
	_, err := c.fake.WaitMessage(c.ctx, m, func(m discordtest.Message) bool { return m.Deleted })
	check(c.t, err)
}

func TestAnUnrecordedInvitationTakesThePlaceOfItsRepost(t *testing.T) {
	discord := newHost(t).withDiscord()
	announced := discord.restoreUnrecorded()
	p, repost := discord.awaitRepost()
	p.stop().expect(0) // which waits for the repost's record
	discord.start()
	discord.accept(announced)
	discord.awaitDeletion(repost)
}

func TestARepostThatAPressOvertakesIsDeleted(t *testing.T) {
	discord := newHost(t).withDiscord()
	announced := discord.restoreUnrecorded()
	held := discord.fake.Inject(discordtest.Fault{Effect: discordtest.ApplyThenHold, Route: discordtest.RouteCreateMessage, Channel: discord.channel})
	_, repost := discord.awaitRepost()
	press, err := discord.bob.Press(announced, "Accept")
	check(t, err)
	_, err = press.Wait(discord.ctx)
	check(t, err)
	held.Release()
	discord.awaitBoard(announced)
	discord.awaitDeletion(repost)
}

func TestAnUnrecordedInvitationIsRemovedOnceItsRepostIsPlayed(t *testing.T) {
	discord := newHost(t).withDiscord()
	announced := discord.restoreUnrecorded()
	_, repost := discord.awaitRepost()
	discord.accept(repost)
	_, err := discord.bob.Press(announced, "Accept")
	check(t, err)
	discord.awaitDeletion(announced)
}
