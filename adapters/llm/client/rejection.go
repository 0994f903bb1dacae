package client

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A rejection is an error reply, whichever shape its provider gives it.
type rejection struct {
	// status is the HTTP status, or the body's own code if that was 200.
	status int
	// message is the provider's sentence. It is empty for a gateway's page.
	message string
	// signals is the provider's own words and codes, in lower case.
	signals    []string
	retryAfter time.Duration
}

func newRejection(status int, header http.Header, body []byte) *rejection {
	r := &rejection{status: status, retryAfter: retryAfter(header)}
	var document any
	if json.Unmarshal(body, &document) == nil {
		r.collect("", document)
	}
	return r
}

// collect reads only the members that describe the error. Others echo the
// prompt or the model's output, where "rate limit" may be the subject.
func (r *rejection) collect(key string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			r.collect(key, item)
		}
	case map[string]any:
		for _, key := range []string{
			"error", "message", "msg", "detail", "details", "type", "code", "status", "param", "loc",
			"error_code", "reason", "violations", "quotaId", "retryDelay", "metadata", "raw",
		} {
			r.collect(key, value[key])
		}
	case float64:
		if key == "code" && r.status == http.StatusOK && value >= 400 && value < 600 {
			r.status = int(value)
		}
	case string:
		r.signals = append(r.signals, strings.ToLower(value))
		switch key {
		case "error", "message", "msg", "detail":
			r.message = cmp.Or(r.message, value)
		case "retryDelay":
			delay, _ := time.ParseDuration(value)
			r.retryAfter = max(r.retryAfter, delay)
		}
	}
}

func (r *rejection) says(phrases ...string) bool {
	return slices.ContainsFunc(r.signals, func(signal string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(signal, phrase) })
	})
}

// names reports whether field appears as a whole word.
func (r *rejection) names(field string) bool {
	between := func(c rune) bool { return c != '_' && (c < 'a' || c > 'z') && (c < '0' || c > '9') }
	return slices.ContainsFunc(r.signals, func(signal string) bool {
		return slices.Contains(strings.FieldsFunc(signal, between), strings.ToLower(field))
	})
}

// retryAfter reads milliseconds, seconds or a date. It is zero without any.
func retryAfter(header http.Header) time.Duration {
	const longest = 365 * 24 * time.Hour // keeps a huge number from overflowing
	number := func(name string, unit time.Duration) time.Duration {
		if n, _ := strconv.ParseFloat(header.Get(name), 64); n > 0 {
			return time.Duration(min(n*float64(unit), float64(longest)))
		}
		return 0
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return max(time.Until(date), 0)
	}
	return cmp.Or(number("Retry-After-Ms", time.Millisecond), number("Retry-After", time.Second))
}
