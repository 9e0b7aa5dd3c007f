package chat

import (
	"context"
	"errors"
)

// BasePlatform is the optional parts of a Platform, for one that has none of them: no DMs, no threads, and no word of what has been deleted.
type BasePlatform struct{}

func (BasePlatform) Capabilities() Capabilities { return Capabilities{} }

func (BasePlatform) PostDirect(context.Context, UserID, string, Card) (Message, error) {
	return Message{}, &PermanentError{Reason: DMsClosed}
}

func (BasePlatform) PostUnder(context.Context, Message, string, Card) (Message, error) {
	return Message{}, &PermanentError{Reason: NeedsAccess}
}

func (BasePlatform) Delete(context.Context, Message) error               { return errors.ErrUnsupported }
func (BasePlatform) Installed(context.Context, ServerID) (bool, error)   { return true, nil }
func (BasePlatform) HasChannel(context.Context, ChannelID) (bool, error) { return true, nil }

// BaseResponder is the optional parts of a Responder, for one that has none of them.
type BaseResponder struct{}

func (BaseResponder) Acknowledge(context.Context) error             { return nil }
func (BaseResponder) Remove(context.Context) error                  { return errors.ErrUnsupported }
func (BaseResponder) Suggest(context.Context, []Choice) error       { return errors.ErrUnsupported }
func (BaseResponder) Ask(context.Context, Form) error               { return errors.ErrUnsupported }
func (BaseResponder) Correct(context.Context, string, string) error { return errors.ErrUnsupported }
func (BaseResponder) EditToken() EditToken                          { return nil }
func (BaseResponder) PrivateToken() EditToken                       { return nil }

func (BaseResponder) Announce(context.Context, Card) (Message, error) {
	return Message{}, errors.ErrUnsupported
}
