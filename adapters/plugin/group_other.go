//go:build !unix

package plugin

import "os/exec"

// Without process groups only the program itself is ended. Its children can
// delay the reply by drainWait at most.

func startGroup(*exec.Cmd) {}

func endGroup(*exec.Cmd) {}
