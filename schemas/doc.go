// Package schemas holds the JSON Schemas of the retriever protocol and of the
// state. Its test generates them from the Go types, and fails if they are stale.
package schemas

//go:generate go test -run TestSchemasAreCurrent -update
