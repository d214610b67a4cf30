package yamlfile

import (
	"errors"
	"strings"
	"testing"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

func TestEveryWayToNestIsCounted(t *testing.T) {
	times := strings.Repeat
	for name, nested := range map[string]func(n int) string{
		"lists":    func(n int) string { return times("[", n) + times("]", n) },
		"mappings": func(n int) string { return times("{a: ", n) + times("}", n) },
		"dashes":   func(n int) string { return times("- ", n) + "a" },
		"level":    func(n int) string { return times("a:\n-\n", n/2) + times("a: 1", n%2) },
		"indents": func(n int) (text string) {
			for i := range n {
				text += times(" ", i) + "a:\n"
			}
			return text
		},
	} {
		if _, err := Parse(nested(32), nil); err != nil {
			t.Errorf("%s, 32 deep: %v", name, err)
		}
		if _, err := Parse(nested(33), nil); err == nil || !strings.Contains(err.Error(), "nested more than 32") {
			t.Errorf("%s, 33 deep: %v", name, err)
		}
	}
}

func TestWhatStandsSideBySideIsNotNested(t *testing.T) {
	for _, item := range []string{"- a: 1\n  b:\n  - c\n", "- {a: [1, {b: 2}], c: 3}\n", "- a:\n    b:\n      c: |\n        - d\n"} {
		if _, err := Parse(strings.Repeat(item, 6000), nil); err != nil {
			t.Errorf("%q: %v", item, err)
		}
	}
}

func TestEveryWayToLeaveAValueOutIsCounted(t *testing.T) {
	for _, item := range []string{"-\n", "- a:\n", "- {a}\n", "- {a: }\n", "- a:\n  b: 1\n", "- ? a\n"} {
		if _, err := Parse(strings.Repeat(item, 5002), nil); err == nil || !strings.Contains(err.Error(), "more than 5000 keys and dashes") {
			t.Errorf("%q: %v", item, err)
		}
	}
}

// FuzzOutline holds the estimates to what the lexer and the parser really make.
func FuzzOutline(f *testing.F) {
	f.Add("a:\n- b: [1, {c: , d}]\n-\ne: |\n  f\n? g\n: 'h'\n---\n- - \"i\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		words, _ := Words(text)
		tokens, err := tokenise(text)
		if len(tokens) > 2*words+1 && strings.TrimSpace(text) != "" {
			t.Errorf("%d words make %d tokens", words, len(tokens))
		}
		_ = Proofread(tokens, func(string) Prose { return Sentence }) // it must not panic
		var o outline
		deepest := 0
		for _, next := range tokens {
			o.follow(next)
			deepest = max(deepest, len(o.levels))
		}
		file, parseErr := Parse(text, nil)
		if errors.Join(err, parseErr) != nil {
			return
		}
		for _, doc := range file.Docs {
			// An estimate may be a little out, so long as it grows with the truth.
			if depth, blanks := survey(doc.Body); depth > 2*(deepest+o.anchors)+2 || blanks > 2*(o.blanks+o.anchors+deepest)+2 {
				t.Errorf("it is %d deep with %d blanks, and the outline says %d and %d", depth, blanks, deepest, o.blanks)
			}
		}
	})
}

func survey(node ast.Node) (depth, blanks int) {
	var children []ast.Node
	switch node := node.(type) {
	case *ast.MappingNode:
		for _, entry := range node.Values {
			children = append(children, entry.Value)
		}
	case *ast.SequenceNode:
		children = node.Values
	case *ast.NullNode:
		if node.Token.Type == token.ImplicitNullType {
			blanks++
		}
	}
	for _, child := range children {
		d, b := survey(child)
		depth, blanks = max(depth, d+1), blanks+b
	}
	return depth, blanks
}
