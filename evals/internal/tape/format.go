package tape

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/crux/crux/ports"
)

const chatPath = "/chat/completions"

// A digest stands for a request. It covers what crux says to the model and not
// how a provider wants it framed, so a replay needs no settings.
type digest struct{ operation, instruction, input string }

func requestOf(c ports.Completion) digest {
	instruction, input := sha256.New(), sha256.New()
	instruction.Write(c.Schema)
	for _, m := range c.Messages {
		part := input
		if m.Role == "system" {
			part = instruction
		}
		fmt.Fprintf(part, "%s %q\n", m.Role, m.Content)
	}
	return digest{string(c.Operation), fmt.Sprintf("%.8x", instruction.Sum(nil)), fmt.Sprintf("%.8x", input.Sum(nil))}
}

func (d digest) String() string {
	return fmt.Sprintf("operation=%s&instruction=%s&input=%s", d.operation, d.instruction, d.input)
}

func parseDigest(body string) digest {
	form, _ := url.ParseQuery(body)
	return digest{form.Get("operation"), form.Get("instruction"), form.Get("input")}
}

func (d digest) http() *http.Request {
	return &http.Request{Method: http.MethodPost, URL: &url.URL{Path: chatPath, RawQuery: d.String()}, Body: io.NopCloser(strings.NewReader(""))}
}

func sameRequest(r *http.Request, recorded cassette.Request) bool {
	return r.URL.RawQuery == recorded.Body
}

// marshal writes go-vcr's format without the fields that are always empty here.
func marshal(value any) ([]byte, error) {
	type request struct{ Method, URL, Body string }
	type response struct {
		Code int
		Body string
	}
	type interaction struct {
		ID       int
		Request  request
		Response response
	}
	c := value.(*cassette.Cassette)
	file := struct {
		Version      int
		Interactions []interaction
	}{Version: c.Version}
	for id, i := range c.Interactions {
		file.Interactions = append(file.Interactions,
			interaction{id, request{i.Request.Method, i.Request.URL, i.Request.Body}, response{i.Response.Code, i.Response.Body}})
	}
	return yaml.Marshal(file)
}

func save(c *cassette.Cassette) error { return c.SaveWithFS(wholeFiles{cassette.NewDiskFS()}) }

// wholeFiles writes by renaming, so that an interrupted save loses nothing.
type wholeFiles struct{ cassette.FS }

func (wholeFiles) WriteFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(name+".tmp", data, 0o644); err != nil {
		return err
	}
	return os.Rename(name+".tmp", name)
}
