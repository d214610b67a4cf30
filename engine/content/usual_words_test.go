package content

import (
	"strings"
	"testing"
)

func TestWhatAPointerAdvisesLoadsAndIsWhatItLooksFor(t *testing.T) {
	load := func(file string) *Library {
		lib, err := Load(Pack{Name: "advice", Files: map[string][]byte{"a.yaml": []byte(file)}})
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		return lib
	}
	for _, usual := range usualWords {
		written := strings.Trim(strings.TrimPrefix(usual.advice, "that is "), "`")
		switch {
		case usual.like != nil:
			lib := load("statuses: [{id: a, title: A, rules: [" + written + "]}, {id: b, title: B, harmful: true, fade: one, rules: [" + written + "]}]")
			if a, b := lib.Statuses[0], lib.Statuses[1]; !usual.like(a, &a.Passive.Rules[0]) && !usual.like(b, &b.Passive.Rules[0]) {
				t.Errorf("a status with the rule %s is not taken for %s", written, usual.theirs)
			}
		case strings.HasPrefix(written, "{do:"):
			load("oils: [{id: a, title: A, price: 1, effects: [" + written + "]}]")
		}
	}
}
