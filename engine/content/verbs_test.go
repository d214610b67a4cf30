package content

import "testing"

func TestEveryVerbHasARow(t *testing.T) {
	spelt := map[string]bool{"": true}
	for verb := range Verbs() {
		spec := verbs[verb]
		if spelt[spec.word] {
			t.Errorf("verb %d has no word of its own in verbs.go: %q", verb, spec.word)
		}
		spelt[spec.word] = true
		if (spec.bearing == nil) != (spec.timing == inFight) {
			t.Errorf("%s needs a bearing if an event can have it, and not otherwise", verb)
		}
	}
}
