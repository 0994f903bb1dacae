// Package packs reads a pack from its TOML files. docs/packs.md has the format.
package packs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	quick "github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/crux/crux/domain"
)

const (
	format       = 1
	manifest     = "pack.toml"
	weightsFile  = "weights.txt"
	maxFileBytes = 8 << 20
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
	var head packFile
	var topics []domain.Topic
	var faults []error
	var shared buffers
	found, weights := false, ""
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if path.Ext(name) != ".toml" && name != weightsFile || strings.HasPrefix(name, ".") {
			continue
		}
		until := stop
		if name == manifest || name == weightsFile {
			until = ""
		}
		data, err := shared.readFile(fsys, entry.Name(), until)
		switch {
		case err != nil:
		case name == weightsFile:
			weights = string(data)
		case name == manifest:
			found, err = true, decodeManifest(parse, data, &head)
			if head.Format > format {
				return domain.Pack{}, fmt.Errorf("%s: %w", manifest, err)
			}
		default:
			var topic domain.Topic
			if topic, err = readTopic(entry.Name(), data); err == nil && topic.ID+".toml" != name {
				err = fmt.Errorf("id is %q; a topic's id is its file's name", topic.ID)
			}
			topics = append(topics, topic)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", entry.Name(), err))
		}
	}
	if !found {
		faults = append(faults, fmt.Errorf("there is no %s; add one with format = %d and a name", manifest, format))
	}
	return domain.Pack{Name: head.Name, Description: head.Description, Words: head.Words, Topics: topics, Weights: weights}, errors.Join(faults...)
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
	if !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, errors.New("not a regular file of at most 8 MiB")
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
