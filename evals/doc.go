// Package evals holds the corpus on which crux is measured, and the tests that
// gate on it. The command is in cmd/crux-eval.
package evals
