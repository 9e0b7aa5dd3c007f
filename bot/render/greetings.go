package render

import (
	"slices"
	"strings"
	"unicode"

	"handplay/bot/locales"
)

// greetings holds the usual ones of each language. Any of them counts whatever the sender's
// language, since a first message is often sent before the bot has been told that.
var greetings = foldAll(
	"hi|hii|hello|hey|heya|hiya|yo|sup|howdy|greetings|good morning|good afternoon|good evening|menu|start",
	"hallo|guten tag|guten morgen|guten abend|moin|servus|grüß gott|huhu",
	"hola|buenas|buenos días|buenas tardes|buenas noches|qué tal",
	"bonjour|salut|bonsoir|coucou",
	"नमस्ते|नमस्कार|हैलो|हेलो|हाय|namaste|namaskar",
	"halo|hai|selamat pagi|selamat siang|selamat sore|selamat malam",
	"ciao|salve|buongiorno|buonasera",
	"こんにちは|こんにちわ|こんばんは|おはよう|おはようございます|やあ|どうも|はじめまして",
	"안녕|안녕하세요|하이|ㅎㅇ|반가워요",
	"hoi|goedemorgen|goedemiddag|goedenavond|goedendag",
	"cześć|hej|hejka|siema|witam|witaj|dzień dobry|dobry wieczór",
	"olá|oi|e aí|bom dia|boa tarde|boa noite",
	"привет|здравствуй|здравствуйте|добрый день|доброе утро|добрый вечер",
	"hejsan|hej hej|tja|tjena|hallå|god morgon|god dag",
	"สวัสดี|สวัสดีครับ|สวัสดีค่ะ|หวัดดี",
	"merhaba|selam|günaydın|iyi akşamlar",
	"привіт|вітаю|добрий день|доброго дня|добрий вечір",
	"xin chào|chào|chào bạn|alo",
	"你好|您好|嗨|哈喽|哈囉|早上好|早安|晚上好",
)

func foldAll(lists ...string) []string {
	return strings.Split(locales.Fold(strings.Join(lists, "|")), "|")
}

// IsGreeting reports whether some words are just a greeting, such as "Hi there!" or a wave.
func IsGreeting(typed string) bool {
	words := strings.FieldsFunc(locales.Fold(typed), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) })
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"there", "bot", "handplay"}, word) || !strings.ContainsFunc(word, isLetterOrDigit)
	})
	return slices.Contains(greetings, strings.Join(words, " ")) || len(words) == 0 && strings.Contains(typed, "👋")
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
