package manifest

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/mod/modfile"
)

func goMod(file string, data []byte) ([]Dependency, error) {
	mod, err := modfile.ParseLax(file, data, nil)
	if err != nil {
		return nil, err
	}
	var deps []Dependency
	for _, r := range mod.Require {
		deps = append(deps, Dependency{Name: r.Mod.Path, Offset: r.Syntax.Start.Byte, Indirect: r.Indirect})
	}
	return deps, nil
}

// packageJSON reads npm's manifest and Composer's, which differ only in their keys.
func packageJSON(_ string, data []byte) ([]Dependency, error) {
	var sections map[string]json.RawMessage
	if err := json.Unmarshal(data, &sections); err != nil {
		return nil, err
	}
	var deps []Dependency
	for _, section := range []string{"dependencies", "devDependencies", "peerDependencies", "optionalDependencies", "require", "require-dev"} {
		var versions map[string]json.RawMessage
		if json.Unmarshal(sections[section], &versions) != nil {
			continue // absent, or PHP's [] for an empty object
		}
		for name := range versions {
			deps = append(deps, Dependency{
				Name: name, Offset: locate(data, `"`+section+`"`, name),
				Dev: section == "devDependencies" || section == "require-dev", Optional: section == "optionalDependencies",
			})
		}
	}
	return deps, nil
}

func vcpkg(_ string, data []byte) ([]Dependency, error) {
	var file struct{ Dependencies []any }
	err := json.Unmarshal(data, &file)
	var deps []Dependency
	for _, entry := range file.Dependencies {
		if table, ok := entry.(map[string]any); ok {
			entry = table["name"]
		}
		if name, ok := entry.(string); ok {
			deps = append(deps, Dependency{Name: name, Offset: locate(data, `"dependencies"`, name)})
		}
	}
	return deps, err
}

func maven(_ string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	err := elements(data, func(d *xml.Decoder, e xml.StartElement, offset int) error {
		switch e.Name.Local {
		case "dependencyManagement", "pluginManagement":
			return d.Skip()
		case "dependency", "plugin":
			var entry struct {
				Group    string `xml:"groupId"`
				Artifact string `xml:"artifactId"`
				Scope    string `xml:"scope"`
			}
			err := d.DecodeElement(&entry, &e)
			offset += max(0, bytes.Index(data[offset:], []byte("<artifactId>")))
			name := strings.TrimSpace(entry.Group) + ":" + strings.TrimSpace(entry.Artifact)
			deps = append(deps, Dependency{Name: name, Offset: offset, Dev: entry.Scope == "test" || e.Name.Local == "plugin"})
			return err
		}
		return nil
	})
	return deps, err
}

func msbuild(_ string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	err := elements(data, func(_ *xml.Decoder, e xml.StartElement, offset int) error {
		for _, a := range e.Attr {
			switch e.Name.Local + " " + a.Name.Local {
			case "PackageReference Include", "FrameworkReference Include", "Project Sdk":
				deps = append(deps, Dependency{Name: a.Value, Offset: offset})
			}
		}
		return nil
	})
	return deps, err
}

func elements(data []byte, visit func(d *xml.Decoder, e xml.StartElement, offset int) error) error {
	d := xml.NewDecoder(bytes.NewReader(data))
	// Names are ASCII in any encoding that a manifest declares.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		offset := int(d.InputOffset())
		token, err := d.Token()
		if e, ok := token.(xml.StartElement); ok {
			err = visit(d, e, offset)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
