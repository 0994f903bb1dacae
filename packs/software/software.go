// Package software is the pack that crux ships: what requests to a coding
// agent leave undecided. Each topic is one TOML file in this folder.
package software

import (
	"embed"
	"sync"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
)

//go:embed *.toml
var files embed.FS

// The tables are embedded apart from the files, so that start-up need not copy them.
//
//go:generate go run ../../internal/likeness/learn .
var (
	//go:embed weights.txt
	weights string
	//go:embed relevance.txt
	relevance string
)

var load = sync.OnceValue(func() domain.Pack {
	pack, err := packs.LoadEmbedded(files)
	if err != nil {
		panic("the embedded software pack is broken, which its tests would show: " + err.Error())
	}
	pack.Weights, pack.Relevance = weights, relevance
	return pack
})

// Pack returns the software pack. Callers share it, and must not change it.
func Pack() domain.Pack { return load() }
