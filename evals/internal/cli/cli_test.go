package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/downstream"
	"github.com/crux/crux/evals/internal/optimise"
	"github.com/crux/crux/evals/internal/saturation"
	"github.com/crux/crux/ports"
)

func TestRecordedRunReplaysWithNoServerOrEnvironment(t *testing.T) {
	b := newBench(t)
	args := []string{"run", "--json", "--model", "OpenAI/scripted", "--judge-model", "openai/judge"}
	if _, notes := b.run(exitFailed, args...); !strings.Contains(notes, "one.yaml is missing") || b.calls.Load() > 0 {
		t.Fatalf("with no cassette, after %d calls: %s", b.calls.Load(), notes)
	}
	b.env["CRUX_RECORD"] = "1"
	b.run(exitFailed, append(args, "--max-calls", "4")...)
	if got := b.calls.Load(); got != 4 {
		t.Fatalf("made %d calls under a cap of 4", got)
	}
	recorded, _ := b.run(0, args...)
	b.goOffline()
	replayed, _ := b.run(0, args...)
	if replayed != recorded {
		t.Errorf("replayed\n%s\nrecorded\n%s", replayed, recorded)
	}

	run := decode[backend.Run](t, replayed)
	c := run.Cases[0]
	if len(c.Questions) != 2 || !strings.Contains(c.Prompt, "Teal, please") || strings.Contains(c.Prompt, "Never asked") {
		t.Errorf("the second round was not played from the script: %q\n%s", c.Questions, c.Prompt)
	}
	if s := run.Total.Scores; s[backend.Recall] != 0.5 || s[backend.WithinBudget] != 0 || s[backend.Judge] != 0.5 || run.Total.Cases != 3 {
		t.Errorf("totals = %+v", run.Total)
	}

	b.writeCase("two", "frobnicate another")
	if _, notes := b.run(exitFailed, args...); !strings.Contains(notes, "two.yaml is stale for expand") || strings.Contains(notes, "one.yaml") {
		t.Errorf("a changed request gave: %s", notes)
	}
}

func TestJudgeNeverGates(t *testing.T) {
	out, notes := newBench(t).run(0, "run", "--json", "--judge-model", "openai/judge")
	if _, judged := decode[backend.Run](t, out).Total.Scores[backend.Judge]; judged || !strings.Contains(notes, "3 of 3 cases were not judged") {
		t.Errorf("judged = %t; notes: %s", judged, notes)
	}
}

func TestUnusableRepliesAreOwnedUpTo(t *testing.T) {
	b := newBench(t)
	b.writeCase("two", "babble")
	_, notes := b.run(0, "run", "--record", "--model", "openai/scripted", "--judge-model", "openai/judge")
	if !strings.Contains(notes, "1 of 3 cases had the built-in reasoner stand in") || !strings.Contains(notes, "1 of 3 cases were not judged") {
		t.Errorf("notes: %s", notes)
	}
}

func TestBaselineAndMinimumsSetTheExitCode(t *testing.T) {
	b := newBench(t)
	saved, _ := b.run(0, "run", "--json", "--record", "--model", "openai/scripted", "--case", "t*")
	baseline := b.write("baseline.json", "\ufeff"+saved)
	b.run(0, "run", "--model", "openai/scripted", "--case", "two", "--baseline", baseline, "--min", "recall=0.5")
	b.run(exitWorse, "run", "--min", "recall=0.1")
	out, _ := b.run(exitWorse, "run", "--baseline", baseline, "--failed")
	for part, want := range map[string]bool{"regression: two: recall fell from 0.50 to 0.00": true, "recall: missed colour": true, "all (2)": true, "\none ": false} {
		if strings.Contains(out, part) != want {
			t.Errorf("holds %q = %t:\n%s", part, !want, out)
		}
	}
}

func TestWrongUsageNamesTheWayOut(t *testing.T) {
	b := newBench(t)
	b.goOffline()
	for args, want := range map[string]string{
		"run --model gpt":                        "provider/model",
		"run --case nine":                        `"nine"`,
		"run --jobs 0":                           "--jobs",
		"run --min judge=0.5":                    "recall",
		"run --min recall=NaN":                   "0 to 1",
		"run --backend paper":                    "stdout",
		"run --baseline " + b.write("x", "{}"):   "none of these cases",
		"run --record":                           "--model",
		"run --record --model anthropic/m":       "ANTHROPIC_API_KEY",
		"run --three-questions":                  "--model",
		"saturation":                             "--model",
		"downstream":                             "--agent-command",
		"optimise --model openai/m --budget 5":   "at least 6",
		"saturation --model openai/m --passes 1": "2 to 8",
	} {
		if out, notes := b.run(exitUsage, strings.Fields(args)...); !strings.Contains(notes, want) || out != "" {
			t.Errorf("%s: %s%s, want %q", args, out, notes, want)
		}
	}
}

func TestModelsListsWhatIsRecorded(t *testing.T) {
	b := newBench(t)
	b.run(0, "models", "--record", "--model", "openai/scripted", "--sample", "2")
	b.goOffline()
	out, _ := b.run(0, "models", "--json")
	rows := decode[struct{ Models []modelRow }](t, out).Models
	if len(rows) != 3 || rows[0].Cases != 3 || rows[1].Cases != 2 || rows[2].Subject != "openai/scripted (three questions)" ||
		rows[2].Questions != 3 || rows[2].Scores[backend.Recall] != 0.25 {
		t.Errorf("rows = %+v", rows)
	}
	if out, _ = b.run(0, "models", "--json", "--common"); decode[struct{ Models []modelRow }](t, out).Models[0].Cases != 2 {
		t.Errorf("--common left the rows on different cases: %s", out)
	}
}

func TestSaturationCountsPassesEdgesAndNoise(t *testing.T) {
	b := newBench(t)
	args := []string{"saturation", "--json", "--model", "openai/scripted"}
	b.run(0, append(args, "--record")...)
	b.goOffline()
	out, _ := b.run(0, args...)
	if r := decode[saturation.Report](t, out); r.KStar != 2 || r.Firing != 1.0/3 || *r.Agreement != 1 || r.Verdict != saturation.Keep {
		t.Errorf("report: %s", out)
	}
}

func TestDownstreamGradesBothAttempts(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the scripted agent needs sh")
	}
	out, _ := newBench(t).run(0, "downstream", "--json", "--record", "--model", "openai/scripted", "--judge-model", "openai/judge",
		"--agent-command", "if grep -q Colour; then echo painted > widget.txt; else echo plain > widget.txt; fi")
	if r := decode[downstream.Report](t, out); r.Raw != 0.5 || r.Compiled != 1 || r.Leads != 3 || r.Trails != 0 {
		t.Errorf("report: %s", out)
	}
}

func TestOptimiseWritesTheWinnerAndReplays(t *testing.T) {
	b := newBench(t)
	file := filepath.Join(b.dir, "results", "optimise.json")
	args := []string{"optimise", "--json", "--model", "openai/scripted", "--budget", "6", "--out", file}
	b.run(0, append(args, "--record")...)
	b.goOffline()
	out, _ := b.run(0, args...)
	r := decode[optimise.Result](t, out)
	original := llm.Instruction(ports.OpExpand)
	want := "Think of sizes." + original[strings.LastIndex(original, "\n"):]
	if r.Winner != 1 || r.WinnerHeld <= r.SeedHeld || r.Candidates[1].Instruction != want {
		t.Errorf("result: %s", out)
	}
	if written, err := os.ReadFile(file); err != nil || string(written) != out {
		t.Errorf("the file holds %s, %v", written, err)
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}
