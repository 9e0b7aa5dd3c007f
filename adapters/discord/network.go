package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"handplay/adapters/loopback"
)

const apiVersion = "10"

var versionSuffix = regexp.MustCompile(`(/v\d+)?/*$`)

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// network is where all traffic goes. With a loopback API it stays on this
// machine, so a fake can never send the bot on to the real gateway.
type network struct {
	api    *url.URL // up to and including the version
	local  bool
	dialer dialFunc
}

func newNetwork(apiURL string, dial dialFunc) (network, error) {
	api, err := url.Parse(strings.TrimSpace(apiURL))
	if err != nil || (api.Scheme != "http" && api.Scheme != "https") || api.Hostname() == "" ||
		api.User != nil || api.RawQuery != "" || api.Fragment != "" {
		return network{}, errors.New("discord.api_url must be an http or https address with no password or query, such as " + defaultAPIURL)
	}
	if dial == nil {
		dial = (&net.Dialer{Timeout: 10 * time.Second}).DialContext
	}
	api.Path = versionSuffix.ReplaceAllString(api.Path, "") + "/v" + apiVersion
	return network{api: api, local: loopback.IsHost(api.Hostname()), dialer: dial}, nil
}

// allow refuses a host that lies outside the network.
func (n network) allow(host string) error {
	if n.local && !loopback.IsHost(host) {
		return fmt.Errorf("refusing to reach %s, because discord.api_url is a loopback address: "+
			"give a REST proxy's address on the local network instead", host)
	}
	return nil
}

func (n network) dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	if err := n.allow(host); err != nil {
		return nil, err
	}
	return n.dialer(ctx, network, address)
}

func (n network) proxy(request *http.Request) (*url.URL, error) {
	if n.local {
		return nil, nil
	}
	return http.ProxyFromEnvironment(request)
}
