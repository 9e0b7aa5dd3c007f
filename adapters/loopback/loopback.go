// Package loopback gives tests and benchmarks a network that ends at this machine.
package loopback

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
)

// DialContext dials a literal loopback address, and refuses any other without resolving it.
func DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	target, err := netip.ParseAddrPort(address)
	if err != nil || !target.Addr().IsLoopback() {
		return nil, fmt.Errorf("refusing to dial %s: not a loopback address", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// Transport returns an HTTP transport that dials only through DialContext.
func Transport() *http.Transport {
	return &http.Transport{DialContext: DialContext, MaxIdleConnsPerHost: 128}
}
