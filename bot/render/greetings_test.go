package render_test

import (
	"testing"

	"handplay/bot/locales"
	"handplay/bot/render"
)

func TestEveryLanguageHasAGreeting(t *testing.T) {
	typed := map[string]string{
		"en": "Hello there!", "de": "Guten Tag", "es": "¡Buenos dias!", "fr": "Bonjour !", "hi": "नमस्ते 🙏", "id": "halo bot", "it": "Ciao",
		"ja": "こんにちは！", "ko": "안녕하세요~", "nl": "hoi", "pl": "czesc", "pt-BR": "Olá", "ru": "Привет)", "sv": "Hej!", "th": "สวัสดีครับ",
		"tr": "Günaydın", "uk": "Привіт", "vi": "Xin chào", "zh-CN": "你好。", "zh-TW": "哈囉",
	}
	for _, language := range locales.Languages {
		if !render.IsGreeting(typed[language.Tag]) {
			t.Errorf("%s: %q is no greeting", language.Tag, typed[language.Tag])
		}
	}
	for _, move := range []string{"", "hi rock", "thumb", "5", "✋", "👋 10", "there"} {
		if render.IsGreeting(move) {
			t.Errorf("%q is taken for a greeting", move)
		}
	}
}
