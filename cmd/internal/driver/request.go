package driver

import (
	"context"
	"io"
	"maps"
	"net/http"
	"strings"

	"handplay/adapters/loopback"
)

// Request goes to loopback only, and follows no redirect.
func Request(ctx context.Context, method, url string, header http.Header, body string) (status int, answer string, err error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	maps.Copy(request.Header, header)
	request.Close = true
	response, err := loopback.Transport().RoundTrip(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return response.StatusCode, string(read), err
}
