package tape

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/crux/crux/domain"
)

// The context keys by which a Tape hands one call's state to its transports.
type (
	playing   struct{}
	capturing struct{}
)

// playback answers with the interaction in the request's context.
type playback struct{}

func (playback) RoundTrip(r *http.Request) (*http.Response, error) {
	i, _ := r.Context().Value(playing{}).(*cassette.Interaction)
	if i == nil {
		return nil, errors.New("nothing to replay")
	}
	return i.GetHTTPResponse()
}

// capture notes each response in the request's context. The last one stays, so
// the retries that led up to it are not recorded.
type capture struct{ next http.RoundTripper }

func (c capture) RoundTrip(r *http.Request) (*http.Response, error) {
	last := r.Context().Value(capturing{}).(*response)
	*last = response{}
	if c.next == nil {
		c.next = http.DefaultTransport
	}
	resp, err := c.next.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, domain.MaxReplyBytes+1))
	if err = errors.Join(err, resp.Body.Close()); err != nil {
		return nil, err
	}
	*last = response{resp.StatusCode, body}
	resp.Body = io.NopCloser(bytes.NewReader(body))
	return resp, nil
}

type response struct {
	status int
	body   []byte
}

// modelsFault reports whether a failed call shows what the model cannot do, and
// so belongs in its score. An outage or an empty account does not.
func modelsFault(err error) bool {
	return slices.ContainsFunc([]string{"reply cut short", "request too long", "declined to answer", "invalid output"},
		func(reason string) bool { return strings.Contains(err.Error(), reason) })
}

// slim returns the parts of the body that crux reads.
func (r response) slim() string {
	var reply struct {
		Choices []struct {
			Message struct {
				Content any    `json:"content"`
				Refusal string `json:"refusal,omitempty"`
			} `json:"message"`
			Finish string `json:"finish_reason"`
		} `json:"choices,omitempty"`
		Usage *struct {
			Input  int `json:"prompt_tokens"`
			Output int `json:"completion_tokens"`
			Total  int `json:"total_tokens,omitempty"`
		} `json:"usage,omitempty"`
		Error *struct {
			Message string `json:"message"`
			Type    string `json:"type,omitempty"`
			Code    any    `json:"code,omitempty"`
		} `json:"error,omitempty"`
	}
	if json.Unmarshal(r.body, &reply) != nil {
		return ""
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(reply) // It has just been decoded.
	return strings.TrimSpace(text.String())
}
