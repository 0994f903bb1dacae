package downstream

import (
	"context"
	"os/exec"
	"syscall"
)

// shell passes the command line as it is, since cmd has its own quoting.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + command + `"`}
	return cmd
}
