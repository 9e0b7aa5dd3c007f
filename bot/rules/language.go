package rules

import (
	"slices"
	"strings"
	"sync"

	"handplay/bot/locales"
	"handplay/games"
)

// Auto is the language that follows the platform.
const Auto = "auto"

func languageChoices() []string {
	tags := []string{Auto}
	for _, language := range locales.Languages {
		tags = append(tags, language.Tag)
	}
	return tags
}

// autoLabels holds the words for Auto in every language, since whoever types one may be leaving that language.
var autoLabels = sync.OnceValue(func() []string {
	labels := []string{Auto, "automatic", "default"}
	for _, language := range locales.Languages {
		labels = append(labels, locales.Fold(locales.In(language.Tag).Text("language.auto")))
	}
	return labels
})

// readLanguage takes a tag, or a language's name in itself or in English.
func readLanguage(typed string) (string, error) {
	if slices.Contains(autoLabels(), locales.Fold(typed)) {
		return Auto, nil
	}
	if language, ok := locales.Find(typed); ok {
		return language.Tag, nil
	}
	tags := map[string]string{}
	var names []string
	for _, language := range locales.Languages {
		tags[language.Name], tags[language.EnglishName] = language.Tag, language.Tag
		names = append(names, language.Name, language.EnglishName)
	}
	if words := games.Words(typed); slices.Contains(words, "chinese") || slices.Contains(words, "中文") {
		switch {
		case slices.Contains(words, "simplified"):
			return "zh-CN", nil
		case slices.Contains(words, "traditional"):
			return "zh-TW", nil
		}
		return "", games.Refuse("setting.which_chinese", nil)
	}
	if name, ok := games.Nearest(strings.TrimPrefix(strings.ToLower(typed), "bahasa"), names); ok {
		return tags[name], nil
	}
	return "", games.Refuse("setting.unknown_language", games.Args{"Typed": games.Quote(typed), "Tags": games.Literals(games.Or, languageChoices())})
}
