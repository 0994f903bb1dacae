package porttest

import "github.com/crux/crux/domain"

// The samples are functions, so that an implementation that changes one cannot
// spoil the next check.

const (
	sampleRequest = "add rate limiting to the API. Health checks must never be limited."
	sampleTopic   = "ratelimit"
)

func samplePack() domain.Pack {
	return domain.Pack{Name: "software", Description: "Changes to software", Topics: []domain.Topic{{
		ID: sampleTopic, Title: "Rate limiting", Triggers: []string{"add rate limiting"},
		Body: func() domain.TopicBody {
			return domain.TopicBody{Decisions: []domain.DecisionType{{Spec: keyDecision().Spec}, {Spec: storeDecision().Spec}}}
		},
	}}}
}

func keyOptions() []string { return []string{"api_key", "ip"} }

func keyDecision() domain.Decision {
	return domain.Decision{Origin: domain.FromPack, Spec: domain.Spec{
		ID: "ratelimit.key", Title: "Limit counts against", Kind: domain.Choice, Cost: domain.High, Reversibility: domain.Hard,
		Header: "Limit key", Question: "What should the limit count against?", Why: "Clients come to rely on it.",
		Recommend: "api_key",
		Options: []domain.Option{
			{ID: "api_key", Label: "Each API key", Consequence: "Callers need a key."},
			{ID: "ip", Label: "Each IP address", Consequence: "An office shares one limit."},
		},
	}}
}

func storeDecision() domain.Decision {
	return domain.Decision{
		Origin: domain.FromPack, Searched: true,
		Spec: domain.Spec{
			ID: "ratelimit.store", Title: "Counters live in", Kind: domain.Fact, Cost: domain.Medium, Reversibility: domain.Easy,
			Question: "Which shared store does the project have?", Terms: []string{"redis"},
			Options: []domain.Option{{ID: "redis", Label: "Redis"}, {ID: "memory", Label: "Each process's memory"}},
		},
		Evidence: []domain.Evidence{{
			Brief: "ratelimit.store", Path: "app/cache.py", Line: 3, Quote: "import redis", Option: "redis", Shows: "Redis",
		}},
	}
}

func sampleQuestions() []domain.Question {
	offer := func(ids ...string) []domain.Offer {
		var offers []domain.Offer
		for i, id := range ids {
			offers = append(offers, domain.Offer{ID: id, Label: "By " + id, Consequence: "It goes by " + id + ".", Recommended: i == 0})
		}
		return offers
	}
	const why = "Clients come to rely on it."
	return []domain.Question{
		{ID: "ratelimit.key", Header: "Limit key", Text: "What should the limit count against?", Why: why, Options: offer(keyOptions()...)},
		{ID: "ratelimit.alerts", Header: "Alerts", Text: "How do clients learn of it?", Why: why, Multi: true, Options: offer("email", "header", "webhook")},
		{ID: "ratelimit.window", Header: "Window", Text: "When does the count reset?", Why: why, Options: offer("minute", "hour")},
	}
}
