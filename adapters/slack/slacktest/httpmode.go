package slacktest

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
)

// UseHTTP sends all later commands, interactions and events to a loopback request URL, signed
// with SigningSecret at Options.Now. Like Slack, it first checks that the URL echoes a challenge.
func (s *Server) UseHTTP(requestURL string) error {
	const challenge = "fake-challenge-3eZbrw1aB"
	check := &Delivery{kind: eventEnvelope, payload: object{"type": "url_verification", "token": legacyToken, "challenge": challenge}.json()}
	status, body, err := s.postSigned(check, requestURL)
	if err != nil {
		return fmt.Errorf("verifying the request URL: %w", err)
	}
	if status != http.StatusOK || !bytes.Contains(body, []byte(challenge)) {
		return fmt.Errorf("the request URL did not echo the challenge (status %d)", status)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requestURL = requestURL
	return nil
}

func (s *Server) sendHTTP(d *Delivery, target string) {
	status, body, err := s.postSigned(d, target)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		d.fail(ErrNoAck, true)
	case err != nil:
		d.fail(fmt.Errorf("%w: %w", ErrNotConnected, err), false)
	case status/100 != 2:
		d.fail(fmt.Errorf("%w: status %d", ErrNoAck, status), true)
	default:
		d.acknowledge(bytes.TrimSpace(body))
	}
}

func (s *Server) postSigned(d *Delivery, target string) (status int, reply []byte, err error) {
	contentType, body := httpBody(d.kind, locked(s, func() []byte { return d.payload }))
	ctx, cancel := context.WithTimeout(s.ctx, s.opts.AckTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, target, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	now := strconv.FormatInt(s.opts.Now().Unix(), 10)
	mac := hmac.New(sha256.New, []byte(SigningSecret))
	fmt.Fprintf(mac, "v0:%s:%s", now, body)
	req.Header.Set("Content-Type", contentType)
	req.Header.Set("X-Slack-Request-Timestamp", now)
	req.Header.Set("X-Slack-Signature", fmt.Sprintf("v0=%x", mac.Sum(nil)))
	if d.attempt > 0 {
		req.Header.Set("X-Slack-Retry-Num", strconv.Itoa(d.attempt))
		req.Header.Set("X-Slack-Retry-Reason", "http_timeout")
	}
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer resp.Body.Close()
	reply, err = io.ReadAll(io.LimitReader(resp.Body, maxBody))
	return resp.StatusCode, reply, err
}

func httpBody(kind string, payload []byte) (contentType string, body []byte) {
	form := url.Values{}
	switch kind {
	case commandEnvelope:
		var fields map[string]string
		_ = json.Unmarshal(payload, &fields) // of a raw payload, the string fields are sent
		for name, value := range fields {
			form.Set(name, value)
		}
	case interactiveEnvelope:
		form.Set("payload", string(payload))
	default:
		return "application/json", payload
	}
	return "application/x-www-form-urlencoded", []byte(form.Encode())
}
