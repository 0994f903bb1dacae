package events

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSubjectEndsWithTheStatus(t *testing.T) {
	require.Equal(t, "parcels.scanned.delivered", subjectFor("delivered"))
}
