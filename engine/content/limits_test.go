package content_test

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestPastALimitComesACheapRefusal(t *testing.T) {
	times := strings.Repeat
	for want, files := range map[string][]string{
		"01.yaml:1: this file is larger than 2 MB":                            {times("#", 2<<20+1)},
		"01.yaml:1: this file has more than 400000 words":                     {times("[", 2<<20)},
		"04.yaml:1: with this file, the packs have more than 1200000 words":   numbered(4, times("a,", 175_000)),
		"with this file, the packs have more than 10000 files":                numbered(10_000, ""),
		"01.yaml:1: this is nested more than 32 levels deep":                  {times("[", 400_000)},
		"01.yaml:2: there are more than 256 spaces or blank lines in a row":   {"a: |\n b" + times("\n", 1<<20)},
		"01.yaml:1: there are more than 256 '<' in a row":                     {times("<", 400_000)},
		"01.yaml:1: this text is longer than 8000 bytes":                      {"a: " + times("b", 8001)},
		"01.yaml:1002: there are more than 1000 keys side by side":            {"cards:\n" + strings.Join(numbered(20_000, "  k#: 1\n"), "")},
		"01.yaml:1: more than 5000 keys and dashes in this file have nothing": {"{" + times("a,", 20_000) + "a}"},
		"01.yaml:2001: this file has more than 1000 `---`":                    {times("---\na: 1\n", 2000)},
		"01.yaml:1: YAML anchors, aliases and tags are not used":              {times("!a ", 20_000)},
		"01.yaml:1: the keys above this are too long":                         {times("{"+times("k", 8000)+": ", 30) + "[" + times("a,", 1000)},
		`01.yaml:1: keeper "tester": deck: this list has more than 1000`:      {et.Keeper("hp: 1, deck: [" + times("strike, ", 1000) + "strike]")},
		"only_if.any: with this, the packs have more than 20000 conditions":   numbered(21, et.Card("c#", "type: skill, cost: 0, only_if: {any: ["+times("{turn: 1}, ", 999)+"{turn: 1}]}")),
		"title: this is longer than 100 characters":                           {strings.Replace(ember, "Émber", times("é", 101), 1)},
		"plural: this is longer than 100 characters":                          {"enemies: [{id: e, title: E, plural: " + times("e", 101) + ", hp: 1, moves: [{title: Wait}]}]"},
		"id: this is longer than 100 characters":                              {strings.Replace(ember, "ember", times("e", 101), 1)},
		"there are more mistakes, and at most 5000 are listed":                {"cards: [" + times("1,", 20_000) + "]"},
	} {
		var found content.Problems
		if spent := et.Allocated(func() { found = problems(t, files...) }); spent > 256<<20 || !strings.Contains(found.Error(), want) {
			t.Errorf("after allocating %d MB:\n got %.300v\nwant %s", spent>>20, found, want)
		}
	}
}

func TestAtALimitAPackLoads(t *testing.T) {
	lib := et.Load(t,
		et.Keeper("hp: 1, deck: ["+strings.Repeat("strike, ", 999)+"strike], description: "+strings.Repeat("a", 8000)),
		strings.Replace(ember, "Émber", strings.Repeat("é", 100), 1)+strings.Repeat("\n", 255),
		strings.Repeat("---\noils:\n", 1000),
		"#"+strings.Repeat("a", 2<<20-1),
	)
	if deck := len(lib.Keepers[0].Deck); deck != 1000 {
		t.Errorf("the deck has %d cards", deck)
	}
}

func TestTheGeneralFormsCostInStepWithTheirText(t *testing.T) {
	times := strings.Repeat
	wide := "any: [" + times("{turn: 1}, ", 999) + "{turn: 1}]"
	compared := func(where string) string {
		return "count: {cards: {in: hand, where: {" + where + "}}}, is: gold, at_least: gold, at_most: gold, above: gold, below: gold, every: 2"
	}
	for file, want := range map[string]string{
		when(times("not: {", 20) + wide + times("}", 20)): "conditions and counts go 6 deep at most",
		when(compared(compared(compared(wide)))):          "conditions and counts go 6 deep at most",
		when(compared(compared(wide))):                    "",
		skill("{do: draw}" + times(", {do: choose, options: [{effects: [{do: discard, cards: those}]}, {effects: [{do: gold, per: {result: draw}}]}]}", 999)): "",
	} {
		var found content.Problems
		spent := et.Allocated(func() {
			lib, err := content.Load(et.Base(), et.Pack(file))
			if found, _ = errors.AsType[content.Problems](err); err == nil {
				_, _ = lib.Warnings(), lib.Prose()
			}
		})
		if spent > 64<<20 || len(found) != min(1, len(want)) || !strings.Contains(found.Error(), want) {
			t.Errorf("%.100s\nafter allocating %d MB, got %.300v", file, spent>>20, found)
		}
	}
}

