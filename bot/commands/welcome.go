package commands

import (
	"errors"
	"hash/crc32"
	"time"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/request"
	"handplay/store"
)

// Welcome greets a server that has never had the bot. The server's record is saved first,
// so a crash can lose the card but never repeat it.
func Welcome(req *request.Request) error {
	first, err := req.Servers.Joined(req.Actor.Server)
	if err != nil || !first {
		return err
	}
	req.ReleaseWorker()
	err = postWelcome(req)
	if limit, limited := errors.AsType[*chat.RateLimitError](err); limited && limit.RetryAfter < outbox.WriteTimeout {
		time.Sleep(limit.RetryAfter)
		err = postWelcome(req)
	}
	if _, refused := errors.AsType[*chat.PermanentError](err); refused {
		return nil
	}
	return err
}

func postWelcome(req *request.Request) (err error) {
	ctx, cancel := outbox.Context()
	defer cancel()
	key := outbox.PostKey(store.ID(crc32.ChecksumIEEE([]byte(req.In.Server))), store.TimeOf(req.In.Time), store.BoardSlot, 1)
	switch {
	case req.In.Channel != "":
		_, err = req.Platform.Post(ctx, req.In.Channel, key, req.ServerRenderer(nil, string(req.In.ServerLocale)).Welcome(req.Games))
	case req.In.User.ID != "":
		_, err = req.Platform.PostDirect(ctx, req.In.User.ID, key, req.Render.Welcome(req.Games))
	}
	return err
}
