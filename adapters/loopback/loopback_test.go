package loopback_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"handplay/adapters/loopback"
)

func TestReachesLoopback(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	response, err := (&http.Client{Transport: loopback.Transport()}).Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
}

func TestRefusesAName(t *testing.T) {
	// The context is over, so nothing would be dialled even if the guard failed.
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := loopback.DialContext(ctx, "tcp", "localhost:1")
	if err == nil || !strings.Contains(err.Error(), "not a loopback address") {
		t.Fatalf("got %v, want a refusal", err)
	}
}
