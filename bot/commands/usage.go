package commands

import (
	"handplay/bot/activity"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/request"
)

// maxUsageBatches bounds the counting that one input does. It has only the results since the server's last upkeep to count.
const maxUsageBatches = 50

// Usage shows how much the server plays.
func Usage(req *request.Request, _ chat.Command) error { return UsagePage(req, button.Button{}) }

// UsagePage brings the counts up to date and shows a page of them. It never shows counts that are behind.
func UsagePage(req *request.Request, pressed button.Button) error {
	game, err := chosenScope(req, pressed)
	if err != nil {
		return err
	}
	req.InPanel = true
	req.ReleaseWorker()
	for range maxUsageBatches {
		switch weeks, err := activity.Count(req.DB, req.Referee.Defaults, req.Actor.Server); {
		case err != nil:
			return err
		case weeks == nil:
			continue
		case pressed.N == button.UsagePlayers:
			req.AnswerInPlace(req.Render.UsagePlayers(weeks))
		case pressed.N == button.UsageMatches:
			req.AnswerInPlace(req.Render.UsageMatches(weeks, game, req.Games))
		default:
			req.AnswerInPlace(req.Render.UsageGraph(weeks, req.Games))
		}
		return nil
	}
	req.AnswerInPlace(req.Render.StillCounting())
	return req.Servers.Wake(req.Actor.Server)
}
