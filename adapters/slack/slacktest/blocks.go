package slacktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxMessageBlocks = 50
	maxViewBlocks    = 100
	maxID            = 255
)

// page checks blocks against Block Kit's rules while collecting what they show.
type page struct {
	s         *Server
	raw, read []string
	pings     []string
	buttons   []Button
	fields    []Field
	blocks    json.RawMessage

	surface        Surface
	tables, charts int

	blockID   string
	actionIDs map[string]bool
	at        string // the place being checked
	fault     string // the first rule broken
}

func (p *page) content() Content {
	c := Content{Raw: strings.Join(p.raw, "\n"), Text: strings.Join(p.read, "\n"), Buttons: p.buttons, Pings: p.pings, Blocks: p.blocks}
	for _, f := range p.fields {
		if !f.input {
			c.Menus = append(c.Menus, f)
		}
	}
	return c
}

func (p *page) require(ok bool, rule string) bool {
	if !ok && p.fault == "" {
		p.fault = rule + " [json-pointer:" + p.at + "]"
	}
	return ok
}

func (p *page) count(what string, n, least, most int) {
	if n < least || n > most {
		p.require(false, fmt.Sprintf("%s: %d is outside %d to %d", what, n, least, most))
	}
}

func (p *page) length(what, text string, least, most int) {
	p.count(what, utf8.RuneCountInString(text), least, most)
}

func (p *page) addBlocks(raw json.RawMessage, most int) {
	var blocks []node
	p.at = "/blocks"
	if err := decodeStrictly(raw, &blocks); err != nil {
		p.require(false, err.Error())
		return
	}
	if p.count("blocks", len(blocks), 0, most); len(blocks) > 0 {
		p.require(json.Valid(raw), "blocks must be one JSON array")
		p.blocks = raw
	}
	seen := map[string]bool{}
	p.actionIDs = map[string]bool{}
	for i := range blocks {
		b := &blocks[i]
		p.at = "/blocks/" + strconv.Itoa(i)
		p.blockID = cmp.Or(b.BlockID, "auto"+strconv.Itoa(i))
		p.length("block_id", p.blockID, 1, maxID)
		p.require(!seen[p.blockID], "block_id already exists")
		seen[p.blockID] = true
		clear(p.actionIDs)
		p.addBlock(b)
	}
}

func (p *page) addBlock(b *node) {
	switch b.Type {
	case "section":
		p.require(b.Text.node != nil || len(b.Fields) > 0, "a section needs text or fields")
		p.count("fields", len(b.Fields), 0, 10)
		if b.Text.node != nil {
			p.addText(b.Text.node, 3000)
		}
		for i := range b.Fields {
			p.addText(&b.Fields[i], 2000)
		}
		if b.Accessory != nil {
			p.addElement(b.Accessory)
		}
	case "header":
		p.count("level", b.Level, 0, 4)
		p.addPlain(p.plain("header", b.Text.node, 150))
	case "context":
		p.count("context elements", len(b.Elements), 1, 10)
		for i := range b.Elements {
			if e := &b.Elements[i]; e.Type == "image" {
				p.addImage(e)
			} else {
				p.addText(e, 3000)
			}
		}
	case "actions":
		p.count("actions elements", len(b.Elements), 1, 25)
		for i := range b.Elements {
			p.require(!strings.HasPrefix(b.Elements[i].Type, "multi_"), "a multi-select belongs in a section or an input")
			p.addElement(&b.Elements[i])
		}
	case "input":
		label := p.plain("label", b.Label, 2000)
		p.addPlain(label)
		var hint string
		if b.Hint != nil {
			hint = p.plain("hint", b.Hint, 2000)
			p.addPlain(hint)
		}
		if p.require(b.Element != nil, "an input needs an element") {
			p.addField(b.Element, Field{Label: label, Help: hint, Optional: b.Optional, input: true, dispatches: b.DispatchAction})
		}
	case "rich_text":
		p.addRichBlocks(b.Elements)
	case "image":
		p.addImage(b)
	case "table":
		p.addTable(b)
	case "data_visualization":
		p.addChart(b)
	case "divider":
	default:
		p.require(false, "unsupported block type "+strconv.Quote(b.Type))
	}
}

