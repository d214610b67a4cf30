package draft_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/starter"
)

var depth = flag.Int("depth", 1, "make the random tests this many times as long")

// changesAt lists all that a menu would offer for a field, a group or an absent key.
func changesAt(f draft.Field, dice *rand.Rand) (changes []draft.Change) {
	if f.Path == "" {
		return nil
	}
	if ways := f.Ways(); f.Absent() && len(ways) > 0 {
		return changesAt(ways[dice.IntN(len(ways))], dice)
	}
	if f.Absent() {
		changes = append(changes, f.Adding())
	} else {
		changes = append(changes, f.Removing())
	}
	if _, items := f.Place(); items > 0 && !f.Absent() {
		changes = append(changes, f.Copying(), f.Moving(true), f.Moving(false))
	}
	form := draft.Plain
	if f.Tempers {
		form = draft.Form(dice.IntN(2))
	}
	switch words := f.Candidates(); {
	case f.Written == "" && !f.Absent():
	case len(words) > 0:
		changes = append(changes, f.Setting(form, words[dice.IntN(len(words))]), f.Setting(form, words[dice.IntN(len(words))]))
	case f.Numeric():
		changes = append(changes, f.Stepping(form, 1))
	case f.Kind == content.TextValue:
		changes = append(changes, f.Setting(form, `"A: b," c -> [d]`))
	}
	return slices.DeleteFunc(changes, func(c draft.Change) bool { return c.Refused != nil })
}

// anyChange picks something that is offered for a definition. Keys that are there are as likely as those that are not.
func anyChange(whole draft.Section, dice *rand.Rand) (draft.Field, draft.Change) {
	sections := slices.Collect(whole.All())
	for {
		s := sections[dice.IntN(len(sections))]
		fields := append([]draft.Field{s.Field}, s.Fields...)
		if dice.IntN(2) == 0 && len(s.Absent) > 0 {
			fields = s.Absent
		}
		f := fields[dice.IntN(len(fields))]
		if changes := changesAt(f, dice); len(changes) > 0 {
			return f, changes[dice.IntN(len(changes))]
		}
	}
}

// TestWhateverIsOfferedLoads takes one offer after another, so that it comes to places that nobody has written.
func TestWhateverIsOfferedLoads(t *testing.T) {
	for seed := range 2 * *depth {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dice, d := rand.New(rand.NewPCG(uint64(seed), 1)), oneOfEach(t)
			if seed%2 == 0 {
				standalone, _ := must(d.Section(content.ManifestKey, "")).Find("standalone")
				d = must(d.With(must(standalone.Adding().Edit())))
			} else { // as changes to another pack
				d = must(draft.Open([]content.Pack{d.Pack()}, content.Pack{Name: "mod"}))
				for _, list := range content.Lists() {
					d = must(d.With(must(d.Borrow(d.Others(list)[0]))))
				}
			}
			for range 200 {
				def := d.Definitions[dice.IntN(len(d.Definitions))]
				whole := sectionOf(d, def)
				if d.IsGame() && dice.IntN(8) == 0 {
					whole = must(d.Section(content.ThemeKey, ""))
				}
				f, change := anyChange(whole, dice)
				if change.Unsettles && change.Verify()() != nil {
					continue // a menu greys it out
				}
				edit, err := change.Edit()
				var next *draft.Draft
				if err == nil {
					next, err = d.With(edit)
				}
				if err != nil {
					file, _ := d.Source(def)
					t.Fatalf("%s, %s: %v\n%s\nbecame\n%s", whole.Type, f.Where(), err, d.Pack().Files[file], edit.After)
				}
				d = next
			}
		})
	}
}

func TestEveryVerbRuleAndConditionThatIsOfferedLoads(t *testing.T) {
	d := oneOfEach(t)
	visit := func(f draft.Field) {
		offers := draft.Additions([]draft.Field{f})
		if f.Kind == content.ChoiceValue {
			offers = f.Offers(draft.Plain)
		}
		for _, offer := range offers {
			if offer.Refused == nil && !offer.Unsettles {
				if err := offer.Verify()(); err != nil {
					t.Errorf("%s %s: %v", f.Where(), offer.Word, err)
				}
			}
		}
	}
	for list, paths := range map[content.List][]string{
		"cards":   {"play.effects", "pane", "play.only_if"},
		"enemies": {"moves[1].effects", "rules"},
		"events":  {"options[1].effects", "options[1].if"},
	} {
		for _, path := range paths {
			group, _ := must(d.Section(list, "one")).Find(path)
			for _, way := range group.Ways() {
				visit(way)
			}
		}
	}
}

