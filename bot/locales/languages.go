package locales

import (
	"slices"
	"strings"
)

// Language is one that the bot speaks. Its names are kept here so that a menu of them reads no file.
type Language struct {
	Tag, Name, EnglishName string
}

// Languages lists them in the order of a menu.
var Languages = []Language{
	{English, "English", "English"},
	{"id", "Indonesia", "Indonesian"},
	{"de", "Deutsch", "German"},
	{"es", "Español", "Spanish"},
	{"fr", "Français", "French"},
	{"it", "Italiano", "Italian"},
	{"nl", "Nederlands", "Dutch"},
	{"pl", "Polski", "Polish"},
	{"pt-BR", "Português", "Portuguese"},
	{"sv", "Svenska", "Swedish"},
	{"vi", "Tiếng Việt", "Vietnamese"},
	{"tr", "Türkçe", "Turkish"},
	{"ru", "Русский", "Russian"},
	{"uk", "Українська", "Ukrainian"},
	{"hi", "हिन्दी", "Hindi"},
	{"th", "ไทย", "Thai"},
	{"ja", "日本語", "Japanese"},
	{"ko", "한국어", "Korean"},
	{"zh-CN", "简体中文", "Simplified Chinese"},
	{"zh-TW", "繁體中文", "Traditional Chinese"},
}

// Find returns the language that serves a BCP 47 tag, in any case.
func Find(tag string) (Language, bool) {
	base, variety, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	if base == "zh" && (strings.HasPrefix(variety, "hant") || slices.Contains([]string{"tw", "hk", "mo"}, variety)) {
		return Languages[len(Languages)-1], true
	}
	for _, language := range Languages {
		if own, _, _ := strings.Cut(language.Tag, "-"); own == base {
			return language, true
		}
	}
	return Language{}, false
}
