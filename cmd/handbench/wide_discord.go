package main

import (
	"context"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

type discordStage struct {
	*arena
	feed     *feed
	channels []*discordtest.Channel
	people   []*discordtest.User
}

func newDiscordStage(f *feed) (stage, error) {
	a, err := newArena()
	if err != nil {
		return nil, err
	}
	s := &discordStage{arena: a, feed: f, channels: a.addChannels(), people: a.addPeople(cast)}
	for _, person := range s.people {
		s.channels[0].Guild.SetMember(person, discordtest.Member{Permissions: discordtest.ManageServer})
	}
	a.watch = s.saw
	return s, nil
}

func (s *discordStage) saw(message discordtest.Message) {
	if message.Author != s.Bot() || message.Loading() {
		return
	}
	seen := sight{key: message.ID.String(), direct: message.Channel.Guild == nil, text: strings.ReplaceAll(message.Text(), "**", "")}
	if message.OnlyFor != nil {
		seen.reader = message.OnlyFor.Username
	}
	for _, button := range message.Buttons() {
		seen.buttons = append(seen.buttons, chat.Button{ID: chat.ButtonID(button.CustomID), Label: button.Caption(), Disabled: button.Disabled})
	}
	message.Attachments = nil
	seen.press = func(who person, button chat.Button) (acknowledged, error) {
		return answered(s.people[who].PressID(message, string(button.ID)))
	}
	s.feed.add(seen)
}

func answered(interaction *discordtest.Interaction, err error) (acknowledged, error) {
	return func(ctx context.Context) (time.Duration, error) {
		answer, err := interaction.Wait(ctx)
		return answer.Latency, err
	}, err
}

func (s *discordStage) history(of size) history {
	return discordHistory(of, s.channels[0].Guild, s.people)
}

func (s *discordStage) serve(ctx context.Context, b *bench, dir string) error {
	return s.connect(ctx, b.handplay(ctx, dir, discordSettings(s.Server), "serve"))
}

func (s *discordStage) moveOn() { s.channels = s.channels[1:] }

func (s *discordStage) run(who person, command string, options []option) (acknowledged, error) {
	args := make([]discordtest.Argument, len(options))
	for i, o := range options {
		if args[i] = discordtest.Arg(o.name, o.text); o.text == "" {
			args[i] = discordtest.UserArg(o.name, s.people[o.person])
		}
	}
	return answered(s.people[who].Run(s.channels[0], command, args...))
}

func (s *discordStage) sendDM(who person, text string) (acknowledged, error) {
	s.people[who].SendDM(text)
	return nil, nil
}

// complete asks for the games that start with some letters, and adds them to the feed.
func (s *discordStage) complete(ctx context.Context, who person, letters string) (acknowledged, error) {
	interaction, err := s.people[who].Autocomplete(s.channels[0], challenge, discordtest.Arg("game", letters))
	if err != nil {
		return nil, err
	}
	answer, err := interaction.Wait(ctx)
	for _, choice := range answer.Choices {
		s.feed.add(sight{text: choice.Text()})
	}
	return answered(interaction, err)
}

func (s *discordStage) close(ctx context.Context) (err error) {
	s.finish(ctx, &err)
	return err
}
