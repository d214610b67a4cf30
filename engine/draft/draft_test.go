package draft_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
)

// sample has trailing blanks, escapes and accents ahead of the values that the tests edit.
const sample = "# Façade cards 🕯\n" +
	"cards:\n" +
	"  - id: first   \n" +
	"    title: \"Caf\\u00e9 \\\"Noir\\\"\"  # quoted\n" +
	"    description: >- # folded\n" +
	"      Two lines   \n" +
	"      of text.\n" +
	"    rarity: special\n" +
	"    play: {type: skill, cost: 0, text: 'It''s nothing.'}\n" +
	"    pane:\n" +
	"      rules: [{modify: gold, add: 1}]\n" +
	"\n" +
	"  - id: Éclair\n" +
	"    title: Éclair  \n" +
	"    description:\n" +
	"    Rarity: COMMON\n" +
	"    price: 45 # cheap\n" +
	"    weight: 90 # often\n" +
	"    tags: [light, ward]\n" +
	"    play:\n" +
	"      type: attack\n" +
	"      cost: 1\n" +
	"      target: enemy\n" +
	"      then: shattered\n" +
	"      effects:\n" +
	"        - {do: damage, times: 2, amount: 6→9 }\n" +
	"        - {do: discard, random: yes}\n" +
	"    pane:\n" +
	"      rules:\n" +
	"        - modify: damage_dealt\n" +
	"          multiply: 1.5  ->  2"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(data []byte) *draft.Draft {
	return must(draft.Open(nil, content.Pack{Name: "mine", Files: map[string][]byte{"cards.yaml": data}}))
}

func sectionOf(d *draft.Draft, def content.Definition) draft.Section {
	return must(d.Section(content.ListOf(def), content.InfoOf(def).ID))
}

func field(t *testing.T, d *draft.Draft, definition int, path string) draft.Field {
	t.Helper()
	f, found := sectionOf(d, d.Definitions[definition]).Find(path)
	if !found {
		t.Fatalf("there is no field %s", path)
	}
	return f
}

// savings are the ways in which people's editors save a file.
var savings = map[string]saving{
	"plain":             {unicode.UTF8, nil},
	"BOM":               {unicode.UTF8BOM, []string{"\n", "\r\n"}},
	"UTF-16LE":          {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), []string{"\n", "\r\n"}},
	"UTF-16BE":          {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), []string{"\n", "\r"}},
	"pasted from a web": {unicode.UTF8, []string{"id: É", "id:\u00a0E\u0301", "type", "ty\u200bpe"}},
}

type saving struct {
	encoding encoding.Encoding
	changes  []string
}

func (s saving) save(text string) []byte {
	return must(s.encoding.NewEncoder().Bytes([]byte(strings.NewReplacer(s.changes...).Replace(text))))
}

