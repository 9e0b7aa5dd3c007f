package discordtest

import (
	"strings"
	"testing"
)

func version2(components string) string { return `{"flags":32768,"components":[` + components + `]}` }

func display(words string) string { return `{"type":10,"content":"` + words + `"}` }

func TestVersion2Limits(t *testing.T) {
	const button = `{"type":2,"style":1,"label":"x","custom_id":"x"}`
	w, x := newWorld(t, strictOptions()), display("x")
	for limit, body := range map[int]func(n int) string{
		40:   func(n int) string { return `{"type":17,"components":[` + list(n-1, x) + `]}` },
		4000: func(n int) string { return display(strings.Repeat("é", n-1)) + "," + x },
		3:    func(n int) string { return `{"type":9,"accessory":` + button + `,"components":[` + list(n, x) + `]}` },
	} {
		w.want(200, 0, postTo(w.games), version2(body(limit)))
		w.want(400, 50035, postTo(w.games), version2(body(limit+1)))
	}
	for _, malformed := range []string{
		`{"components":[` + x + `]}`,
		`{"flags":32768,"content":"x","components":[` + x + `]}`,
		version2(display(" ")),
		version2(button),
		version2(`{"type":9,"components":[` + x + `]}`),
		version2(`{"type":17,"components":[{"type":17,"components":[` + x + `]}]}`),
		version2(`{"type":13,"file":{"url":"attachment://absent.csv"}}`),
		version2(`{"type":1,"components":[{"type":2,"style":1,"custom_id":"x","emoji":{"id":"7","name":"gone"}}]}`),
	} {
		w.want(400, 50035, postTo(w.games), malformed)
	}
}

func TestAMessageBecomesVersion2OnlyWhenEmptiedAndNeverGoesBack(t *testing.T) {
	w := newWorld(t, strictOptions())
	edit := "PATCH" + pathOf(w.post(w.games, `{"content":"x","embeds":[{"title":"x"}]}`))
	w.want(400, 50035, edit, version2(display("y")))
	w.want(200, 0, edit, `{"content":null,"embeds":[],`+version2(display("y"))[1:])
	w.want(400, 50035, edit, `{"flags":0,"content":"z"}`)
	equal(t, "text", w.games.Messages()[0].Text(), "y")
}

func TestTextDisplaysPingAsAllowed(t *testing.T) {
	w := newWorld(t, strictOptions())
	body := version2(display("<@" + w.bob.ID.String() + ">"))
	equal(t, "pings", len(w.post(w.games, body).Pings.Users), 1)
	equal(t, "pings", len(w.post(w.games, `{"allowed_mentions":{"parse":[]},`+body[1:]).Pings.Users), 0)
}
