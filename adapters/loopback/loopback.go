// Package loopback knows this machine's own addresses, and gives tests and benchmarks a network that ends there.
package loopback

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"
)

// IsHost reports whether a host, without its port, is this machine. It resolves nothing.
func IsHost(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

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

// Slow makes each request take a time, half on its way in and half on its way out. With no latency it changes nothing.
func Slow(next http.Handler, latency func() time.Duration) http.Handler {
	if latency == nil {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		oneWay := latency() / 2
		time.Sleep(oneWay)
		next.ServeHTTP(w, r)
		time.Sleep(oneWay) // the server keeps a response back until its handler returns
	})
}