func TestAnEditChangesOnlyItsValue(t *testing.T) {
	edits := []struct {
		card            int
		path            string
		form            draft.Form
		value, old, new string
	}{
		{1, "price", draft.Plain, "100", "45 # cheap", "100 # cheap"},
		{1, "rarity", draft.Plain, "rare", "COMMON", "rare"},
		{1, "rarity", draft.Plain, "common", "COMMON", "COMMON"},
		{1, "title", draft.Plain, "Crème", "title: Éclair", "title: Crème"},
		{1, "title", draft.Plain, "Ward: #1", "title: Éclair", `title: "Ward: #1"`},
		{1, "title", draft.Plain, "null", "title: Éclair", `title: "null"`},
		{1, "tags[2]", draft.Plain, "a, b", "ward]", `"a, b"]`},
		{1, "play.cost", draft.Plain, "2", "cost: 1", "cost: 2"},
		{1, "play.cost", draft.Tempered, "0", "cost: 1", "cost: 1 -> 0"},
		{1, "play.then", draft.Tempered, "discard", "shattered", "shattered -> discard"},
		{1, "play.effects[1].amount", draft.Plain, "9", "6→9", "9→9"},
		{1, "play.effects[1].amount", draft.Tempered, "10", "6→9", "6→10"},
		{1, "play.effects[1].amount", draft.Tempered, "6", "6→9", "6"},
		{1, "play.effects[2].random", draft.Plain, "false", "yes", "false"},
		{1, "pane.rules[1].multiply", draft.Tempered, "2.05", "->  2", "->  2.05"},
		{0, "title", draft.Plain, `A "B"`, `"Caf\u00e9 \"Noir\""`, `"A \"B\""`},
		{0, "play.text", draft.Plain, "It's all.", "'It''s nothing.'", "'It''s all.'"},
		{0, "description", draft.Plain, "One: line.", "Two lines   \n      of text.", "One: line."},

		{1, "description", draft.Plain, "Sweet.", "description:\n", "description: Sweet.\n"},
		{1, "limit", draft.Plain, "2", "# often\n", "# often\n    limit: 2\n"},
		{1, "play.effects[2].amount", draft.Plain, "2", "yes}", "yes, amount: 2}"},
		{1, "pane.rules[1].priority", draft.Plain, "-1", "->  2", "->  2\n          priority: -1"},
		{1, "pane.stacking", draft.Plain, "multiply", "rules:\n", "stacking: multiply\n      rules:\n"},

		{1, "play.then", draft.Plain, "", "      then: shattered\n", ""},
		{1, "weight", draft.Plain, "", "weight: 90 # often", "# often"},
		{1, "play.effects[1].times", draft.Plain, "", "times: 2, ", ""},
		{1, "play.effects[2].random", draft.Plain, "", ", random: yes", ""},
		{0, "description", draft.Plain, "", "description: >- # folded\n      Two lines   \n      of text.", "# folded"},
	}
	for name, saved := range savings {
		save := saved.save
		d := open(save(sample))
		for _, e := range edits {
			edit, err := field(t, d, e.card, e.path).Set(e.form, e.value)
			if err == nil {
				_, err = d.With(edit)
			}
			if err != nil {
				t.Errorf("%s: %s = %q: %v", name, e.path, e.value, err)
			} else if diff := cmp.Diff(string(save(strings.Replace(sample, e.old, e.new, 1))), string(edit.After)); diff != "" {
				t.Errorf("%s: %s = %q:\n%s", name, e.path, e.value, diff)
			}
		}
	}
}

func TestFieldsAreTyped(t *testing.T) {
	d := open([]byte(sample))
	for path, want := range map[string]struct {
		Kind            content.ValueKind
		Tempers         bool
		Plain, Tempered string
	}{
		"title":                  {content.TextValue, false, "Éclair", "Éclair"},
		"rarity":                 {content.ChoiceValue, false, "common", "common"},
		"price":                  {content.NumberValue, false, "45", "45"},
		"play.effects[1].amount": {content.NumberValue, true, "6", "9"},
		"play.effects[2].random": {content.SwitchValue, true, "true", "true"},
		"pane.rules[1].multiply": {content.FactorValue, true, "1.5", "2"},
	} {
		f, got := field(t, d, 1, path), want
		got.Kind, got.Tempers, got.Plain, got.Tempered = f.Kind, f.Tempers, f.Value(draft.Plain), f.Value(draft.Tempered)
		if got != want {
			t.Errorf("%s is %+v, want %+v", path, got, want)
		}
	}
	if got := field(t, d, 1, "play.effects[1].card").Choices; !slices.Equal(got, []string{"first", "éclair"}) {
		t.Errorf("an effect may name the cards %v", got)
	}
	if got := field(t, d, 1, "pane.rules[1].multiply").Stepped(draft.Plain, -1); got != "1.45" {
		t.Errorf("a step below 1.5 is %s", got)
	}
}

// general has a count and a selector in each of their spellings, and conditions within conditions.
const general = `counters: [{id: heat, title: Heat}]
cards:
  - id: it
    title: It
    rarity: special
    play:
      type: skill
      cost: x
      effects:
        - {do: shield, amount: 9, each: -1, per: energy_spent}
        - do: choose
          options:
            - effects: [{do: discard, cards: hand}]
            - effects: [{do: fetch, cards: {in: draw, where: {any: [{type: skill}, {count: cost, at_most: 1}]}}}]
    pane:
      rules: [{modify: shield, multiply: 2, each: -0.25, per: {counter: heat}}]
`

