package setting

import (
	"slices"
	"strings"
)

// A branch is an arm of an if in a settings program.
type branch struct {
	indent int
	stage  Stage
	// otherwise is the stage of the else that may follow.
	otherwise Stage
}

// branches are the arms that a line stands in, the outermost first.
type branches []branch

// enter moves to a line, given the settings before it.
func (b branches) enter(line string, indent int, before []Setting) branches {
	if line == "{" {
		return b
	}
	var closed branch
	for len(b) > 0 && b[len(b)-1].indent >= indent {
		closed, b = b[len(b)-1], b[:len(b)-1]
	}
	keyword, condition, _ := strings.Cut(strings.Replace(strings.TrimLeft(line, "} "), "else if", "elif", 1), " ")
	switch strings.TrimSuffix(keyword, ":") {
	case "if":
		return append(b, judge(branch{indent: indent}, condition, before))
	case "elif", "elsif", "elseif":
		return append(b, judge(branch{indent: indent, otherwise: closed.otherwise}, condition, before))
	case "else":
		return append(b, branch{indent: indent, stage: closed.otherwise})
	}
	return b
}

// judge takes an arm for an option, unless its condition names a stage or holds by default.
func judge(arm branch, condition string, before []Setting) branch {
	if strings.Contains(condition, "!") || strings.Contains(" "+condition, " not ") || strings.Contains(condition, "None") {
		return arm // it could go either way
	}
	arm.stage = Profile
	for word := range strings.FieldsFuncSeq(strings.ToLower(condition), func(r rune) bool { return r < 'a' || r > 'z' }) {
		arm.stage = stageOfWord(word, arm.stage)
	}
	tested, wanted, compares := strings.Cut(condition, "==")
	wanted = unquote(strings.Trim(wanted, "= ):{"))
	if own, ok := Variable(tested); ok {
		before = []Setting{own}
	}
	if compares && arm.stage == Profile && slices.ContainsFunc(before, func(s Setting) bool {
		return s.Fallback && s.Value == wanted && strings.Contains(tested, s.Name())
	}) {
		arm.stage, arm.otherwise = Base, Profile
	}
	return arm
}

func (b branches) stage() Stage {
	stage := Base
	for _, arm := range b {
		stage = max(stage, arm.stage)
	}
	return stage
}