func (p *page) addPlain(text string) { p.addLine(text, unescaper.Replace(text)) }

// plain checks a text object that must be plain_text, and returns its text.
func (p *page) plain(what string, t *node, most int) string {
	if !p.require(t != nil && t.Type == "plain_text", what+" must be a plain_text object") {
		return ""
	}
	p.require(t.Verbatim == nil, "invalid additional property: verbatim")
	p.length(what, t.Text.text, 1, most)
	return t.Text.text
}

func (p *page) addText(t *node, most int) {
	if t.Type != "mrkdwn" {
		p.addPlain(p.plain("text", t, most))
		return
	}
	p.require(t.Emoji == nil, "invalid additional property: emoji")
	p.length("text", t.Text.text, 1, most)
	p.addMrkdwn(t.Text.text, t.Verbatim != nil && *t.Verbatim)
}

func (p *page) addImage(e *node) {
	p.require(e.ImageURL != "" || e.SlackFile != nil, "an image needs image_url or slack_file")
	p.length("alt_text", e.AltText, 1, 2000)
	p.addPlain(e.AltText)
}

func (p *page) actionID(e *node) string {
	id := cmp.Or(e.ActionID, "auto"+strconv.Itoa(len(p.actionIDs)))
	p.length("action_id", id, 1, maxID)
	p.require(!p.actionIDs[id], "action_id already exists")
	p.actionIDs[id] = true
	return id
}

func (p *page) addElement(e *node) {
	switch e.Type {
	case "button":
		label := unescaper.Replace(p.plain("button text", e.Text.node, 75))
		b := Button{Label: label, ActionID: p.actionID(e), BlockID: p.blockID, URL: e.URL, Style: strings.Trim(string(e.Style), `"`)}
		if e.Value != nil {
			b.Value = *e.Value
			p.length("value", b.Value, 1, 2000)
		}
		p.length("url", b.URL, 0, 3000)
		p.require(e.Style == nil || b.Style == "primary" || b.Style == "danger", "style must be primary or danger")
		p.buttons = append(p.buttons, b)
	case "image":
		p.addImage(e)
	default:
		p.addField(e, Field{Optional: true, dispatches: true})
	}
}

func (p *page) addRichBlocks(blocks []node) {
	p.require(len(blocks) > 0, "rich text needs elements")
	for i := range blocks {
		switch b := &blocks[i]; b.Type {
		case "rich_text_list":
			p.addRichBlocks(b.Elements)
		case "rich_text_section", "rich_text_quote", "rich_text_preformatted":
			p.require(b.Elements != nil, "rich text needs elements")
			var raw, read strings.Builder
			for j := range b.Elements {
				sent, shown := p.richRun(&b.Elements[j])
				raw.WriteString(sent)
				read.WriteString(shown)
			}
			p.addLine(raw.String(), read.String())
		default:
			p.require(false, "unsupported rich text type "+strconv.Quote(b.Type))
		}
	}
}

// richRun reads one inline element. Its text is literal: no markup, escapes or pings.
func (p *page) richRun(e *node) (raw, read string) {
	switch {
	case e.Type == "text" && e.Text.text != "":
		return e.Text.text, e.Text.text
	case e.Type == "link" && e.URL != "":
		return "<" + e.URL + "|" + e.Text.text + ">", cmp.Or(e.Text.text, e.URL)
	case e.Type == "user" && e.UserID != "":
		return "<@" + e.UserID + ">", p.mention(e.UserID)
	case e.Type == "channel" && e.ChannelID != "":
		return "<#" + e.ChannelID + ">", p.channelName(e.ChannelID)
	case e.Type == "broadcast" && isBroadcast(e.Range):
		p.ping(e.Range)
		return "<!" + e.Range + ">", "@" + e.Range
	case e.Type == "emoji" && e.Name != "":
		return ":" + e.Name + ":", ":" + e.Name + ":"
	case e.Type == "date" && e.Format != "":
		return fmt.Sprintf("<!date^%d^%s>", e.Timestamp, e.Format), p.date(e.Timestamp, e.Format)
	}
	p.require(false, "empty or unsupported rich text element "+strconv.Quote(e.Type))
	return "", ""
}
