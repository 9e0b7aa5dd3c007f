package slack

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strings"
	"testing"

	"handplay/bot/chat"
)

// TestOnlySlacksHostsAreDialled uses a dialer that opens nothing.
func TestOnlySlacksHostsAreDialled(t *testing.T) {
	errDialled := errors.New("dialled")
	dial := func(context.Context, string, string) (net.Conn, error) { return nil, errDialled }
	const proxy, local = "https://proxy.invalid/api/", "http://127.0.0.1:1/api/"
	for _, c := range []struct {
		api, target string
		want        error
	}{
		{proxy, "https://hooks.slack.com/hidden", errDialled},
		{proxy, "https://proxy.invalid/hidden", errDialled},
		{proxy, "http://proxy.invalid/hidden", errForeignHost},
		{proxy, "http://hooks.slack.com/hidden", errForeignHost},
		{proxy, "https://slack.com.other.invalid/hidden", errForeignHost},
		{proxy, "https://slack.com@other.invalid/hidden", errForeignHost},
		{proxy, "https://other.invalid/hidden\x7f", errUnreadable},
		{local, "http://127.0.0.1:1/hidden", errDialled},
		{local, "http://127.0.0.1:2/hidden", errForeignHost},
		{local, "https://hooks.slack.com/hidden", errNotLoopback},
	} {
		api, _ := url.Parse(c.api)
		err := newNetwork(api, dial, new(chat.Clock)).respond(t.Context(), c.target, response{})
		if !errors.Is(err, c.want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("%q with %s: %v", c.target, c.api, err)
		}
	}

	api, _ := url.Parse(local)
	if _, err := newNetwork(api, dial, new(chat.Clock)).sockets.NetDialContext(t.Context(), "tcp", "socket.invalid:443"); !errors.Is(err, errNotLoopback) {
		t.Errorf("a socket: %v", err)
	}
}
