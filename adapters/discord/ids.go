package discord

import (
	"strconv"
	"strings"
	"time"

	"handplay/bot/chat"
)

// snowflake is one of Discord's ids, which hold the time of their making.
type snowflake uint64

const snowflakeEpochMillis = 1420070400000

func parseSnowflake[ID ~string](id ID) (snowflake, bool) {
	number, err := strconv.ParseUint(string(id), 10, 64)
	return snowflake(number), err == nil
}

func (s snowflake) time() time.Time { return time.UnixMilli(int64(s>>22) + snowflakeEpochMillis) }

// dmPrefix starts the chat.ChannelID of a DM. Cards are written differently
// there, and an edit after a restart has only the id to go by.
const dmPrefix = "@"

func directChannel(id string) chat.ChannelID { return chat.ChannelID(dmPrefix + id) }

// splitChannel returns Discord's own id for a channel, and whether it is a DM.
func splitChannel(channel chat.ChannelID) (id string, direct bool) {
	return strings.CutPrefix(string(channel), dmPrefix)
}
