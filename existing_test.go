package crux_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
)

// following returns a host whose rate limit's key and reply were decided if the code shows the sign.
func following(t *testing.T, sign string, files map[string]string) host {
	t.Helper()
	manifest, err := os.ReadFile("testdata/pack/pack.toml")
	check(t, err)
	topic, err := os.ReadFile("testdata/pack/ratelimit.toml")
	check(t, err)
	follows := "\nfollows = [\"" + sign + "\"]\n"
	const third = `option = [` + "\n" + `  { id = "all", label = "everyone", consequence = "One allowance" },` + "\n" + `  { id = "ip"`
	edited := strings.NewReplacer(`option = [`+"\n"+`  { id = "ip"`, third,
		`"ratelimit.key"`+"\n", `"ratelimit.key"`+follows, `"ratelimit.reply"`+"\n", `"ratelimit.reply"`+follows)
	pack, err := packs.Load(fstest.MapFS{"pack.toml": {Data: manifest}, "ratelimit.toml": {Data: []byte(edited.Replace(string(topic)))}})
	check(t, err)
	return newHost(t, crux.Options{Packs: []crux.Pack{pack}}, files)
}

func TestWhatAnExistingFeatureDecidedIsNotAsked(t *testing.T) {
	h := following(t, "ratelimit.store", app())
	st := h.start(rateLimit)
	wantText(t, rendered(t, st), `- Limit counts against: your call; suggested: as the code has it (see "Counters live in") [delegated]`,
		"If it applies. Allowance")
	wantNoText(t, rendered(t, st), "Costly if wrong", "Over the limit")
	if drops := st.Session.Dropped; len(drops) != 1 || drops[0].ID != "ratelimit.reply" || !strings.Contains(drops[0].Reason, "Redis") {
		t.Errorf("dropped %+v", drops)
	}
	wantStanding(t, h.revise(st, pick("ratelimit.key", "ip")), "ratelimit.key", domain.Respondent)
}

func TestAFeatureThatIsAbsentOrOnlyDeclaredDecidesNothing(t *testing.T) {
	for _, files := range []map[string]string{{"app.py": "print(1)\n"}, {"requirements.txt": "redis\n", "app.py": "# import redis\n"}} {
		st := following(t, "ratelimit.store", files).start(rateLimit)
		wantAsked(t, st, "ratelimit.key")
		wantStanding(t, st, "ratelimit.reply", domain.Default)
		if st.Session.Decision("ratelimit.rate").Tentative {
			t.Error("the allowance is tentative")
		}
	}
}

func TestThePersonAndTheTeamComeBeforeAnExistingFeature(t *testing.T) {
	h := following(t, "ratelimit.store", app())
	st := h.start("rate limit the API per IP, answering 429")
	wantStanding(t, st, "ratelimit.key", domain.Respondent)
	wantStanding(t, st, "ratelimit.reply", domain.Respondent)
	wantAsked(t, h.start("rate limit the API, but not per IP"), "ratelimit.key")

	h.write(decisionsFile, teamFile("id = \"ratelimit.key\"\noptions = [\"ip\"]", "id = \"ratelimit.reply\"\noptions = [\"queue\"]"))
	wantText(t, rendered(t, h.start(rateLimit)), "each IP address, decided on", "wait in a queue, decided on")
}

func TestASignCanAskForWhatWasFound(t *testing.T) {
	wantAsked(t, following(t, "ratelimit.store=memcached", app()).start(rateLimit), "ratelimit.key")
	wantAsked(t, following(t, "ratelimit.store = memcached | REDIS", app()).start(rateLimit))
}
