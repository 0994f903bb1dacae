package client

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/crux/crux/ports"
)

// A rule is the models that a failure should lead crux through.
type rule struct {
	path          string
	fails, config bool
}

var (
	retried   = rule{path: "first first first spare"}
	passedOn  = rule{path: "first spare"}
	stopped   = rule{path: "first", fails: true}
	keyIsBad  = rule{path: "first", fails: true, config: true}
	errorBody = func(kind, message string) string {
		return fmt.Sprintf(`{"error":{"type":%q,"message":%q}}`, kind, message)
	}
	codedBody = func(code any, message string) string {
		return fmt.Sprintf(`{"error":{"code":%#v,"message":%q}}`, code, message)
	}
	geminiBody = func(status, message, details string) string {
		return fmt.Sprintf(`[{"error":{"status":%q,"message":%q,"details":[%s]}}]`, status, message, details)
	}
	finished = func(reason string) string {
		return fmt.Sprintf(`{"choices":[{"message":{"content":"{\"a\":"},"finish_reason":%q}]}`, reason)
	}
)

// The bodies follow each provider's documentation and users' reports. None was
// recorded from the provider.
func TestEachProvidersFailuresRetryFallBackOrStop(t *testing.T) {
	const geminiQuota = "You exceeded your current quota, please check your plan and billing details."
	tests := []struct {
		provider string
		status   int
		body     string
		header   string
		want     rule
		reason   string
	}{
		{"anthropic", 429, errorBody("rate_limit_error", "Slow down"), "Retry-After: 2", retried, "rate limited"},
		{"anthropic", 529, errorBody("overloaded_error", "Overloaded"), "", retried, "unavailable"},
		{"anthropic", 402, errorBody("billing_error", "Payment needed"), "", passedOn, "out of quota"},
		{"anthropic", 400, errorBody("invalid_request_error", "You have reached your specified API usage limits."), "", passedOn, "out of quota"},
		{"anthropic", 400, errorBody("invalid_request_error", "Your credit balance is too low"), "", passedOn, "out of quota"},
		{"anthropic", 429, `{"error":{"type":"rate_limit_error","details":{"error_code":"enforced_spend_limit_reached"}}}`, "", passedOn, "out of quota"},
		{"anthropic", 401, errorBody("authentication_error", "invalid x-api-key"), "", keyIsBad, "ANTHROPIC_API_KEY"},
		{"anthropic", 403, errorBody("permission_error", "This key may not use the resource"), "", keyIsBad, "key refused"},
		{"anthropic", 400, errorBody("invalid_request_error", "prompt is too long: 210000 tokens"), "", passedOn, "too long"},
		{"anthropic", 413, errorBody("request_too_large", "Too large"), "", passedOn, "too long"},
		{"anthropic", 200, finished("refusal"), "", passedOn, "declined"},
		{"anthropic", 200, finished("max_tokens"), "", passedOn, "cut short"},
		{"anthropic", 200, finished("model_context_window_exceeded"), "", passedOn, "cut short"},
		{"anthropic", 400, errorBody("invalid_request_error", "messages: at least one is required"), "", stopped, "malformed"},

		{"openai", 429, codedBody("rate_limit_exceeded", "Rate limit reached"), "", retried, "rate limited"},
		{"openai", 429, codedBody("slow_down", "Slow down"), "", retried, "rate limited"},
		{"openai", 503, codedBody("server_is_overloaded", "Busy"), "", retried, "unavailable"},
		{"openai", 429, errorBody("insufficient_quota", "Check your plan"), "", passedOn, "out of quota"},
		{"openai", 429, codedBody("credit_balance_exhausted", ""), "", passedOn, "out of quota"},
		{"openai", 429, codedBody("organization_spend_limit_exceeded", ""), "", passedOn, "out of quota"},
		{"openai", 429, codedBody("project_spend_limit_exceeded", ""), "", passedOn, "out of quota"},
		{"openai", 429, codedBody("organization_usage_limit_exceeded", ""), "", passedOn, "out of quota"},
		{"openai", 401, codedBody("invalid_api_key", "Incorrect API key provided"), "", keyIsBad, "OPENAI_API_KEY"},
		{"openai", 400, codedBody("context_length_exceeded", "Lower max_completion_tokens or the messages"), "", passedOn, "too long"},
		{"openai", 400, codedBody("content_policy_violation", "Rejected"), "", passedOn, "declined"},
		{"openai", 200, `{"choices":[{"message":{"refusal":"I cannot"},"finish_reason":"stop"}]}`, "", passedOn, "declined"},
		{"openai", 200, finished("content_filter"), "", passedOn, "declined"},
		{"openai", 200, finished("length"), "", passedOn, "cut short"},
		{"openai", 404, codedBody("model_not_found", "The model does not exist"), "", passedOn, "no such model"},
		{"openai", 403, codedBody("model_not_found", "Project does not have access to the model"), "", passedOn, "no such model"},
		{"openai", 400, errorBody("invalid_request_error", "Invalid value for 'role'"), "", stopped, "malformed"},

		{"gemini", 429, geminiBody("RESOURCE_EXHAUSTED", geminiQuota, `{"violations":[{"quotaId":"RequestsPerMinute"}]},{"retryDelay":"3s"}`), "", retried, "wait 3s"},
		{"gemini", 429, geminiBody("RESOURCE_EXHAUSTED", geminiQuota, `{"retryDelay":"40000s"}`), "", passedOn, "wait 11h"},
		{"gemini", 429, geminiBody("RESOURCE_EXHAUSTED", geminiQuota, `{"violations":[{"quotaId":"RequestsPerDayPerProject"}]}`), "", passedOn, "out of quota"},
		{"gemini", 402, geminiBody("FAILED_PRECONDITION", "Prepay", ""), "", passedOn, "out of quota"},
		{"gemini", 503, geminiBody("UNAVAILABLE", "Try later", ""), "", retried, "unavailable"},
		{"gemini", 400, geminiBody("INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.", ""), "", keyIsBad, "GEMINI_API_KEY"},
		{"gemini", 400, geminiBody("INVALID_ARGUMENT", "The input exceeds the maximum number of tokens allowed", ""), "", passedOn, "too long"},
		{"gemini", 200, `{"choices":[{"finish_reason":"content_filter: PROHIBITED_CONTENT"}]}`, "", passedOn, "declined"},

		{"groq", 429, codedBody("rate_limit_exceeded", "Limit on tokens per minute. Upgrade under billing."), "Retry-After: 1", retried, "rate limited"},
		{"groq", 413, codedBody("rate_limit_exceeded", "Request too large on tokens per minute"), "", passedOn, "too long"},
		{"groq", 429, codedBody("rate_limit_exceeded", "Limit on tokens per day (TPD)"), "Retry-After: 900", passedOn, "out of quota"},
		{"groq", 503, errorBody("internal_server_error", "Busy"), "", retried, "unavailable"},
		{"groq", 498, codedBody("capacity_exceeded", "Flex tier is full"), "", retried, "unavailable"},
		{"groq", 401, codedBody("invalid_api_key", "Invalid API Key"), "", keyIsBad, "GROQ_API_KEY"},
		{"groq", 400, errorBody("invalid_request_error", "Please reduce the length of the messages"), "", passedOn, "too long"},
		{"groq", 400, `{"error":{"code":"json_validate_failed","message":"JSON does not fit the schema","failed_generation":"invalid api key, 100 per day"}}`, "", retried, "invalid output"},
		{"groq", 400, codedBody("tool_use_failed", "Failed"), "", retried, "invalid output"},

		{"cohere", 429, `{"message":"Limited to 20 API calls / minute"}`, "", retried, "rate limited"},
		{"cohere", 429, `{"message":"A Trial key is limited to 1000 API calls / month"}`, "", passedOn, "out of quota"},
		{"cohere", 402, `{"message":"Add a payment method"}`, "", passedOn, "out of quota"},
		{"cohere", 500, `{"message":"internal error"}`, "", retried, "unavailable"},
		{"cohere", 400, `{"message":"invalid api token"}`, "", keyIsBad, "COHERE_API_KEY"},
		{"cohere", 400, `{"message":"too many tokens"}`, "", passedOn, "too long"},

		{"openrouter", 429, codedBody(429, "Rate limited"), "", retried, "rate limited"},
		{"openrouter", 429, codedBody(429, "Rate limit exceeded: free-models-per-day"), "", passedOn, "out of quota"},
		{"openrouter", 408, codedBody(408, "Timed out"), "", retried, "unavailable"},
		{"openrouter", 502, codedBody(502, "Upstream is down"), "", retried, "unavailable"},
		{"openrouter", 503, codedBody(503, "No provider"), "", retried, "unavailable"},
		{"openrouter", 200, codedBody(502, "Upstream is down"), "", retried, "unavailable"},
		{"openrouter", 200, codedBody(402, "Add credits"), "", passedOn, "out of quota"},
		{"openrouter", 200, `{"error":{"message":"Something broke"}}`, "", retried, "unavailable"},
		{"openrouter", 402, codedBody(402, "Add credits"), "", passedOn, "out of quota"},
		{"openrouter", 402, codedBody(402, "Requests in flight hold your credit"), "Retry-After: 1", retried, "credit in use"},
		{"openrouter", 401, codedBody(401, "No auth credentials found"), "", keyIsBad, "OPENROUTER_API_KEY"},
		{"openrouter", 403, codedBody(403, "Your input was flagged"), "", passedOn, "declined"},
		{"openrouter", 400, codedBody(400, "This endpoint's maximum context length is 8192"), "", passedOn, "too long"},

		{"mistral", 429, `{"message":"Requests rate limit exceeded"}`, "", retried, "rate limited"},
		{"mistral", 400, `{"object":"error","message":"Service tier capacity exceeded for this model."}`, "", retried, "rate limited"},
		{"mistral", 503, `{"message":"Unavailable"}`, "", retried, "unavailable"},
		{"mistral", 402, `{"detail":"Pay"}`, "", passedOn, "out of quota"},
		{"mistral", 401, `{"detail":"Unauthorized"}`, "", keyIsBad, "MISTRAL_API_KEY"},
		{"mistral", 400, `{"message":"Prompt has 40000 tokens, too large for model with 32768"}`, "", passedOn, "too long"},
		{"mistral", 200, finished("model_length"), "", passedOn, "cut short"},
		{"mistral", 200, finished("error"), "", retried, "unavailable"},
		{"mistral", 422, `{"detail":[{"type":"missing","loc":["body","messages"],"msg":"Field required","input":"rate_limit per day"}]}`, "", stopped, "Field required"},

		{"deepseek", 429, errorBody("unknown_error", "Too fast"), "", retried, "rate limited"},
		{"deepseek", 503, errorBody("unknown_error", "Busy"), "", retried, "unavailable"},
		{"deepseek", 200, finished("insufficient_system_resource"), "", retried, "unavailable"},
		{"deepseek", 200, finished("aborted"), "", retried, "unavailable"},
		{"deepseek", 200, finished("content_filter"), "", passedOn, "declined"},
		{"deepseek", 402, errorBody("unknown_error", "Insufficient Balance"), "", passedOn, "out of quota"},
		{"deepseek", 401, errorBody("authentication_error", "Fails"), "", keyIsBad, "DEEPSEEK_API_KEY"},

		{"ollama", 503, `{"error":"server busy, maximum pending requests exceeded"}`, "", retried, "server busy"},
		{"ollama", 400, errorBody("api_error", "prompt too long"), "", passedOn, "too long"},
		{"ollama", 404, errorBody("api_error", "model not found, try pulling it first"), "", passedOn, "try pulling"},

		{"llamacpp", 503, errorBody("unavailable_error", "Loading model"), "", retried, "unavailable"},
		{"llamacpp", 401, errorBody("authentication_error", "Invalid API Key"), "", keyIsBad, "LLAMACPP_API_KEY"},
		{"llamacpp", 400, errorBody("exceed_context_size_error", "request exceeds the available context size"), "", passedOn, "too long"},

		{"vllm", 401, `{"error":"Unauthorized"}`, "", keyIsBad, "HOSTED_VLLM_API_KEY"},
		{"vllm", 400, `{"object":"error","message":"This model's maximum context length is 4096"}`, "", passedOn, "too long"},
		{"vllm", 400, `{"object":"error","message":"The prompt is longer than the maximum model length"}`, "", passedOn, "too long"},

		{"azure", 429, codedBody("429", "Rate limit is exceeded"), "Retry-After-Ms: 1500", retried, "wait 1.5s"},
		{"azure", 429, codedBody("NoCapacity", "The system is experiencing high demand"), "", retried, "rate limited"},
		{"azure", 401, codedBody("401", "Access denied"), "", keyIsBad, "AZURE_OPENAI_API_KEY"},
		{"azure", 400, codedBody("context_length_exceeded", "Too long"), "", passedOn, "too long"},
		{"azure", 400, codedBody("content_filter", "The prompt was filtered"), "", passedOn, "declined"},
		{"azure", 200, finished("content_filter"), "", passedOn, "declined"},

		// A gateway can stand in front of any of them.
		{"openai", 502, "<html>Bad Gateway</html>", "", retried, "unavailable"},
		{"openai", 403, "<html>Blocked</html>", "", passedOn, "not served"},
		{"openai", 200, "<html>Sign in</html>", "", passedOn, "check the base URL"},
		{"openai", 200, `{"choices":[]}`, "", retried, "empty reply"},
		{"openai", 200, `{"choices":[{"message":{"content":" "}}]}`, "", retried, "empty reply"},
		{"openai", 429, "", "Retry-After: 3600", passedOn, "wait 1h"},
		{"openai", 429, "", "Retry-After: 1e300", passedOn, "asked to wait"},
		{"openai", 429, "", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT", passedOn, "asked to wait"},
		{"openai", 429, "", "Retry-After: NaN", retried, "rate limited"},
	}
	covered := map[string]bool{}
	for _, tt := range tests {
		covered[tt.provider] = true
		t.Run(fmt.Sprint(tt.provider, " ", tt.status, " ", tt.reason), func(t *testing.T) {
			c, _ := withSpare(t, tt.provider, always(tt.status, tt.body, tt.header), Config{})
			reply, err := c.Complete(t.Context(), completion())
			if got := (rule{path(reply), err != nil, errors.Is(err, ports.ErrConfig)}); got != tt.want {
				t.Errorf("%s: got %+v (%v), want %+v", tt.body, got, err, tt.want)
			}
			if got := reply.Attempts[0].Failure; !strings.Contains(got, tt.reason) {
				t.Errorf("%s: failure = %q, want it to say %q", tt.body, got, tt.reason)
			}
			if err == nil && (reply.Model != "vllm/spare" || reply.Text != "{}") {
				t.Errorf("reply = %+v, want the spare's", reply)
			}
		})
	}
	for _, p := range Providers() {
		if !covered[p.Name] {
			t.Errorf("no failure of %s is tested", p.Name)
		}
	}
}

func FuzzARejectionIsOneShortLineWithoutTheKey(f *testing.F) {
	f.Add(429, "2", geminiBody("RESOURCE_EXHAUSTED", "Slow", `{"retryDelay":"3s"}`))
	f.Add(200, "1e300", codedBody(400, "bad\n"+testKey))
	f.Fuzz(func(t *testing.T, status int, wait, body string) {
		rejected := newRejection(status, http.Header{"Retry-After": {wait}}, []byte(body))
		out := outcome{failure: rejected.classify(&model{provider: Providers()[0]}, request{})}
		keys{testKey}.hideIn(&out)
		if text := out.failure.Error(); out.failure.retryAfter < 0 || len(text) > 5*maxDetail || strings.ContainsAny(text, "\n\x1b") || strings.Contains(text, testKey) {
			t.Errorf("the failure is %q, with a wait of %s", text, out.failure.retryAfter)
		}
	})
}
