package slacktest

import (
	"bytes"
	"encoding/json"
)

// node is a block, an element, an option or a text object. Slack refuses unknown properties, so
// decoding does too.
type node struct {
	Type     string `json:"type"`
	BlockID  string `json:"block_id"`
	ActionID string `json:"action_id"`

	Text     textOrNode `json:"text"`
	Emoji    *bool      `json:"emoji"`
	Verbatim *bool      `json:"verbatim"`

	Fields    []node `json:"fields"`
	Accessory *node  `json:"accessory"`
	Elements  []node `json:"elements"`
	Element   *node  `json:"element"`
	Expand    bool   `json:"expand"`

	Value              *string         `json:"value"`
	Style              json.RawMessage `json:"style"` // a word on a button, an object in rich text
	URL                string          `json:"url"`
	Confirm            json.RawMessage `json:"confirm"`
	AccessibilityLabel string          `json:"accessibility_label"`

	Label          *node           `json:"label"`
	Hint           *node           `json:"hint"`
	Placeholder    *node           `json:"placeholder"`
	Description    *node           `json:"description"`
	Optional       bool            `json:"optional"`
	DispatchAction bool            `json:"dispatch_action"`
	DispatchConfig json.RawMessage `json:"dispatch_action_config"`
	FocusOnLoad    bool            `json:"focus_on_load"`
	Multiline      bool            `json:"multiline"`
	MinLength      int             `json:"min_length"`
	MaxLength      int             `json:"max_length"`
	MaxSelected    int             `json:"max_selected_items"`
	Options        []node          `json:"options"`
	OptionGroups   []node          `json:"option_groups"`
	InitialOption  *node           `json:"initial_option"`
	InitialOptions []node          `json:"initial_options"`
	InitialValue   string          `json:"initial_value"`
	InitialUser    string          `json:"initial_user"`
	InitialUsers   []string        `json:"initial_users"`

	InitialConversation string          `json:"initial_conversation"`
	InitialChannel      string          `json:"initial_channel"`
	DefaultToCurrent    bool            `json:"default_to_current_conversation"`
	Filter              json.RawMessage `json:"filter"`

	Title     textOrNode      `json:"title"`
	AltText   string          `json:"alt_text"`
	ImageURL  string          `json:"image_url"`
	SlackFile json.RawMessage `json:"slack_file"`

	Level          int              `json:"level"`
	Rows           [][]node         `json:"rows"`
	ColumnSettings []*columnSetting `json:"column_settings"`
	Chart          *chart           `json:"chart"`

	UserID    string `json:"user_id"`
	ChannelID string `json:"channel_id"`
	Range     string `json:"range"`
	Name      string `json:"name"`
	Unicode   string `json:"unicode"`
	SkinTone  int    `json:"skin_tone"`
	Timestamp int64  `json:"timestamp"`
	Format    string `json:"format"`
	Fallback  string `json:"fallback"`
	Indent    int    `json:"indent"`
	Offset    int    `json:"offset"`
	Border    int    `json:"border"`
}

// textOrNode is a property that is a string in some places, and a text object in others.
type textOrNode struct {
	text string
	node *node
}

func (t *textOrNode) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return decodeStrictly(data, &t.node)
	}
	return json.Unmarshal(data, &t.text)
}

func decodeStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
