package saturation

import "fmt"

// The rule, which was fixed before anything was measured.
const (
	newPercent     = 15
	ceremonyKStar  = 1
	ceremonyFiring = 0.05
	keepKStar      = 2
	keepFiring     = 0.20
	leastAgreement = 0.5
)

// The verdicts.
const (
	Delete     = "delete the edges"
	Keep       = "keep the edges"
	PrunesOnly = "keep only prunes"
	NoVerdict  = "no verdict"
)

// A Report is the experiment's result.
type Report struct {
	Model  string `json:"model"`
	Passes int    `json:"passes"`
	Cases  []Case `json:"cases"`
	// KStar and Agreement are means over cases, and Firing a share of decisions.
	KStar     float64  `json:"mean_k_star"`
	Firing    float64  `json:"firing"`
	Agreement *float64 `json:"agreement"`
	Verdict   string   `json:"verdict"`
	Reason    string   `json:"reason"`
}

// kStar is the last pass after which at least 15% of the decisions so far came
// from that pass. It is 1 if the first pass found all that there was.
func kStar(added []int) int {
	k, total := 1, 0
	for i, n := range added {
		if total += n; n > 0 && n*100 >= total*newPercent {
			k = i + 1
		}
	}
	return k
}

func newReport(model string, passes int, cases []Case) Report {
	r := Report{Model: model, Passes: passes, Cases: cases}
	var measured, passSum, decisions, fired, sampled, identical int
	var agreed float64
	for _, c := range cases {
		if c.Error != "" {
			continue
		}
		measured, passSum = measured+1, passSum+c.KStar
		decisions, fired = decisions+c.Decisions, fired+c.Fired
		if c.Agreement != nil {
			sampled, agreed = sampled+1, agreed+*c.Agreement
		}
		if c.Identical {
			identical++
		}
	}
	r.KStar, r.Firing = float64(passSum)/float64(max(measured, 1)), float64(fired)/float64(max(decisions, 1))
	if sampled > 0 {
		r.Agreement = new(agreed / float64(sampled))
	}
	switch {
	case measured < len(cases):
		r.Verdict, r.Reason = NoVerdict, fmt.Sprintf("%d of %d cases could not be measured", len(cases)-measured, len(cases))
	case sampled == 0:
		r.Verdict, r.Reason = NoVerdict, "the model raised no decision of its own, so its noise is unknown"
	case identical == sampled:
		r.Verdict, r.Reason = NoVerdict, "every sample repeated the first letter for letter, as from a cache, so the noise is unknown"
	default:
		r.Verdict, r.Reason = judge(r.KStar, r.Firing, *r.Agreement)
	}
	return r
}

func judge(k, firing, agreement float64) (verdict, reason string) {
	reason = fmt.Sprintf("mean k* is %.2f and edges fired on %.1f%% of decisions", k, firing*100)
	switch {
	case agreement < leastAgreement:
		return NoVerdict, fmt.Sprintf("samples of the first pass agree only %.2f with each other, under %.1f, so what a later pass adds may be noise", agreement, leastAgreement)
	case k >= keepKStar || firing > keepFiring:
		return Keep, reason
	case k <= ceremonyKStar && firing < ceremonyFiring:
		return Delete, reason
	}
	return PrunesOnly, reason
}
