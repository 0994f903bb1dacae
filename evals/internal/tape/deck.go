// Package tape records a model's HTTP replies in go-vcr cassettes, and plays
// them back through crux's own client.
//
// A cassette holds a digest of each request in place of its text, and of each
// reply only the message and the usage. So it is small, and has no address,
// header, key or timing.
package tape

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/crux/crux/adapters/llm/client"
)

// A Deck is a folder of cassettes, laid out as PROVIDER/MODEL/SUITE/CASE.yaml.
type Deck struct {
	Dir string
	// Live says how to reach the models that are being recorded. Only what a
	// cassette lacks is asked of them.
	Live map[string]client.Config
	// MaxCalls caps the calls that go to a model. Zero means no cap.
	MaxCalls int

	calls atomic.Int64
}

// Calls counts the calls that have gone to a model.
func (d *Deck) Calls() int { return int(d.calls.Load()) }

func (d *Deck) spend() error {
	for {
		made := d.calls.Load()
		if d.MaxCalls > 0 && made >= int64(d.MaxCalls) {
			return fmt.Errorf("the cap of %d model calls is reached; run again to go on from here", d.MaxCalls)
		}
		if d.calls.CompareAndSwap(made, made+1) {
			return nil
		}
	}
}

// Folder returns a model's name as one safe part of a path.
func Folder(name string) string { return url.QueryEscape(name) }

func (d *Deck) name(model, suite, id string) string {
	provider, modelID, _ := strings.Cut(model, "/")
	return filepath.Join(d.Dir, provider, Folder(modelID), filepath.FromSlash(suite), id)
}

// Has reports whether a cassette exists.
func (d *Deck) Has(model, suite, id string) bool {
	_, err := os.Stat(d.name(model, suite, id) + ".yaml")
	return err == nil
}

// Models lists the models that have a folder.
func (d *Deck) Models() []string {
	var models []string
	for _, p := range client.Providers() {
		entries, _ := os.ReadDir(filepath.Join(d.Dir, p.Name))
		for _, entry := range entries {
			if id, err := url.QueryUnescape(entry.Name()); err == nil && entry.IsDir() {
				models = append(models, p.Name+"/"+id)
			}
		}
	}
	return models
}

// Open returns the tape of one case. A missing cassette is an error only once a
// call needs it.
func (d *Deck) Open(model, suite, id string) (*Tape, error) {
	provider, _, err := client.ParseModel(model)
	if err != nil {
		return nil, fmt.Errorf("model: %w", err)
	}
	t := &Tape{deck: d}
	name := d.name(model, suite, id)
	if t.cassette, err = cassette.Load(name); errors.Is(err, fs.ErrNotExist) {
		t.cassette = cassette.New(name)
	} else if err != nil {
		return nil, fmt.Errorf("cassette %s.yaml is damaged: %w; delete it and record it again", name, err)
	}
	t.cassette.Matcher, t.cassette.MarshalFunc = sameRequest, marshal

	// The player's transport has no network, so the address is never dialled.
	t.player, err = client.New(client.Config{
		Model: model, Retries: -1, Transport: playback{},
		Endpoints: map[string]client.Endpoint{provider.Name: {BaseURL: "http://cassette.invalid"}},
	})
	cfg, recording := d.Live[model]
	if err != nil || !recording {
		return t, err
	}
	endpoint := cfg.Endpoints[provider.Name]
	t.key = endpoint.Key
	if address, err := url.Parse(cmp.Or(endpoint.BaseURL, provider.BaseURL)); err == nil {
		t.host = address.Host
	}
	cfg.Transport = capture{cfg.Transport}
	t.live, err = client.New(cfg)
	return t, err
}
