package backend

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	maxAttempts = 5
	maxReply    = 16 << 20
)

// A service is a platform's JSON API.
type service struct {
	base   string
	header http.Header
	// key is kept out of errors, which name its variable and the address's.
	key, keyVar, urlVar string
	client              *http.Client
	// backoff is the first wait between attempts when the server names none.
	backoff time.Duration
}

// newService reads a platform's key and address. Its errors quote neither,
// since a key is easily pasted into the wrong variable.
func newService(opts Options, keyVar, urlVar, defaultURL string) (*service, error) {
	key, base := opts.setting(keyVar), cmp.Or(opts.setting(urlVar), defaultURL)
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' }) {
		return nil, fmt.Errorf("%s holds a space, a quote or a character outside ASCII; set it to the key alone", keyVar)
	}
	u, err := url.Parse(base)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.User != nil || strings.ContainsAny(base, "?#") {
		return nil, fmt.Errorf("%s must be an address like %s, with no password or query", urlVar, defaultURL)
	}
	return &service{
		base: strings.TrimRight(base, "/"), header: http.Header{"Content-Type": {"application/json"}},
		key: key, keyVar: keyVar, urlVar: urlVar, backoff: time.Second,
		client: &http.Client{
			Timeout: time.Minute,
			// Following a redirect would turn an upload into a GET that succeeds.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// A rejection is a reply whose status is not one of success.
type rejection struct {
	status int
	text   string
	wait   time.Duration
	// repeated says that an earlier attempt may have taken effect.
	repeated bool
}

func (r *rejection) Error() string { return r.text }

func (r *rejection) passing() bool {
	return r.status == http.StatusTooManyRequests || r.status == http.StatusRequestTimeout || r.status >= http.StatusInternalServerError
}

// rejected returns the rejection in err if it has the given status, or nil.
func rejected(err error, status int) *rejection {
	if r, ok := errors.AsType[*rejection](err); ok && r.status == status {
		return r
	}
	return nil
}

// call sends body and decodes the answer into reply. Either may be nil. It
// repeats the same bytes after a failure that may pass.
func (s *service) call(ctx context.Context, method, path string, body, reply any) error {
	var payload []byte
	var err error
	if body != nil {
		if payload, err = json.Marshal(body); err != nil {
			return fmt.Errorf("%s %s: %w", method, path, err)
		}
	}
	answer, err := s.persist(ctx, method, path, payload)
	if err != nil {
		return fmt.Errorf("%s %s: %w", method, path, err)
	}
	// A web page with status 200 must not pass for a stored batch.
	if reply == nil && len(answer) > 0 && !json.Valid(answer) || reply != nil && json.Unmarshal(answer, reply) != nil {
		return fmt.Errorf("%s %s: unexpected reply %q; check %s", method, path, s.excerpt(string(answer)), s.urlVar)
	}
	return nil
}

func (s *service) persist(ctx context.Context, method, path string, payload []byte) ([]byte, error) {
	for attempt := 1; ; attempt++ {
		answer, err := s.once(ctx, method, path, payload)
		if err == nil {
			return answer, nil
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		wait := s.backoff << (attempt - 1)
		if r, ok := errors.AsType[*rejection](err); ok {
			if r.repeated = attempt > 1; !r.passing() {
				return nil, err
			}
			wait = max(wait, r.wait)
		}
		if attempt == maxAttempts {
			return nil, fmt.Errorf("after %d attempts: %w", attempt, err)
		}
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
			return nil, fmt.Errorf("%w; a wait of %s would pass the deadline, so try again later", err, wait.Round(time.Second))
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (s *service) once(ctx context.Context, method, path string, payload []byte) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, method, s.base+path, bytes.NewReader(payload))
	if err != nil {
		return nil, s.unreached(err)
	}
	req.Header = s.header.Clone()
	resp, err := s.client.Do(req)
	if err != nil {
		return nil, s.unreached(err)
	}
	defer func() { _ = resp.Body.Close() }()
	answer, err := io.ReadAll(io.LimitReader(resp.Body, maxReply))
	if err != nil {
		return nil, s.unreached(err)
	}
	if resp.StatusCode/100 == 2 {
		return answer, nil
	}
	text := strings.TrimSpace(fmt.Sprintf("status %d %s", resp.StatusCode, s.excerpt(string(answer))))
	switch status := resp.StatusCode; {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		text += "; check " + s.keyVar
	case status/100 == 3 || status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		text += "; check " + s.urlVar
	}
	return nil, &rejection{status: resp.StatusCode, text: text, wait: retryAfter(resp.Header.Get("Retry-After"), time.Now())}
}

// unreached keeps only the words of err, which may quote what the server sent.
func (s *service) unreached(err error) error {
	return fmt.Errorf("%s; check the network and %s", s.excerpt(err.Error()), s.urlVar)
}

// excerpt makes a server's text fit for an error. The key goes before the text
// is cut, so that no part of it stays.
func (s *service) excerpt(text string) string {
	if s.key != "" {
		text = strings.ReplaceAll(text, s.key, "[key]")
	}
	return fmt.Sprintf("%.300s", Plain(text))
}

// retryAfter reads seconds or a date. Anything else is no wait.
func retryAfter(value string, now time.Time) time.Duration {
	const year = 365 * 24 * time.Hour
	if date, err := http.ParseTime(value); err == nil {
		return max(date.Sub(now), 0)
	}
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, year.Seconds()) * float64(time.Second))
	}
	return 0
}
