package content

import (
	"github.com/goccy/go-yaml/token"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
)

// Misread reports whether the loader would refuse some YAML for text that it cuts short.
func Misread(tokens token.Tokens) bool { return yamlfile.Proofread(tokens, proseOf) != nil }

// proseOf says what kind of free text a key holds, if any.
func proseOf(key string) yamlfile.Prose {
	switch fold(key) {
	case "title", "author", "plural", "tags", "seed", "next", "move", "intent":
		return yamlfile.Name
	case "description", "text", "threat", "outcome", "ending", "advice", "refused", "log", "not_in_log":
		return yamlfile.Sentence
	}
	return yamlfile.NotProse
}