func TestTheGeneralFormsCanBeEdited(t *testing.T) {
	const either = "play.effects[2].options[2].effects[1].cards.where.any[2]."
	d := open([]byte(general))
	for _, e := range []struct {
		path            string
		form            draft.Form
		value, old, new string
	}{
		{"play.cost", draft.Tempered, "2", "cost: x", "cost: x -> 2"},
		{"play.keywords", draft.Plain, "kept", "cost: x\n", "cost: x\n      keywords: [kept]\n"},
		{"play.effects[1].per", draft.Tempered, "turn", "energy_spent", "energy_spent -> turn"},
		{"play.effects[1].times_per", draft.Plain, "enemies", "energy_spent", "energy_spent, times_per: enemies"},
		{"play.effects[2].options[1].effects[1].cards", draft.Plain, "draw", "cards: hand", "cards: draw"},
		{"play.effects[2].options[2].effects[1].cards.pick", draft.Plain, "all", "in: draw", "in: draw, pick: all"},
		{either + "at_most", draft.Plain, "energy", "at_most: 1", "at_most: energy"},
		{either + "above", draft.Plain, "0", "at_most: 1", "at_most: 1, above: 0"},
		{"pane.rules[1].per.cards", draft.Plain, "lantern", "counter: heat", "counter: heat, cards: lantern"},
		{"pane.rules[1].each", draft.Plain, field(t, d, 0, "pane.rules[1].each").Stepped(draft.Plain, -1), "-0.25", "-0.3"},
	} {
		edit, err := field(t, d, 0, e.path).Set(e.form, e.value)
		if err == nil {
			_, err = d.With(edit)
		}
		if err != nil {
			t.Errorf("%s = %q: %v", e.path, e.value, err)
		} else if diff := cmp.Diff(strings.Replace(general, e.old, e.new, 1), string(edit.After)); diff != "" {
			t.Errorf("%s = %q:\n%s", e.path, e.value, diff)
		}
	}
	for path, want := range map[string]bool{"play.cost": false, "play.effects[1].per": false, "play.effects[1].each": true, either + "at_most": true} {
		if got := field(t, d, 0, path).Steps(draft.Plain); got != want {
			t.Errorf("%s steps: %v", path, got)
		}
	}
	for section := range sectionOf(d, d.Definitions[0]).All() {
		if slices.ContainsFunc(section.Absent, func(f draft.Field) bool { return f.Path == "pane.rules[1].per" }) {
			t.Error("a count that is written as fields is offered as absent")
		}
		if section.Path != "play.effects[2]" {
			continue
		}
		var keys []string
		for _, offer := range draft.Additions(section.Absent) {
			if offer.Refused == nil {
				keys = append(keys, offer.Field.Key)
			}
		}
		// A choose cannot be put off, so there is no `when`.
		if want := []string{"if", "only", "options", "random"}; !slices.Equal(keys, want) {
			t.Errorf("a choose is offered %q, want %q", keys, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	d := open([]byte(sample))
	if _, err := field(t, d, 1, "title").Set(draft.Plain, " "); err == nil {
		t.Error("a title was left empty")
	}
	_, err := field(t, d, 1, "play.cost").Set(draft.Tempered, "-1")
	if objection, _ := errors.AsType[content.Objection](err); objection.Field != "play.cost" {
		t.Errorf("a cost of -1 gave: %v", err)
	}
	stale := must(field(t, d, 1, "price").Set(draft.Plain, "50"))
	if _, err := open([]byte(sample + "\n# later")).With(stale); !errors.Is(err, draft.ErrChanged) {
		t.Errorf("an edit of an older file gave: %v", err)
	}
}

// BenchmarkLargePack opens a pack of 1,500 cards in one file and lists a card's fields, as a reload does.
func BenchmarkLargePack(b *testing.B) {
	data := []byte("cards:\n")
	_, fields, _ := strings.Cut(sample, "id: Éclair")
	for i := range 1500 {
		data = fmt.Appendf(data, "  - id: card%d%s\n", i, fields)
	}
	for b.Loop() {
		d := open(data)
		sectionOf(d, d.Definitions[700])
	}
}
