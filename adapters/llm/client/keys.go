package client

import (
	"strings"
	"unicode"
)

const (
	hiddenKey = "[key]"
	// telling is the length from which a key, or a piece of one, is unlikely to
	// be an ordinary word such as the "none" that local servers are given.
	telling   = 8
	maxDetail = 240
)

// keys are the configured credentials, which a server may echo.
type keys []string

func (k keys) hideIn(out *outcome) {
	for _, key := range k {
		if len(key) >= telling {
			out.text = strings.ReplaceAll(out.text, key, hiddenKey)
		}
	}
	f := out.failure
	if f == nil {
		return
	}
	detail := k.hide(f.detail)
	if strings.Contains(detail, hiddenKey) && f.remedy != stop {
		f.cause = nil // it holds the same text
	}
	if runes := []rune(detail); len(runes) > maxDetail {
		detail = string(runes[:maxDetail]) + "…"
	}
	f.detail = detail
}

// hide returns text as one printable line, without any word that holds a key
// or a piece of one.
func (k keys) hide(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	words = words[:min(len(words), maxDetail)]
	for i, word := range words {
		if k.tracedIn(word) {
			words[i] = hiddenKey
		}
	}
	return strings.Join(words, " ")
}

func (k keys) tracedIn(word string) bool {
	for _, key := range k {
		if key != "" && strings.TrimFunc(word, unicode.IsPunct) == key {
			return true
		}
		for i := 0; i+telling <= len(key); i++ {
			if strings.Contains(word, key[i:i+telling]) {
				return true
			}
		}
	}
	return false
}