func TestAnAliasIsNeverExpanded(t *testing.T) {
	file := "a0: &a0 [x, x]\n"
	for i := 1; i <= 30; i++ {
		file += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	var found content.Problems
	spent := et.Allocated(func() { found = problems(t, file+et.Ware("it", "rarity: common, tags: *a30")) })
	if spent > 8<<20 || !strings.Contains(found.Error(), "tags: YAML anchors, aliases and tags are not used") {
		t.Errorf("after allocating %d MB: %v", spent>>20, found)
	}
}

func TestAPackFromASaveIsHeldToItsOwnFolder(t *testing.T) {
	_, err := content.Load(content.Pack{Name: "mine", Files: map[string][]byte{"../a.yaml": nil}})
	if err == nil || !strings.Contains(err.Error(), "leads outside the pack") {
		t.Errorf("loading gives %v", err)
	}
}

func TestAFolderIsHeldToTheLimitsAsItIsRead(t *testing.T) {
	_, err := content.ReadPack("mine", fstest.MapFS{"art/a.svg": {Data: make([]byte, 2<<20+1)}})
	if want := "reading pack mine: art/a.svg: this file is larger than 2 MB"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheFirstOfThousandsOfSlipsHaveSuggestions(t *testing.T) {
	found := problems(t, "oils:\n"+strings.Join(numbered(2000, "- {id: oil_#, title: A, price: 1, effects: [{do: create, card: strik#}]}\n"), ""))
	if len(found) != 2000 || !strings.HasSuffix(found[0].Message, `did you mean "strike"?`) {
		t.Errorf("there are %d problems, beginning with %v", len(found), found[0])
	}
}

var heaviest = flag.Bool("heaviest", false, "measure the memory of the heaviest packs that the limits allow")

func TestTheHeaviestPacksLoadWithin512MB(t *testing.T) {
	if !*heaviest {
		t.Skip("it takes a minute: add -heaviest")
	}
	list := func(item string) string { return strings.Repeat(item+",", 999) + item }
	for name, c := range map[string]struct {
		copies     int // of the definition, to come just under 400,000 words
		definition string
	}{
		"effects":    {64, "cards: [{id: c@_#, title: A, rarity: special, " + et.IdlePane + ", play: {type: skill, cost: 0, effects: [" + list("{do: oil}") + "]}}]"},
		"conditions": {35, "cards: [{id: c@_#, title: A, rarity: special, " + et.IdlePane + ", play: {type: skill, cost: 0, effects: [" + list("{do: oil, if: {}}") + "]}}]"},
		"tests":      {11, "cards: [{id: c@_#, title: A, rarity: special, play: {type: skill, cost: 0, effects: [" + list("{do: oil, if: {turn: 7, nth: 7, min_cost: 7, every: 7, free: no, min_turn: 7}}") + "]}}]"},
		"references": {190, "cards: [{id: c@_#, title: A, rarity: special, " + et.IdlePane + ", " + et.IdlePlay + ", excludes: [" + list("last") + "]}]"},
		"selectors":  {64, "cards: [{id: c@_#, title: A, rarity: special, play: {type: skill, cost: 0, effects: [" + list("{do: fetch}") + "]}}]"},
		"parts":      {59, "cards: [{id: c@_#, title: A, rarity: special, play: {type: skill, cost: 0, effects: [" + strings.Replace(list("{do: oil}"), "oil", "oil, when: turn_end", 112) + "]}}]"},
		"scenarios":  {126, "scenarios: [{title: A, given: {}, expect: {enemies: [" + list("{}") + "]}}]"},
	} {
		t.Run(name, func(t *testing.T) {
			peak := et.PeakOf(t, func() {
				var files []string
				for i := range 3 {
					files = append(files, strings.Join(numbered(c.copies, strings.ReplaceAll(c.definition, "@", fmt.Sprint(i))), "\n---\n"))
				}
				et.Load(t, append(files, et.Skill("last", ""))...)
			})
			t.Logf("%d MB", peak>>20)
			if peak > 512<<20 {
				t.Error("that is too much")
			}
		})
	}
}
