package client

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/ports"
)

// A remedy is what to do about a failed attempt.
type remedy int

const (
	stop       remedy = iota // any model would fail the same way, or the user must act
	retry                    // the same model may serve in a moment
	fallBack                 // only another model can serve
	dropField                // ask again without one field, from now on
	dropFormat               // ask again in a looser format, from now on
	dropSchema               // ask again in a looser format, for this call
)

// Reasons that more than one kind of reply can give.
const (
	declined      = "declined to answer"
	unavailable   = "unavailable"
	invalidOutput = "invalid output"
)

// A failure is why one attempt gave no text.
type failure struct {
	remedy remedy
	// reason is in crux's words and detail in the provider's.
	reason, detail string
	status         int
	field          string
	retryAfter     time.Duration
	cause          error
}

func (f *failure) Unwrap() error { return f.cause }

func (f *failure) Error() string {
	text := f.reason
	if f.status != 0 {
		text += fmt.Sprintf(" (HTTP %d)", f.status)
	}
	if f.retryAfter > 0 {
		text += ", asked to wait " + f.retryAfter.Round(time.Millisecond).String()
	}
	if f.detail != "" {
		text += ": " + f.detail
	}
	return text
}

func (r *rejection) classify(m *model, req request) *failure {
	f := &failure{status: r.status, detail: r.message, retryAfter: r.retryAfter}
	if r.refusesKey(m.provider) {
		// The provider's sentence is left out: it often quotes part of the key.
		f.remedy, f.reason, f.cause = stop, "key refused", ports.ErrConfig
		if m.key == "" {
			f.reason = "a key is needed and none was sent"
		}
		f.detail = "check " + strings.Join(m.provider.KeyVars, " or ") + ", or CRUX_API_KEY if that is in use"
		return f
	}
	f.remedy, f.reason = r.judge(m.provider)
	// Some servers report a request that they cannot handle as 404 or 500.
	if f.remedy == stop || r.status == http.StatusNotFound || r.status == http.StatusInternalServerError {
		r.askForLess(req, f)
	}
	return f
}

func (r *rejection) refusesKey(p Provider) bool {
	return r.status == http.StatusUnauthorized ||
		r.says("api key not valid", "api key expired", "api_key_invalid", "invalid_api_key", "invalid api key", "invalid api token", "authentication_error") ||
		r.status == http.StatusForbidden && r.message != "" && !p.moderates && !r.filtered() && !r.spent() && !r.unknownModel()
}

// judge goes by the body first, since 400 and 429 each mean many things.
func (r *rejection) judge(p Provider) (remedy, string) {
	switch {
	case r.status == http.StatusPaymentRequired && r.retryAfter > 0:
		return retry, "credit in use"
	case r.status == http.StatusPaymentRequired || r.spent():
		return fallBack, "out of quota"
	case r.status == http.StatusRequestEntityTooLarge || r.status != http.StatusTooManyRequests && r.overflowed():
		return fallBack, "request too long"
	case r.filtered() || r.status == http.StatusForbidden && p.moderates:
		return fallBack, declined
	case r.says("json_validate_failed", "tool_use_failed"):
		return retry, invalidOutput
	case r.status == http.StatusTooManyRequests || r.says("rate_limit", "capacity exceeded"):
		return retry, "rate limited"
	case r.status == http.StatusNotFound || r.unknownModel():
		return fallBack, "no such model at this address"
	case r.status >= 500 || r.says("overloaded") || slices.Contains([]int{http.StatusOK, http.StatusRequestTimeout, http.StatusConflict, 498}, r.status):
		return retry, unavailable
	case r.status >= 300 && r.status < 400:
		return fallBack, "redirect not followed, so set the base URL to the final address"
	case r.status == http.StatusBadRequest || r.status == http.StatusUnprocessableEntity:
		return stop, "malformed request"
	default:
		return fallBack, "not served"
	}
}

// spent avoids "quota" and "billing" alone: limits per minute say those too.
func (r *rejection) spent() bool {
	return r.says("insufficient_quota", "billing_error", "credit balance", "credit_balance", "insufficient balance",
		"spend limit", "spend_limit", "usage limit", "usage_limit", "perday", "per day", "per-day", "/ month")
}

func (r *rejection) overflowed() bool {
	return r.says("context_length_exceeded", "maximum context length", "maximum model length", "prompt is too long",
		"prompt too long", "request_too_large", "exceeds the maximum number of tokens", "reduce the length of the messages",
		"too many tokens", "too large for model", "exceed_context_size")
}

func (r *rejection) filtered() bool {
	return r.says("content_filter", "content_policy_violation", "moderation", "guardrail")
}

func (r *rejection) unknownModel() bool {
	return r.says("model_not_found", "model_decommissioned", "invalid model", "not a valid model", "model not exist")
}

// askForLess changes f's remedy if r blames something that req can do without.
func (r *rejection) askForLess(req request, f *failure) {
	for _, field := range slices.Sorted(maps.Keys(req.optional)) {
		if r.names(field) {
			f.remedy, f.reason, f.field = dropField, field+" refused", field
			return
		}
	}
	switch {
	case req.format == promptOnly:
	case r.says("invalid schema", "schema conversion failed"):
		f.remedy, f.reason = dropSchema, "schema refused"
	case r.says("response_format", "response format", "schema", "json_object", "json mode", "structured output", "grammar", "requested parameters"):
		f.remedy, f.reason = dropFormat, "structured output refused"
	}
}
