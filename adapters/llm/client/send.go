package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"

	openai "github.com/sashabaranov/go-openai"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

var errTooLarge = fmt.Errorf("the reply is over the limit of %d MiB", domain.MaxReplyBytes>>20)

// An outcome is what came of one HTTP request.
type outcome struct {
	text    string
	failure *failure
	tokens  ports.Tokens
	// unmetered means that the model may have used tokens that nobody counted.
	unmetered bool
}

func (c *Client) send(ctx context.Context, m *model, req request) outcome {
	w := &wire{client: c.http, request: req}
	cfg := openai.DefaultConfig(m.key)
	cfg.BaseURL, cfg.HTTPClient = m.address, w
	reply, err := openai.NewClientWithConfig(cfg).CreateChatCompletion(ctx, req.chat)
	switch {
	case w.rejection != nil:
		f := w.rejection.classify(m, req)
		return outcome{failure: f, unmetered: f.reason == invalidOutput}
	case err != nil:
		return unanswered(err)
	}
	var out outcome
	out.text, out.failure = textOf(reply)
	if u := reply.Usage; u.PromptTokens > 0 && u.CompletionTokens > 0 {
		// Some providers count reasoning only in the total.
		out.tokens = ports.Tokens{Input: u.PromptTokens, Output: max(u.CompletionTokens, u.TotalTokens-u.PromptTokens)}
	} else {
		out.unmetered = true
	}
	return out
}

// unanswered judges a request that brought no readable reply.
func unanswered(err error) outcome {
	f := &failure{remedy: fallBack, reason: "no usable reply", detail: err.Error(), cause: err}
	var network *net.OpError
	if errors.As(err, &network) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		f.remedy, f.reason = retry, "connection failed"
	}
	return outcome{failure: f, unmetered: network == nil || network.Op != "dial"}
}

// textOf finds the failures that arrive as a success.
func textOf(reply openai.ChatCompletionResponse) (string, *failure) {
	if len(reply.Choices) == 0 {
		return "", &failure{remedy: retry, reason: "empty reply"}
	}
	message, finish := reply.Choices[0].Message, strings.ToLower(string(reply.Choices[0].FinishReason))
	if message.Refusal != "" || finish == "refusal" || strings.HasPrefix(finish, "content_filter") {
		return "", &failure{remedy: fallBack, reason: declined, detail: message.Refusal}
	}
	switch finish {
	case "length", "max_tokens", "model_length", "model_context_window_exceeded":
		return "", &failure{remedy: fallBack, reason: "reply cut short", detail: "raise the model's max_tokens option or its context size"}
	case "error", "aborted", "insufficient_system_resource":
		return "", &failure{remedy: retry, reason: unavailable, detail: finish}
	}
	var text strings.Builder
	text.WriteString(message.Content)
	for _, part := range message.MultiContent {
		if part.Type == openai.ChatMessagePartTypeText {
			text.WriteString(part.Text)
		}
	}
	if strings.TrimSpace(text.String()) == "" {
		return "", &failure{remedy: retry, reason: "empty reply"}
	}
	return text.String(), nil
}

// A wire carries one request for the library. It adds the fields that the
// library cannot send, caps the reply, and keeps a rejection whole, since the
// library's errors lose the parts that say what to do next.
type wire struct {
	client    *http.Client
	request   request
	rejection *rejection
}

func (w *wire) Do(plain *http.Request) (*http.Response, error) {
	req, err := w.extend(plain)
	if err != nil {
		return nil, err
	}
	resp, err := w.client.Do(req)
	if err != nil {
		return nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(resp.Body, domain.MaxReplyBytes+1))
	if err != nil {
		return nil, err
	}
	if len(body) > domain.MaxReplyBytes {
		return nil, errTooLarge
	}

	// The library gets only the members that crux reads: it fails on others,
	// such as a fractional "created".
	var reply struct {
		Choices json.RawMessage `json:"choices"`
		Usage   json.RawMessage `json:"usage"`
		Error   any             `json:"error,omitempty"`
	}
	err = json.Unmarshal(body, &reply)
	if resp.StatusCode != http.StatusOK || reply.Error != nil {
		w.rejection = newRejection(resp.StatusCode, resp.Header, body)
		return nil, errors.New("rejected")
	}
	if err != nil {
		return nil, errors.New("it is not a chat completion; check the base URL")
	}
	body, err = json.Marshal(reply)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

func (w *wire) extend(plain *http.Request) (*http.Request, error) {
	var all fields
	if err := json.NewDecoder(plain.Body).Decode(&all); err != nil {
		return nil, err
	}
	maps.Copy(all, w.request.optional)
	if w.request.responseFormat != nil {
		all["response_format"] = w.request.responseFormat
	}
	body, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(plain.Context(), plain.Method, plain.URL.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header = plain.Header
	return req, nil
}
