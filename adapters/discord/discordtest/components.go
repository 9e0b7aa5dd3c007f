package discordtest

import (
	"slices"
	"strings"
)

const (
	componentRow          = 1
	componentButton       = 2
	componentStringSelect = 3
	componentSection      = 9
	componentText         = 10
	componentThumbnail    = 11
	componentGallery      = 12
	componentFile         = 13
	componentSeparator    = 14
	componentContainer    = 17
)

type component struct {
	Type int `json:"type"`
	Button
	inputFields
	Input      *component  `json:"component"` // of a label
	Components []component `json:"components"`
	Accessory  *component  `json:"accessory"`
	Content    string      `json:"content"`
	Accent     int         `json:"accent_color"`
	Spacing    int         `json:"spacing"`
	File       media       `json:"file"`
	Items      []figure    `json:"items"`
	figure
}

type figure struct {
	Media       media   `json:"media"`
	Description *string `json:"description"`
}

type media struct {
	URL string `json:"url"`
}

// walk visits components in reading order.
func walk(list []component, visit func(*component)) {
	for i := range list {
		c := &list[i]
		visit(c)
		walk(c.Components, visit)
		if c.Accessory != nil {
			visit(c.Accessory)
		}
	}
}

// displayed is the words of the text displays, a line for each.
func displayed(list []component) string {
	var texts []string
	walk(list, func(c *component) {
		if c.Type == componentText {
			texts = append(texts, c.Content)
		}
	})
	return strings.Join(texts, "\n")
}

func (c *checker) components(list []component, version2 bool) {
	if !version2 {
		c.count("the number of rows", len(list), 0, 5)
		c.only("a message without IS_COMPONENTS_V2", list, componentRow)
	}
	c.only("a message", list, componentRow, componentSection, componentText, componentGallery, componentFile, componentSeparator, componentContainer)
	total, words, seen := 0, "", map[string]bool{}
	walk(list, func(item *component) {
		total, words = total+1, words+item.Content
		c.require(item.CustomID == "" || !seen[item.CustomID], "a custom_id is used twice")
		seen[item.CustomID] = true
		c.component(item)
	})
	c.count("the number of components", total, 0, 40)
	c.length("all text displays together", words, 0, 4000)
}

func (c *checker) only(parent string, children []component, types ...int) {
	for _, child := range children {
		c.require(slices.Contains(types, child.Type), "component type %d is in %s", child.Type, parent)
	}
}

func (c *checker) component(item *component) {
	switch item.Type {
	case componentRow:
		c.count("the number of components in a row", len(item.Components), 1, 5)
		if len(item.Components) > 1 {
			c.only("a row with others", item.Components, componentButton)
		}
		c.only("a row", item.Components, componentButton, componentStringSelect, 5, 6, 7, 8)
	case componentButton:
		c.button(item.Button)
	case componentSection:
		c.count("the number of texts in a section", len(item.Components), 1, 3)
		c.only("a section", item.Components, componentText)
		c.require(item.Accessory != nil && (item.Accessory.Type == componentButton || item.Accessory.Type == componentThumbnail),
			"a section needs a button or a thumbnail")
	case componentText:
		c.length("a text display", strings.TrimSpace(item.Content), 1, 4000)
	case componentThumbnail:
		c.figure(item.figure)
	case componentGallery:
		c.count("the number of items in a gallery", len(item.Items), 1, 10)
		for _, f := range item.Items {
			c.figure(f)
		}
	case componentFile:
		c.require(strings.HasPrefix(item.File.URL, attachmentScheme), "a file must be an attachment")
	case componentSeparator:
		c.count("a separator's spacing", item.Spacing, 0, 2)
	case componentContainer:
		c.count("a container's color", item.Accent, 0, 0xFFFFFF)
		c.count("the number of components in a container", len(item.Components), 1, 40)
		c.only("a container", item.Components, componentRow, componentSection, componentText, componentGallery, componentFile, componentSeparator)
	default:
		c.selectMenu(*item)
	}
}

func (c *checker) figure(f figure) {
	c.length("a media item's url", f.Media.URL, 1, 2048)
	if f.Description != nil {
		c.length("a media item's description", *f.Description, 1, 1024)
	}
}

const attachmentScheme = "attachment://"

// checkShown holds a message, as a request leaves it, to the rules that depend on more than the request.
func (s *Server) checkShown(m Message) *refusal {
	if s.options.Load {
		return nil
	}
	var c checker
	list, named := decodeList[component](m.components), map[string]bool{}
	c.components(list, m.Version2())
	c.require(!m.Version2() || m.Content == "" && m.embeds == nil, "content and embeds cannot go with IS_COMPONENTS_V2")
	lostEmoji := false
	walk(list, func(item *component) {
		lostEmoji = lostEmoji || item.Emoji != nil && item.Emoji.ID != 0 && s.emojiAt(item.Emoji.ID) < 0
		for _, f := range append(item.Items, item.figure, figure{Media: item.File}) {
			if name, attached := strings.CutPrefix(f.Media.URL, attachmentScheme); attached {
				named[name] = true
				c.require(slices.ContainsFunc(m.Attachments, func(a Attachment) bool { return a.Filename == name }), "%s is not attached", name)
			}
		}
	})
	for _, a := range m.Attachments {
		c.require(!m.Version2() || named[a.Filename], "no component shows %s", a.Filename)
	}
	if c.refused == nil && lostEmoji {
		return invalidEmoji
	}
	return c.refused
}
