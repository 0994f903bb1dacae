package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// parse reads a reply of type R from a model's text, which may wrap it in
// thoughts, prose or a code fence. A property left out is taken as empty.
func parse[R any](text string) (R, error) {
	var reply R
	if len(text) > domain.MaxReplyBytes {
		return reply, errors.New("it is over the limit of 4 MiB")
	}
	object, err := findObject(afterThoughts(text), fieldNames(reflect.TypeFor[R]()))
	if err != nil {
		return reply, err
	}
	return reply, plainly(json.Unmarshal([]byte(object), &reply))
}

// afterThoughts drops a leading <think> block, whose opening tag some servers
// leave out. A draft inside it is not the answer.
func afterThoughts(text string) string {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if strings.HasPrefix(text, "{") || strings.HasPrefix(text, "```") {
		return text
	}
	if _, answer, closed := strings.Cut(text, "</think>"); closed || strings.HasPrefix(text, "<think>") {
		return answer
	}
	return text
}

// findObject returns the longest JSON object in text whose keys are mostly the
// given ones. That rules out a whole item inside a broken reply.
func findObject(text string, keys []string) (string, error) {
	const maxTries = 200
	best, fault := "", fmt.Errorf("it holds no JSON object with the keys %s", strings.Join(keys, ", "))
	for range maxTries {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			break
		}
		text = text[start:]
		var object map[string]json.RawMessage
		decoder := json.NewDecoder(strings.NewReader(text))
		err := decoder.Decode(&object)
		end := int(decoder.InputOffset())
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault, end = fmt.Errorf("its JSON is broken: %w", err), int(syntax.Offset)-1
		} else if errors.Is(err, io.ErrUnexpectedEOF) {
			fault, end = errors.New("its JSON stops before the end"), len(text)
		} else if end > len(best) && mostlyHas(object, keys) {
			best = text[:end]
		}
		text = text[max(end, 1):]
	}
	if best == "" {
		return "", fault
	}
	return best, nil
}

func mostlyHas(object map[string]json.RawMessage, keys []string) bool {
	known := 0
	for key := range object {
		if slices.Contains(keys, strings.ToLower(key)) {
			known++
		}
	}
	return known > 0 && known*2 >= len(object)
}

// plainly rewords a decoding error without the names of Go types.
func plainly(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case mismatch.Field == "":
		return fmt.Errorf("it cannot be a JSON %s", short(mismatch.Value, 8))
	}
	return fmt.Errorf("%q cannot be a JSON %s", mismatch.Field, short(mismatch.Value, 8))
}

// An item is an element of a list in a reply. It decodes alone, so that a bad
// one does not take its neighbours with it.
type item[T any] struct {
	value T
	fault error
}

func (item[T]) isItem() {}

func (i *item[T]) UnmarshalJSON(data []byte) error {
	i.fault = plainly(json.Unmarshal(data, &i.value))
	return nil
}

// A warner records what was wrong with a reply.
type warner func(format string, args ...any)

// sift converts up to limit items, and warns once of those that it leaves out.
func sift[T, U any](warn warner, noun string, items []item[T], limit int, convert func(T) (U, error)) []U {
	var kept []U
	var faults []error
	for i, it := range items {
		if len(kept) == limit {
			warn("kept the first %d of the model's %s and left out %d", limit, noun, len(items)-i)
			break
		}
		var converted U
		fault := it.fault
		if fault == nil {
			converted, fault = convert(it.value)
		}
		if fault != nil {
			faults = append(faults, fault)
			continue
		}
		kept = append(kept, converted)
	}
	if len(faults) > 0 {
		warn("left out %d of the model's %s: %v", len(faults), noun, faults[0])
	}
	return kept
}

// texts returns up to limit of the strings that are not blank.
func texts(warn warner, noun string, items []item[string], limit int) []string {
	items = slices.DeleteFunc(items, func(it item[string]) bool { return it.fault == nil && blank(it.value) })
	return sift(warn, noun, items, limit, func(text string) (string, error) { return text, nil })
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// itemFault describes what is wrong with the item that a model calls id.
func itemFault(id, fault string) error {
	return fmt.Errorf("%q %s", short(id, 16), fault)
}
