package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

// shapeAt follows a path of keys from the top of a file, and reports whether there is such a place.
func shapeAt(path string) (content.Shape, bool) {
	s := new(content.Library).FileShape()
	for key := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(s.Fields, func(f content.Shape) bool { return f.Key == key })
		if i < 0 {
			return content.Shape{}, false
		}
		s = s.Fields[i]
	}
	return s, true
}

func TestShapesSayWhatMayStandForAValue(t *testing.T) {
	for _, want := range []struct {
		path, word, notWord       string
		orNumber, signed, tempers bool
	}{
		{path: "cards.play.cost", word: "x", tempers: true},
		{path: "cards.play.effects.cost", notWord: "x", tempers: true},
		{path: "cards.play.effects.cost_by", signed: true, tempers: true},
		{path: "statuses.rules.each", signed: true},
		{path: "cards.play.effects.per", word: "own_stacks", tempers: true},
		{path: "oils.effects.times_per", word: "energy", notWord: "own_stacks"},
		{path: "oils.effects.if.at_least", word: "gold", orNumber: true},
		{path: "oils.effects.cards", word: "pool"},
		{path: "oils.effects.per.cards", word: "hand", notWord: "pool"},
		{path: "oils.effects.options.effects.if.not.any.count.cards.where.count.happened", word: "shuffle", notWord: "due"},
		{path: "enemies.rules.on", word: "death", notWord: "rested"},
		{path: "enemies.rules.modify", word: "damage_taken", notWord: "cost"},
		{path: "counters.rules.modify", word: "cost", notWord: "gold"},
		{path: "counters.rules.phase", word: "clamp"},
		{path: "cards.pane.mirrors", word: "left", notWord: "either", tempers: true},
	} {
		s, found := shapeAt(want.path)
		if !found || want.word != "" && !slices.Contains(s.Choices, want.word) || slices.Contains(s.Choices, want.notWord) ||
			s.OrNumber != want.orNumber || s.Signed != want.signed || s.Tempers != want.tempers {
			t.Errorf("%+v: found %v, with %q, a number %v, signed %v, tempers %v", want, found, s.Choices, s.OrNumber, s.Signed, s.Tempers)
		}
	}
	for _, path := range []string{"enemies.stacking", "enemies.rules.grant", "enemies.rules.grant_tag", "statuses.mirrors", "cards.play.held.mirrors", "counters.rules.once", "oils.effects.only"} {
		if _, found := shapeAt(path); found {
			t.Errorf("%s has a shape, and never loads", path)
		}
	}
}

func TestGroupsComesToAnEndWithTheShortestPaths(t *testing.T) {
	var conditions []string
	for path, group := range new(content.Library).FileShape().Groups() {
		if group.Type == "Condition" {
			conditions = append(conditions, path)
		}
	}
	if want := []string{"events.if", "cards.play.only_if"}; !slices.Equal(conditions, want) {
		t.Errorf("conditions are at %q, want %q", conditions, want)
	}
}
