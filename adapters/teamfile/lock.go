package teamfile

import (
	"errors"
	"io"
	"os"
	"time"
)

const lockWait = 10 * time.Second

var errBusy = errors.New("another process is writing it; let that finish and try again")

// lock waits for the right to write in folder. The system takes it back from a
// process that dies, and nothing is left in the repository either way.
func lock(folder *os.Root) (io.Closer, error) {
	deadline := time.Now().Add(lockWait)
	for {
		held, err := tryLock(folder)
		if !errors.Is(err, errBusy) || time.Now().After(deadline) {
			return held, err
		}
		time.Sleep(2 * time.Millisecond)
	}
}
