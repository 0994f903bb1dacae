// Package openschema derives the JSON Schemas that crux publishes.
package openschema

import "github.com/google/jsonschema-go/jsonschema"

// For returns the schema of T. Its objects admit fields that it does not list,
// so that it still holds when a later release adds some.
func For[T any]() (*jsonschema.Schema, error) {
	schema, err := jsonschema.For[T](nil)
	open(schema)
	return schema, err
}

func open(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Properties != nil {
		s.AdditionalProperties = nil
	}
	for _, property := range s.Properties {
		open(property)
	}
	open(s.Items)
	open(s.AdditionalProperties)
}
