// Package render makes every card that the bot shows, from records and views, in the
// reader's language. It reads no store, and holds no wording: that is in package locales.
package render
