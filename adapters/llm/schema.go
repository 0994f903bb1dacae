package llm

import (
	"fmt"
	"reflect"
	"strings"
)

// schemaOf returns the JSON Schema of a reply type, in the subset that every
// provider's strict mode takes: closed objects with all properties required,
// and no nulls, references or bounds. Properties keep the order of the fields,
// which is the order in which a model writes them.
func schemaOf(t reflect.Type, enum string) string {
	if isItem(t) {
		t = t.Field(0).Type
	}
	switch t.Kind() {
	case reflect.Struct:
		var properties []string
		names := fieldNames(t)
		for i, name := range names {
			field := t.Field(i)
			properties = append(properties, fmt.Sprintf("%q:%s", name, schemaOf(field.Type, field.Tag.Get("enum"))))
		}
		return fmt.Sprintf(`{"type":"object","properties":{%s},"required":%s,"additionalProperties":false}`,
			strings.Join(properties, ","), stringList(names))
	case reflect.Slice:
		return `{"type":"array","items":` + schemaOf(t.Elem(), "") + `}`
	case reflect.Bool:
		return `{"type":"boolean"}`
	case reflect.Int:
		return `{"type":"integer"}`
	}
	if enum != "" {
		return `{"type":"string","enum":` + stringList(strings.Split(enum, ",")) + `}`
	}
	return `{"type":"string"}`
}

func isItem(t reflect.Type) bool { return t.Implements(reflect.TypeFor[interface{ isItem() }]()) }

func fieldNames(t reflect.Type) []string {
	var names []string
	for field := range t.Fields() {
		names = append(names, field.Tag.Get("json"))
	}
	return names
}

func stringList(words []string) string { return `["` + strings.Join(words, `","`) + `"]` }
