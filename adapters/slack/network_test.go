package slack

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strings"
	"testing"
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
		err := discreet(responseURL, newNetwork(api, dial).respond(t.Context(), c.target, response{}))
		if !errors.Is(err, c.want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("%q with %s: %v", c.target, c.api, err)
		}
	}

	api, _ := url.Parse(local)
	if _, err := newNetwork(api, dial).sockets.NetDialContext(t.Context(), "tcp", "socket.invalid:443"); !errors.Is(err, errNotLoopback) {
		t.Errorf("a socket: %v", err)
	}
}

func TestCacheIsBounded(t *testing.T) {
	c := newCache[int, int](10)
	for n := range 1000 {
		c.put(n, n)
	}
	if _, kept := c.get(990); !kept || len(c.newer)+len(c.older) > 20 {
		t.Errorf("holds %v and %v", c.newer, c.older)
	}
}
