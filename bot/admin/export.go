package admin

import (
	"context"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/store"
)

// maxFileBytes bounds an export's memory where a platform would take larger files.
const maxFileBytes = 8 << 20

func Export(c *call.Call, _ chat.Command) error {
	// One server's exports cannot take every slot.
	if _, busy := c.Exporting.LoadOrStore(c.Actor.Server, true); busy {
		return refusal.ExportsBusy
	}
	defer c.Exporting.Delete(c.Actor.Server)
	if !c.Exporters.TryTake() {
		return refusal.ExportsBusy
	}
	defer c.Exporters.Release()
	export := standings.Export{
		Book: c.Book, Games: c.Games, FileBytes: min(c.Platform.Traits().FileBytes, maxFileBytes),
		Name: func(roster records.Roster, player store.PlayerNo) string {
			return say.In("").Name(c.Actor.Server.ID, roster, player)
		},
		Send: func(file *chat.File, last bool) error {
			ctx, cancel := context.WithTimeout(context.Background(), call.AnswerTimeout)
			defer cancel()
			_, err := c.In.Reply.Private(ctx, c.Voice.Exported(file, last))
			return err
		},
	}
	err := administer(c, func(a servers.Admin) error {
		export.Server = a.Home
		return a.Log(store.LogEntry{Action: store.DidExport})
	}, c.Saying(say.ExportStarted))
	if err != nil {
		return err
	}
	return export.Run()
}
