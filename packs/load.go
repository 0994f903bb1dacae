// Package packs reads a pack from its TOML files. docs/packs.md has the format.
package packs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	quick "github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/workers"
)

const (
	format        = 1
	manifest      = "pack.toml"
	weightsFile   = "weights.txt"
	relevanceFile = "relevance.txt"
	// A learnt table is far larger than a file that a person writes.
	maxFileMiB, maxTableMiB = 1, 16
	// maxReaders share the files, since reading the topics is most of start-up.
	maxReaders = 4
)

// Load reads and validates the pack at the top of fsys. Its error lists every
// fault, each with its file.
func Load(fsys fs.FS) (domain.Pack, error) {
	pack, err := read(fsys, "", decode, func(_ string, data []byte) (domain.Topic, error) {
		var file topicFile
		err := decode(data, &file)
		body := file.body()
		return file.topic(func() domain.TopicBody { return body }), err
	})
	if err == nil {
		err = validate(pack)
	}
	return pack, err
}

// LoadEmbedded reads only each topic's triggers, and the rest when a request
// needs it, which keeps start-up short. It validates nothing: use it for a pack
// that is built into the program and that a test passes to Load.
func LoadEmbedded(fsys fs.FS) (domain.Pack, error) {
	return read(fsys, "\n[", quick.Unmarshal, func(name string, top []byte) (domain.Topic, error) {
		// This parser is several times quicker, and the other reports faults better.
		var head topicHead
		err := quick.Unmarshal(bytes.TrimSpace(top), &head)
		return head.topic(sync.OnceValue(func() domain.TopicBody {
			var file topicFile
			if data, err := new(buffers).readFile(fsys, name, ""); err != nil || quick.Unmarshal(data, &file) != nil {
				return domain.TopicBody{}
			}
			return file.body()
		})), err
	})
}

// read gives readTopic a file's text, up to any stop, that is valid only during the call.
func read(fsys fs.FS, stop string, parse parser, readTopic func(name string, data []byte) (domain.Topic, error)) (domain.Pack, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return domain.Pack{}, fmt.Errorf("a pack is a folder that holds %s: %w", manifest, err)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return path.Ext(name) != ".toml" && !isTable(name) || strings.HasPrefix(name, ".")
	})
	seen := map[string]string{}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if twin, taken := seen[name]; taken {
			return domain.Pack{}, fmt.Errorf("%s and %s differ only in letter case; keep one", twin, entry.Name())
		}
		seen[name] = entry.Name()
	}
	var head packFile
	var weights, relevance string
	topics, faults := make([]domain.Topic, len(entries)), make([]error, len(entries))
	workers.Each(context.Background(), len(entries), maxReaders, func(shared *buffers, i int) {
		name, until := strings.ToLower(entries[i].Name()), stop
		if name == manifest || isTable(name) {
			until = ""
		}
		data, err := shared.readFile(fsys, entries[i].Name(), until)
		switch {
		case err != nil:
		case name == weightsFile:
			weights = string(data)
		case name == relevanceFile:
			relevance = string(data)
		case name == manifest:
			err = decodeManifest(parse, data, &head)
		default:
			if topics[i], err = readTopic(entries[i].Name(), data); err == nil && topics[i].ID+".toml" != name {
				err = fmt.Errorf("id is %q; a topic's id is its file's name", topics[i].ID)
			}
		}
		if err != nil {
			faults[i] = fmt.Errorf("%s: %w", entries[i].Name(), err)
		}
	})
	switch at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), manifest) }); {
	case at < 0:
		faults = append(faults, fmt.Errorf("there is no %s; add one with format = %d and a name", manifest, format))
	case head.Format > format:
		return domain.Pack{}, faults[at]
	}
	topics = slices.DeleteFunc(topics, func(topic domain.Topic) bool { return topic.Body == nil })
	pack := domain.Pack{Name: head.Name, Description: head.Description, Words: head.Words, Topics: topics, Weights: weights, Relevance: relevance}
	return pack, errors.Join(faults...)
}

func isTable(name string) bool {
	return strings.EqualFold(name, weightsFile) || strings.EqualFold(name, relevanceFile)
}

// buffers are reused from file to file, which spares start-up a garbage collection.
type buffers struct {
	raw  bytes.Buffer
	text []byte
}

func (b *buffers) readFile(fsys fs.FS, name, stop string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	var limit int64 = maxFileMiB
	if isTable(name) {
		limit = maxTableMiB
	}
	if !info.Mode().IsRegular() || info.Size() > limit<<20 {
		return nil, fmt.Errorf("not a regular file of at most %d MiB", limit)
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	b.raw.Reset()
	const chunk = 2048
	var raw []byte
	for stopped, read := false, int64(1); err == nil && read > 0 && !stopped; {
		read, err = b.raw.ReadFrom(io.LimitReader(f, chunk))
		if raw = b.raw.Bytes(); stop != "" {
			raw, _, stopped = bytes.Cut(raw, []byte(stop))
		}
	}
	if err = errors.Join(err, f.Close()); err == nil {
		b.text, _, err = transform.Append(unicode.BOMOverride(transform.Nop), b.text[:0], raw)
	}
	return b.text, err
}

type parser func(data []byte, into any) error

func decodeManifest(parse parser, data []byte, head *packFile) error {
	err := parse(data, head)
	switch {
	case head.Format > format:
		return fmt.Errorf("format %d needs a newer crux; this one reads up to %d", head.Format, format)
	case err == nil && (head.Format < 1 || head.Name == ""):
		return fmt.Errorf("it needs format = %d and a name", format)
	}
	return err
}

func decode(data []byte, into any) error {
	meta, err := toml.Decode(string(data), into)
	if err != nil {
		return err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("unknown key %s; docs/packs.md lists the keys", unknown[0])
	}
	return nil
}