func writtenPacks() map[string]*draft.Draft {
	core := must(content.ReadPack("core", assets.Core()))
	return map[string]*draft.Draft{
		"core":     must(draft.Open(nil, core)),
		"examples": must(draft.Open([]content.Pack{core}, must(content.ReadPack("examples", os.DirFS("../../docs/examples"))))),
		"game":     must(draft.Open([]content.Pack{core}, starter.Pack(starter.Game, "game"))),
		"noted":    must(draft.Open(nil, noted(starter.Pack(starter.Game, "game")))),
	}
}

// noted gives a pack Windows line endings, and a comment of its own beside and below each line that can have one.
func noted(pack content.Pack) content.Pack {
	files := map[string][]byte{}
	for name, data := range pack.Files {
		if files[name] = data; !strings.HasSuffix(name, ".yaml") {
			continue
		}
		lines := strings.Split(string(data), "\n")
		for i, line := range lines {
			if key := keyed.FindStringSubmatch(line); key != nil && !strings.Contains(line, "#") && (i+1 == len(lines) || lines[i+1] == "" || keyed.MatchString(lines[i+1])) {
				lines[i] = fmt.Sprintf("%s  # beside %d.\r\n%s# below %d.", line, i, key[1], i)
			}
		}
		files[name] = []byte(strings.Join(lines, "\r\n"))
	}
	return content.Pack{Name: pack.Name, Files: files}
}

var keyed = regexp.MustCompile(`^( *)(- \{|(- )?\w+:)`)

var comment = regexp.MustCompile(`(?m)(^| )# .*$`)

// TestAnEditLeavesTheRestOfItsFile edits definitions as people wrote them. That the file then says what was wanted is checked by each edit itself.
func TestAnEditLeavesTheRestOfItsFile(t *testing.T) {
	for name, d := range writtenPacks() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(2, 3))
			for range 40 * *depth {
				def := d.Definitions[dice.IntN(len(d.Definitions))]
				f, change := anyChange(sectionOf(d, def), dice)
				edit, err := change.Edit()
				if err != nil {
					t.Fatalf("%s, %s: %v", content.InfoOf(def).ID, f.Where(), err)
				}
				before, after := string(edit.Before), string(edit.After)
				if name == "noted" && !change.Unsettles { // it is small enough to load each time
					if _, err := d.With(edit); err != nil {
						t.Fatalf("%s, %s: %v", content.InfoOf(def).ID, f.Where(), err)
					}
				}
				if _, _, err := d.Duplicate(def, "Twin"); err != nil {
					t.Errorf("%s: %v", content.InfoOf(def).ID, err)
				}
				head, tail := around(d, def, before)
				if !strings.HasPrefix(after, head) || !strings.HasSuffix(after, tail) {
					t.Fatalf("%s, %s: an edit reached another definition:\n%s", content.InfoOf(def).ID, f.Where(), after)
				}
				for _, text := range comment.FindAllString(before, -1) {
					if !strings.Contains(after, strings.TrimSpace(text)) {
						t.Fatalf("%s, %s: %q is lost", content.InfoOf(def).ID, f.Where(), text)
					}
				}
			}
		})
	}
}

// around returns the lines of a file before a definition, and those from the next one on.
func around(d *draft.Draft, def content.Definition, text string) (head, tail string) {
	lines := strings.SplitAfter(text, "\n")
	file, first := d.Source(def)
	next := len(lines) + 1
	for _, other := range d.Definitions {
		if otherFile, line := d.Source(other); otherFile == file && line > first {
			next = min(next, line)
		}
	}
	return strings.Join(lines[:first-1], ""), strings.Join(lines[next-1:], "")
}

// BenchmarkMenu works out the menu of verbs for a new effect on a card of the core pack.
func BenchmarkMenu(b *testing.B) {
	d := must(draft.Open(nil, must(content.ReadPack("core", assets.Core()))))
	b.Run("verbs", func(b *testing.B) {
		for b.Loop() {
			effects, _ := sectionOf(d, d.Definitions[0]).Find("play.effects")
			effects.Ways()[0].Offers(draft.Plain)
		}
	})
	b.Run("one_load", func(b *testing.B) {
		for b.Loop() {
			must(draft.Open(nil, d.Pack()))
		}
	})
}
