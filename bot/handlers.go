package bot

import (
	"handplay/bot/admin"
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/manage"
	"handplay/bot/pages"
	"handplay/bot/play"
	"handplay/bot/referee"
)

var commandHandlers = map[chat.CommandName]func(*call.Call, chat.Command) error{
	chat.CmdChallenge:   play.Challenge,
	chat.CmdDecide:      play.Decide,
	chat.CmdPlay:        play.MoveOrList,
	chat.CmdResign:      play.Resign,
	chat.CmdLeaderboard: pages.Leaderboard,
	chat.CmdStats:       pages.Stats,
	chat.CmdRules:       pages.Rules,
	chat.CmdPractice:    play.Practice,
	chat.CmdDaily:       play.Daily,
	chat.CmdHill:        play.Hill,
	chat.CmdTournament:  play.Tournament,
	chat.CmdSettings:    pages.Settings,
	chat.CmdForget:      pages.Forget,
	chat.CmdPrivacy:     pages.Privacy,
	chat.CmdHelp:        pages.Help,

	chat.CmdSet:       admin.SetRule,
	chat.CmdReset:     admin.ResetRules,
	chat.CmdChannels:  admin.Channels,
	chat.CmdManage:    admin.Manage,
	chat.CmdEnd:       admin.End,
	chat.CmdVoid:      admin.Void,
	chat.CmdRemove:    admin.Remove,
	chat.CmdBan:       admin.Ban,
	chat.CmdUnban:     admin.Unban,
	chat.CmdModerator: admin.Moderator,
	chat.CmdRoles:     admin.Roles,
	chat.CmdSeason:    admin.Season,
	chat.CmdLive:      admin.Live,
	chat.CmdExport:    admin.Export,
	chat.CmdLog:       admin.Log,
	chat.CmdInspect:   pages.Stats,
}

var buttonHandlers = map[button.Action]func(*call.Call, button.Button) error{
	button.Accept:        play.InLobby(referee.Accept),
	button.Decline:       play.InLobby(referee.Decline),
	button.Cancel:        play.InLobby(referee.Cancel),
	button.Join:          play.Join,
	button.Leave:         play.Leave,
	button.ConfirmLeave:  play.Leave,
	button.Start:         play.InLobby(referee.Start),
	button.AddComputer:   play.InLobby(referee.AddComputer),
	button.Pick:          play.PressMove,
	button.Play:          play.PressMove,
	button.Open:          play.OpenMatch,
	button.DMMe:          play.AskForDM,
	button.Hint:          play.CatchingUp(play.Hint),
	button.MatchRules:    play.CatchingUp(pages.MatchRules),
	button.RulesPage:     pages.RulesPage,
	button.AdminHelp:     pages.AdminHelp,
	button.Resign:        play.CatchingUp(play.AskToResign),
	button.ConfirmResign: play.ConfirmResign,
	button.Rematch:       play.Rematch,
	button.Daily:         play.PressDaily,
	button.Review:        play.Review,
	button.Share:         shareable.Share,
	button.Manage:        manage.Press,
	button.Close:         play.CloseEvent,
	button.ConfirmClose:  play.CloseEvent,
	button.Page:          pages.TurnPage,
	button.Stats:         pages.TurnStats,
	button.Recent:        pages.TurnStats,
	button.Refresh:       func(c *call.Call, _ button.Button) error { return pages.Home(c) },
	button.ChallengeForm: play.AskChallenge,
	button.ConfirmForget: pages.ConfirmForget,
}

var moderatorButtonHandlers = map[button.Action]func(*call.Call, button.Button) error{
	button.Moderate:          manage.Press,
	button.ConfirmEnd:        admin.ConfirmEnd,
	button.ConfirmVoid:       admin.ConfirmVoid,
	button.ConfirmVoidPlayer: admin.ConfirmVoidPlayer,
	button.Bans:              admin.PressBans,
	button.Relist:            admin.PutBack,
	button.OlderLog:          admin.LogPage,
}

var adminButtonHandlers = map[button.Action]func(*call.Call, button.Button) error{
	button.RulesForm:     admin.AskRules,
	button.Channels:      admin.ChangeChannels,
	button.Moderators:    admin.PressModerators,
	button.Roles:         admin.PressRoles,
	button.ConfirmSeason: admin.ConfirmSeason,
}
