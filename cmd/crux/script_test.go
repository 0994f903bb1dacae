package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// Each script in testdata/script runs the command, with two additions:
//
//	exits STATUS CMD...   runs a command and requires that exit status
//	session               sets $S to the session named in the last output
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			here, err := os.Getwd()
			env.Setenv("CRUX_STATE_DIR", filepath.Join(env.WorkDir, ".state"))
			env.Setenv("PACK", filepath.Join(here, "testdata", "pack"))
			env.Setenv("EXAMPLE", filepath.Join(here, "..", "..", "examples", "tiny_fastapi"))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "session": captureSession},
	})
}

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"crux": main}) }

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		failed, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = failed.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func captureSession(ts *testscript.TestScript, _ bool, _ []string) {
	found := regexp.MustCompile(`session(?:": "| )([a-z0-9]{12})\b`).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
	if found == nil {
		ts.Fatalf("the output names no session")
	}
	ts.Setenv("S", found[1])
}
