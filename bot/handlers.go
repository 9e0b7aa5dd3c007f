package bot

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/match"
	"handplay/bot/request"
)

var commandHandlers = map[chat.CommandName]func(*request.Request, chat.Command) error{
	chat.CmdChallenge:   commands.RememberingRules(commands.Challenge),
	chat.CmdDecide:      commands.Decide,
	chat.CmdPlay:        commands.Play,
	chat.CmdResign:      commands.Resign,
	chat.CmdLeaderboard: commands.Leaderboard,
	chat.CmdStats:       commands.Stats,
	chat.CmdRules:       commands.Rules,
	chat.CmdPractice:    commands.RememberingRules(commands.Practice),
	chat.CmdRivals:      commands.Rivals,
	chat.CmdDaily:       commands.Daily,
	chat.CmdHill:        commands.RememberingRules(commands.Hill),
	chat.CmdTournament:  commands.RememberingRules(commands.Tournament),
	chat.CmdSettings:    commands.Settings,
	chat.CmdForget:      commands.Forget,
	chat.CmdPrivacy:     commands.Privacy,
	chat.CmdHelp:        commands.Help,

	chat.CmdSetup:     commands.Setup,
	chat.CmdUsage:     commands.Usage,
	chat.CmdSet:       commands.SetRule,
	chat.CmdReset:     commands.ResetRules,
	chat.CmdChannels:  commands.Channels,
	chat.CmdManage:    commands.Manage,
	chat.CmdEnd:       commands.End,
	chat.CmdVoid:      commands.Void,
	chat.CmdRemove:    commands.Remove,
	chat.CmdBan:       commands.Ban,
	chat.CmdUnban:     commands.Unban,
	chat.CmdModerator: commands.Moderator,
	chat.CmdRoles:     commands.Roles,
	chat.CmdSeason:    commands.Season,
	chat.CmdLive:      commands.Live,
	chat.CmdExport:    commands.Export,
	chat.CmdLog:       commands.Log,
	chat.CmdInspect:   commands.Stats,
}

var buttonHandlers = map[button.Action]func(*request.Request, button.Button) error{
	button.Accept:        commands.InLobby(match.Accept),
	button.Decline:       commands.InLobby(match.Decline),
	button.Cancel:        commands.InLobby(match.Cancel),
	button.Join:          commands.Join,
	button.Leave:         commands.Leave,
	button.ConfirmLeave:  commands.Leave,
	button.Start:         commands.InLobby(match.Start),
	button.AddComputer:   commands.InLobby(match.AddComputer),
	button.OwnLobby:      commands.OwnLobby,
	button.StopPings:     commands.StopPings,
	button.MyBoard:       commands.MyBoard,
	button.ArenaTable:    commands.ArenaTable,
	button.Pick:          commands.PressMove,
	button.Play:          commands.PressMove,
	button.Open:          commands.OpenMatch,
	button.DMMe:          commands.AskForDM,
	button.Hint:          commands.WithBoardRefresh(commands.Hint),
	button.MatchRules:    commands.WithBoardRefresh(commands.MatchRules),
	button.RulesPage:     commands.RulesPage,
	button.AdminHelp:     commands.AdminHelp,
	button.Resign:        commands.WithBoardRefresh(commands.AskToResign),
	button.ConfirmResign: commands.ConfirmResign,
	button.Again:         commands.Again,
	button.PickStart:     commands.PickStart,
	button.Follow:        commands.Follow,
	button.Unfollow:      commands.Follow,
	button.Rematch:       commands.Rematch,
	button.Daily:         commands.PressDaily,
	button.Rivals:        commands.PressRivals,
	button.Rival:         commands.PlayRival,
	button.Review:        commands.Review,
	button.Share:         shareable.Share,
	button.Manage:        commands.PressManage,
	button.Close:         commands.CloseEvent,
	button.ConfirmClose:  commands.CloseEvent,
	button.Page:          commands.TurnPage,
	button.Stats:         commands.TurnStats,
	button.Recent:        commands.TurnStats,
	button.Refresh:       func(req *request.Request, _ button.Button) error { return commands.Home(req) },
	button.ChallengeForm: commands.OldChallengeButton,
	button.Menu:          commands.BackToMenu,
	button.PractiseWhich: commands.PractiseWhich,
	button.NewGame:       commands.NewGame,
	button.Block:         commands.Block,
	button.ConfirmForget: commands.ConfirmForget,
}

var moderatorButtonHandlers = map[button.Action]func(*request.Request, button.Button) error{
	button.Moderate:          commands.PressManage,
	button.ConfirmEnd:        commands.ConfirmEnd,
	button.ConfirmVoid:       commands.ConfirmVoid,
	button.ConfirmVoidPlayer: commands.ConfirmVoidPlayer,
	button.Bans:              commands.PressBans,
	button.Relist:            commands.PutBack,
	button.OlderLog:          commands.LogPage,
}

var adminButtonHandlers = map[button.Action]func(*request.Request, button.Button) error{
	button.Setup:         commands.PressSetup,
	button.HouseRules:    commands.PressHouseRules,
	button.PostIn:        commands.PostIn,
	button.Live:          commands.PressLive,
	button.GameNight:     commands.AskGameNight,
	button.Channels:      commands.ChangeChannels,
	button.Moderators:    commands.PressModerators,
	button.Roles:         commands.PressRoles,
	button.SetZone:       commands.SetZone,
	button.Usage:         commands.UsagePage,
	button.ConfirmSeason: commands.ConfirmSeason,
}

// formHandlers take a form that has been filled in, by the action of the button that opens it.
var formHandlers = map[button.Action]func(*request.Request, button.Button, chat.Submission) error{
	button.Manage:     commands.SubmitEdit,
	button.Moderate:   commands.SubmitEdit,
	button.NewGame:    asPress(commands.NewGame),
	button.GameNight:  commands.SubmitGameNight,
	button.Setup:      asPress(commands.PressSetup),
	button.HouseRules: asPress(commands.PressHouseRules),
}

// asPress gives a form to the handler that opened it, as a menu of rules wants.
func asPress(handler func(*request.Request, button.Button) error) func(*request.Request, button.Button, chat.Submission) error {
	return func(req *request.Request, id button.Button, _ chat.Submission) error { return handler(req, id) }
}
