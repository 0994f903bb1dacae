package retrieval

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/internal/filekind"
)

// projects are the folders that hold a manifest. Each ends in a slash, but for
// the root, which is empty.
type projects struct {
	several bool
	// named are those that the request names.
	named []string
}

// findProjects also gives each file its project.
func findProjects(files []*file, request string) projects {
	folders, manuals := map[string]bool{}, map[string]bool{}
	for _, f := range files {
		if dir, _ := path.Split(f.path); strings.HasPrefix(f.name, "docusaurus.config.") || strings.HasSuffix(dir, "/.vitepress/") {
			manuals[strings.TrimSuffix(dir, ".vitepress/")] = true
		}
		// CMake has a list in every folder, and one project.
		if f.isManifest() && f.name != "cmakelists.txt" && f.name != "meson.build" {
			folders[f.manifestFolder()] = true
		}
	}
	last, project := "", ""
	for _, f := range files {
		if dir, _ := path.Split(f.path); dir != last {
			last, project = dir, dir
			for project != "" && !folders[project] {
				project, _ = path.Split(project[:len(project)-1])
			}
		}
		if f.project = project; project != "" && manuals[project] && f.kind == filekind.Code {
			f.kind = filekind.Doc // a manual's site is not the product
		}
	}
	maps.DeleteFunc(folders, func(folder string, _ bool) bool { return folder != "" && manuals[folder] })
	p := projects{several: len(folders) > 1}
	words := " " + strings.Join(scan.Parts(request), " ") + " "
	for folder := range folders {
		name := strings.Join(scan.Parts(path.Base(folder)), " ")
		if namesProject(name) && strings.Contains(words, " "+name+" ") {
			p.named = append(p.named, folder)
		}
	}
	return p
}

// namesProject reports whether a request that holds a folder's name must mean
// the folder.
func namesProject(name string) bool {
	return len(name) > 1 && !among(" app an as at be by do in is it my new no of old on or so the this to up we ", name)
}

func (f *file) isManifest() bool { return f.purpose == forDependencies && f.kind == filekind.Code }

// manifestFolder returns the folder whose code a manifest serves.
func (f *file) manifestFolder() string {
	dir, _ := path.Split(f.path)
	if parent, name := path.Split(strings.TrimSuffix(dir, "/")); name == "requirements" || name == "gradle" {
		return parent
	}
	return dir
}

// label returns Evidence.Project for f.
func (p projects) label(f *file) string {
	if !p.several {
		return ""
	}
	return cmp.Or(strings.TrimSuffix(f.project, "/"), ".")
}

func (p projects) isNamed(f *file) bool {
	return slices.ContainsFunc(p.named, func(folder string) bool { return strings.HasPrefix(f.path, folder) })
}

// prefer keeps only the hits in the projects that the request names, if they have any.
func (p projects) prefer(hits []hit) []hit {
	if !slices.ContainsFunc(hits, func(h hit) bool { return p.isNamed(h.file) && !h.hint }) {
		return hits
	}
	return slices.DeleteFunc(hits, func(h hit) bool { return !p.isNamed(h.file) })
}

// nested reports whether one project is, or lies within, the other.
func nested(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }
