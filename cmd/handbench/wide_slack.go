package main

import (
	"context"
	"errors"
	"strconv"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
	"handplay/store"
)

const slackName = "slack"

type slackStage struct {
	fake     *slacktest.Server
	feed     *feed
	team     *slacktest.Workspace
	channels []*slacktest.Channel
	people   []*slacktest.User
	handles  map[string]string
	bot      *process
}

// newSlackStage keeps Slack's rate limits on, as the bot paces itself by them in any case.
func newSlackStage(f *feed) (_ stage, err error) {
	s := &slackStage{feed: f, handles: map[string]string{}}
	if s.fake, err = slacktest.New(slacktest.Options{OnChange: s.saw}); err != nil {
		return nil, err
	}
	s.team = s.fake.AddWorkspace(slacktest.WorkspaceOptions{Name: "club"})
	for i := range channelsPerGuild {
		s.channels = append(s.channels, s.team.AddChannel("games-"+strconv.Itoa(i), slacktest.Public))
	}
	for who := range person(cast) {
		user := s.team.AddUser(slacktest.UserOptions{Name: who.String(), Admin: true})
		s.people, s.handles[user.ID] = append(s.people, user), user.Name
	}
	return s, nil
}

func (s *slackStage) saw(change slacktest.Change) {
	if change.Via == slacktest.ViaPerson {
		return
	}
	message := change.Message
	seen := sight{key: message.TS, reader: s.handles[change.Audience], direct: change.Surface == slacktest.InDM, text: message.Text + change.View.Text}
	for _, button := range message.Buttons {
		seen.buttons = append(seen.buttons, chat.Button{ID: chat.ButtonID(button.ActionID), Label: button.Label})
	}
	seen.press = func(who person, button chat.Button) (acknowledged, error) {
		return acked(s.people[who].PressRaw(message, slacktest.Button{Label: button.Label, ActionID: string(button.ID)}))
	}
	s.feed.add(seen)
}

func acked(delivery *slacktest.Delivery) (acknowledged, error) {
	return func(ctx context.Context) (time.Duration, error) {
		ack, err := delivery.WaitAck(ctx)
		return ack.Latency, err
	}, delivery.Err()
}

func (s *slackStage) history(of size) history {
	h := history{size: of, server: store.ServerKey{Platform: slackName, ID: store.ServerID(s.team.ID)}}
	for _, user := range s.people {
		h.known = append(h.known, store.Identity{Platform: slackName, User: store.UserID(s.team.ID + "/" + user.ID), Name: user.Name})
	}
	return h
}

func (s *slackStage) serve(ctx context.Context, b *bench, dir string) (err error) {
	settings := []string{"SLACK_API_URL=" + s.fake.APIURL(), "SLACK_APP_TOKEN=" + slacktest.AppToken, "SLACK_BOT_TOKEN=" + s.team.BotToken()}
	s.bot, err = startConnected(ctx, b.handplay(ctx, dir, settings, "serve"), func(ctx context.Context) error { return s.fake.WaitConnected(ctx) })
	return err
}

func (s *slackStage) moveOn() { s.channels = s.channels[1:] }

func (s *slackStage) run(who person, command string, options []option) (acknowledged, error) {
	return acked(s.people[who].Command(s.channels[0], typedCommand(command, options)))
}

func (s *slackStage) sendDM(who person, text string) (acknowledged, error) {
	return acked(s.people[who].SendDM(text))
}

func (s *slackStage) close(context.Context) (err error) {
	defer s.fake.Close()
	if s.bot != nil {
		err = s.bot.stop()
	}
	return errors.Join(err, refused(s.fake.Violations(), s.fake.Refusals()))
}
