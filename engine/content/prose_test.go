package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// described is ember with a description, on line 4.
func described(text string) string {
	return strings.Replace(ember, "    rarity", "    description: "+text+"\n    rarity", 1)
}

func TestTextThatYAMLWouldCutOrChangeIsRefused(t *testing.T) {
	scenario := func(expect string) string { return "scenarios:\n  - title: A\n    expect:\n      " + expect }
	for file, want := range map[string]string{
		described("The #1 cause of drowning."):       `:4: card "ember": description: YAML would drop "#1 cause of drowning." as a comment`,
		described("The # 1 cause of drowning."):      `:4: card "ember": description: YAML would drop "# 1 cause`,
		described("It grows with the # of cards."):   `drop "# of cards."`,
		described("It sinks.  #1 cause"):             `drop "#1 cause"`,
		described("The\u00a0#1 cause"):               `drop "#1 cause"`,
		described("The\t#1 cause"):                   `drop "#1 cause"`,
		described("7 #1"):                            `drop "#1"`,
		described("#1 cause"):                        `:4: card "ember": description: YAML would drop "#1 cause"`,
		described("\n      #1 cause\n      of it."):  `:5: card "ember": description: YAML would drop "#1 cause"`,
		described("It is the\n      #1 cause"):       `drop "#1 cause"`,
		described("It is\n      the #1 cause"):       `drop "#1 cause"`,
		described("Null"):                            "read Null as nothing",
		described("'Tis deep.\n    icon: sailors'"):  "not closed until a later field",
		ember + "    Description: #1":                `:21: card "ember": Description: YAML would drop "#1"`,
		et.Status("it", "text: The #1 cause"):        `drop "#1 cause`,
		et.Status("it", "text: Mind the, icon"):      `comma before "icon"`,
		et.Status("it", "text: Wait, then go"):       `comma before "then go"`,
		scenario("log:\n      - #1 Fan shatters."):   `:5: log: YAML would drop "#1 Fan`,
		scenario("log:\n      - A\n      - Fan #1"):  `:6: log: YAML would drop "#1"`,
		scenario("log: [It saves you, with 25 HP.]"): `comma before "with 25 HP."`,
	} {
		found := problems(t, file)
		if len(found) != 1 || !strings.Contains(found.Error(), want) || !strings.Contains(found.Error(), "put the text in double quotes") {
			t.Errorf("%s\n got %v\nwant %s", file, found, want)
		}
	}
	if found := problems(t, described("It\tsinks.")); !strings.Contains(found.Error(), "drop the tab between these words; use a space") {
		t.Errorf("a tab gives %v", found)
	}
}

func TestCommentsBesideTextAreStillComments(t *testing.T) {
	for text, want := range map[string]string{
		"Hot  # the starter":             "Hot",
		"Hot # the starter":              "Hot",
		"Hot  # reword this.":            "Hot",
		"Hot # Reword this.":             "Hot",
		"Hot. # reword this.":            "Hot.",
		"Hot ## note":                    "Hot",
		"Hot #":                          "Hot",
		"Hot\n    #weight: 5":            "Hot",
		"Hot\n    #note":                 "Hot",
		"Hot\n      #cost: 5":            "Hot",
		"Hot\n      # note":              "Hot",
		"Hot\n    weight: 5 #often":      "Hot",
		"# to do":                        "",
		"\n    #note":                    "",
		"null":                           "",
		"In C# minor":                    "In C# minor",
		`"The #1 cause." #note`:          "The #1 cause.",
		"#note\n      'The #1 cause.'":   "The #1 cause.",
		"> #note\n      The #1\n    #no": "The #1",
		"'Go on,\n      now: run'":       "Go on, now: run",
		`"Null"`:                         "Null",
	} {
		if lib, err := content.Load(et.Base(), et.Pack(described(text))); err != nil {
			t.Errorf("%q gives %v", text, err)
		} else if got := card(t, lib, "ember").Description; got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
	lib := et.Load(t, `scenarios:
  - title: A # the first one.
    given: {}
    expect:
      log: #lines
      - B
      not_in_log: [deals 9, deals 6, Done., it ends., #one
        #two
        C]
  - #second
    title: D
    given: {}
    expect: {hp: 50}
`)
	if expect := lib.Scenarios[0].Expect; len(lib.Scenarios) != 2 || len(expect.Log) != 1 || len(expect.NotInLog) != 5 {
		t.Errorf("the first of %d scenarios expects %+v", len(lib.Scenarios), expect)
	}
}

func TestEveryKeyOfFreeTextIsProofread(t *testing.T) {
	// A word that is cut short at one of these is not found, and so is reported.
	words := []string{"id", "tag", "grant_tag", "beside", "phase", "move", "next", "intent"}
	for _, group := range et.Load(t).FileShape().Groups() {
		for _, s := range group.Fields {
			if s.Kind != content.TextValue || s.Type == "Colour" || slices.Contains(words, s.Key) {
				continue
			}
			if found := problems(t, s.Key+": The #1"); !strings.Contains(found.Error(), `drop "#1"`) {
				t.Errorf("%s gives %v", s.Key, found)
			}
		}
	}
}
