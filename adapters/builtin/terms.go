package builtin

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/crux/crux/internal/prose"
)

const (
	maxTerms      = 24
	maxTermLength = 120
)

// commonWords say nothing of where in the code a request belongs.
var commonWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`
		able about add after again all allow already also always and another any anything app application are ask back
		because been before being best better between both bug build but can change code could create current currently
		did does doing done each either else enable etc even every everything existing feature few fix for from get give
		going good had has have her here him his how implement improve instead into its just keep know let like little
		look lot make many may maybe more most much must need never new nice not nothing now off once one only other our
		out over own people per please proper properly put really right same see set she should show since slow some
		someone something still stuff such support sure switch take than thank that the their them then there these they
		thing think this those through too two under until use useless very via want was way well were what when where
		whether which while who why will with within without work would yet you your`) {
		words[prose.Stem(word)] = true
	}
	return words
})

// terms returns the text's paths and identifiers, and then its telling words.
func (r *reading) terms() []string {
	var names, words []string
	add := func(list *[]string, term string) {
		if len(*list) < maxTerms && len(term) <= maxTermLength && !slices.Contains(*list, term) {
			*list = append(*list, term)
		}
	}
	for _, s := range r.sentences {
		for i, t := range s.Tokens {
			switch {
			case s.RulesOut(i):
			case t.Kind == prose.Literal && len(t.Text) > 2 && !strings.Contains(t.Text, "://") && !strings.Contains(t.Text, "\n"):
				add(&names, strings.Trim(t.Text, "@*\"'()"))
			case t.Kind == prose.Word && isCompound(t.Text):
				add(&names, t.Text)
			case t.Kind == prose.Word && len(t.Lower) > 2 && !commonWords()[t.Stem]:
				add(&words, t.Lower)
			}
		}
	}
	terms := slices.Concat(names, words)
	return terms[:min(len(terms), maxTerms)]
}

// isCompound reports a name such as OrderService.
func isCompound(word string) bool {
	runes := []rune(word)
	for i := 1; i+1 < len(runes); i++ {
		if unicode.IsLower(runes[i-1]) && unicode.IsUpper(runes[i]) && unicode.IsLower(runes[i+1]) {
			return true
		}
	}
	return false
}

// namesSymbolOnly reports a text that names an identifier and no file.
func (r *reading) namesSymbolOnly() bool {
	symbol := false
	for _, term := range r.terms() {
		ext := path.Ext(term)
		if strings.Contains(term, "/") || ext != "" && len(ext) <= 5 {
			return false
		}
		symbol = symbol || !strings.Contains(term, " ") && (isCompound(term) || strings.Contains(term, "_"))
	}
	return symbol
}
