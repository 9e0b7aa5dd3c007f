package commands

import (
	"context"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// maxFileBytes bounds an export's memory where a platform would take larger files.
const maxFileBytes = 8 << 20

func Export(req *request.Request, _ chat.Command) error {
	// One server's exports cannot take every slot.
	if _, busy := req.Exporting.LoadOrStore(req.Actor.Server, true); busy {
		return refusal.ExportsBusy
	}
	defer req.Exporting.Delete(req.Actor.Server)
	if !req.Exporters.TryTake() {
		return refusal.ExportsBusy
	}
	defer req.Exporters.Release()
	export := standings.Export{
		DB: req.DB, Games: req.Games, FileBytes: min(req.Platform.Capabilities().FileBytes, maxFileBytes),
		Name: func(roster txn.Roster, player store.PlayerNo) string {
			return render.In("").Name(req.Actor.Server.ID, roster, player)
		},
		Send: func(file *chat.File, last bool) error {
			ctx, cancel := context.WithTimeout(context.Background(), request.AnswerTimeout)
			defer cancel()
			_, err := req.In.Reply.Private(ctx, req.Render.Exported(file, last))
			return err
		},
	}
	err := administer(req, func(a servers.Admin) error {
		export.Server = a.Record
		return a.Log(store.LogEntry{Action: store.DidExport})
	}, req.Sentence(render.ExportStarted))
	if err != nil {
		return err
	}
	return export.Run()
}
