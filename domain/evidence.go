package domain

import "fmt"

// A Brief tells a Retriever what to look for on behalf of one decision.
type Brief struct {
	// ID is the decision's id. Evidence names it in its Brief field.
	ID       string   `json:"id"`
	Question string   `json:"question"`
	Options  []Option `json:"options,omitempty"`
	// Terms are words, phrases, identifiers and paths worth searching for.
	Terms []string `json:"terms,omitempty"`
	// Probes describe the evidence exactly. A Retriever may ignore them.
	Probes []Probe `json:"probes,omitempty"`
}

// The values of Probe.Find.
const (
	// FindRelated asks for the code that the brief's terms are about.
	FindRelated = "related"
	// FindFields asks what the models that the request names store.
	FindFields = "fields"
	// FindModels asks for the main models, if the request names none.
	FindModels = "models"
	// FindAccounts asks for the model of those who sign in.
	FindAccounts = "accounts"
	// FindReferences asks which models point at the one that the request names.
	FindReferences = "references"
	// FindSettings asks for the settings and constants that bear on the request.
	FindSettings = "settings"
	// FindBackground asks for the jobs, commands and listeners that touch its subject.
	FindBackground = "background"
	// FindRules asks for rules in instruction files that bear on the terms.
	FindRules = "rules"
)

// A Probe describes evidence. Exactly one of Uses, Dependency, Import, Config,
// File, Words and Find is set.
type Probe struct {
	// Uses is a role, such as "mail" or "database". Any technology that the
	// project is seen to use in that role is a hit.
	Uses string `json:"uses,omitempty"`
	// Dependency lists names of direct dependencies; "*" matches any text.
	Dependency []string `json:"dependency,omitempty"`
	// Import lists modules that source code imports, or their parents.
	Import []string `json:"import,omitempty"`
	// Config lists configuration keys, in any letter case; "*" matches any text.
	Config []string `json:"config,omitempty"`
	// File lists globs. One without a slash matches a file's name at any depth.
	File []string `json:"file,omitempty"`
	// Words lists text to find in code, in any letter case, beginning and
	// ending where a word or a part of an identifier does.
	Words []string `json:"words,omitempty"`
	// Find is FindRelated or one of its kin.
	Find string `json:"find,omitempty"`

	// Pattern is a regular expression that the hit's line must also match. For
	// Config it is matched against the value, and for Uses against the
	// technology's name. For File it picks the line to cite.
	Pattern string `json:"pattern,omitempty"`
	// In limits hits to paths that match one of these globs.
	In []string `json:"in,omitempty"`
	// Near limits hits to files that the request's own terms are about.
	Near bool `json:"near,omitempty"`

	// Otherwise marks a probe that counts only if those before it found nothing.
	Otherwise bool `json:"otherwise,omitempty"`
	// Fresh leaves out what an earlier brief of the batch has shown.
	Fresh bool `json:"fresh,omitempty"`

	// Shows says what a hit means. $1 stands for Pattern's first group. It
	// defaults to the technology, dependency, setting or word that was found.
	Shows string `json:"shows,omitempty"`
	// Option is the option that a hit supports.
	Option string `json:"option,omitempty"`
	// Hint marks a probe whose hits inform the decision and never settle it.
	Hint bool `json:"hint,omitempty"`
}

// Evidence is one line of the repository that bears on a brief.
type Evidence struct {
	Brief string `json:"brief,omitempty"`
	// Path is relative to the root, with forward slashes. Line counts from 1.
	Path string `json:"path"`
	Line int    `json:"line"`
	// Quote is text from that line, and Context a few lines around it.
	Quote   string `json:"quote"`
	Context string `json:"context,omitempty"`

	// Option is the option that the line supports, if any.
	Option string `json:"option,omitempty"`
	// Shows says in a few words what the line means, such as "Redis".
	Shows string `json:"shows,omitempty"`
	// Hint marks evidence too weak to settle anything, such as a dependency
	// that nothing imports.
	Hint bool `json:"hint,omitempty"`
	// When qualifies evidence that holds only sometimes: "by default",
	// "in production", "optionally".
	When string `json:"when,omitempty"`
	// Project is the folder of the nearest manifest, where a root holds several.
	Project string `json:"project,omitempty"`
	// Unverified is set by crux when it had no root to check the line against.
	Unverified bool `json:"unverified,omitempty"`
}

// Place returns "path:line".
func (e Evidence) Place() string { return fmt.Sprintf("%s:%d", e.Path, e.Line) }

// A Finding is what the evidence says of a decision, once crux has checked it.
type Finding struct {
	// Settles is set when the evidence closes the decision, one way only.
	Settles bool `json:"settles,omitempty"`
	// Options are those that the evidence supports.
	Options []string `json:"options,omitempty"`
	// Value says what was found, or that nothing was.
	Value     string     `json:"value"`
	Citations []Evidence `json:"citations,omitempty"`
}

// A Search says how much a Retriever looked at, and what it left out.
type Search struct {
	Files int `json:"files"`
	// Skipped counts files by the reason, such as "over 1 MiB".
	Skipped map[string]int `json:"skipped,omitempty"`
	// Notes report caps that were reached and anything else left undone.
	Notes []string `json:"notes,omitempty"`
}
