// Package domain holds crux's values: decisions and the graph they form,
// evidence, questions and answers, packs, the session and the compiled prompt.
//
// It sees no clock, disk, model or randomness, and keeps every list in order,
// so equal input gives equal bytes.
package domain
