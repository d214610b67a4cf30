package link_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/link"
)

const hash = "0123456789abcdef"

var full = engine.Setup{Seed: "Red &Z?.", Keeper: "glazier", Lantern: "ring", Dusk: 12, Twists: []string{"b", "a"}}

func wantLink(t *testing.T, query string, want *link.Link) {
	t.Helper()
	got, err := link.Parse(query)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%s gives the error %v (-want +got):\n%s", query, err, diff)
	}
}

func TestALinkHasAllOfASetup(t *testing.T) {
	for want, l := range map[string]*link.Link{
		"?seed=Red+%26Z%3F.&keeper=glazier&lantern=ring&dusk=12&twists=b,a&packs=012345": link.To(full, "", hash),
		"?seed=x&challenge=trial&packs=012345":                                           link.To(engine.Setup{Seed: "x", Keeper: "glazier", Lantern: "ring", Challenge: "trial"}, "", hash),
		"?daily=2026-12-25&keeper=glazier&twists=a&packs=012345":                         link.To(engine.Setup{Seed: "daily-2026-12-25", Keeper: "glazier", Twists: []string{"a"}}, "2026-12-25", hash),
	} {
		if got := l.Query(); got != want {
			t.Errorf("the query is %s, want %s", got, want)
		}
		wantLink(t, want, l)
	}
}

func TestALinkOutlastsAChat(t *testing.T) {
	want := link.To(full, "", hash)
	query := want.Query()
	for _, after := range []string{".", ",", "!", "?", ").", "%22", "%3E", "%E2%80%9D", "%E3%80%82", "_", "**", "/", "%20", "#top", "&fbclid=%zz", "?utm_source=mail"} {
		wantLink(t, query+after, want)
	}
	for _, and := range []string{"&amp;", "&amp;amp;", "&amp%3B", "&#38;", "&#x26;", "&&"} {
		wantLink(t, strings.ReplaceAll(query, "&", and), want)
	}
	wantLink(t, strings.ReplaceAll(query, ",", "%2C"), want)
	wantLink(t, "?Keeper=Glazier&dusk=3).", &link.Link{Setup: engine.Setup{Keeper: "glazier", Dusk: 3}})
}

func TestASeedAloneIsStillALink(t *testing.T) {
	for query, seed := range map[string]string{"?seed=Word": "Word", "?inspect&seed=Word).": "Word", "?seed=why%3F": "why?", "?seed=a?b": "a?b", "?seed=daily-2026-13-01": "daily-2026-13-01"} {
		wantLink(t, query, &link.Link{Setup: engine.Setup{Seed: seed}})
	}
	wantLink(t, "?seed=daily-2026-12-25", &link.Link{Setup: engine.Setup{Seed: "daily-2026-12-25"}, Daily: "2026-12-25"})
	for _, query := range []string{"", "?", "?inspect&seed=", "?v=17#seed=x", "?utm_source=%"} {
		wantLink(t, query, nil)
	}
}

func TestAMalformedLinkSaysWhy(t *testing.T) {
	for query, want := range map[string]string{
		"?seed=100%":                       "garbled",
		"?seed=%ff":                        "garbled",
		"?seed=a%0Ab":                      "garbled",
		"?seed%3Da%26keeper%3Dglazier":     "garbled",
		"?seed=a&keeper=gla%E2%80%A6":      "cut short",
		"?seed=a&seed=b":                   "“seed” twice",
		"?twists=a,b,a":                    "“a” twice",
		"?dusk=-1":                         "“-1”, is not a level",
		"?dusk=1.5":                        "“1.5”, is not a level",
		"?dusk=%21":                        "“!”, is not a level",
		"?dusk=" + strings.Repeat("9", 99): "“" + strings.Repeat("9", 24) + "…”, is not a level",
		"?seed=" + strings.Repeat("é", 65): "longer than 64",
		"?daily=2026-02-30":                "is not a date",
		"?daily=2026-12-25&seed=mine":      "a daily has its own",
		"?daily=2026-12-25&dusk=1":         "a daily has its own",
		"?challenge=trial&twists=a":        "a challenge has its own",
	} {
		if l, err := link.Parse(query); l != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %+v and %v, want it to say %s", query, l, err, want)
		}
	}
}

func TestALinkNamesWhatTheGameLacks(t *testing.T) {
	lib := et.Load(t, et.Define("twists", "odd", "rules: [{modify: gold, add: 1}]"))
	for query, want := range map[string]string{
		"?keeper=tester&twists=odd": "<nil>",
		"?keeper=verger":            "no keeper “verger”",
		"?lantern=%25s":             "no lantern “%s”",
		"?twists=odd,even":          "no twist “even”",
		"?challenge=trial":          "no challenge “trial”",
		"?dusk=1":                   "no Dusk 1",
	} {
		l, err := link.Parse(query)
		if err == nil {
			_, err = l.Resolve(lib)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want it to say %s", query, err, want)
		}
	}
}

// FuzzASeedSurvivesItsLink also gives the seed to Parse as a query, which must not panic.
func FuzzASeedSurvivesItsLink(f *testing.F) {
	for _, seed := range []string{"a&amp;b", "#?=%+", " end. ", "…", "<b>é</b>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed string) {
		_, _ = link.Parse(seed)
		if utf8.ValidString(seed) && utf8.RuneCountInString(seed) <= 64 && !strings.ContainsFunc(seed, unicode.IsControl) {
			l := link.To(engine.Setup{Seed: seed, Keeper: "tester"}, "", hash)
			wantLink(t, l.Query()+".", l)
		}
	})
}

func TestALinkIsPlayedOnlyInItsOwnGame(t *testing.T) {
	pack := et.Base()
	pack.Files["pack.yaml"] = []byte("pack: {id: Игра-, standalone: true}")
	other, err := content.Load(pack)
	if err != nil {
		t.Fatal(err)
	}
	glasswick, ours, theirs := et.Load(t), link.To(full, "", hash), link.To(full, "", hash)
	theirs.Game = other.Game().ID
	wantLink(t, theirs.Query()+").", theirs)
	typed := &link.Link{Setup: engine.Setup{Seed: "x"}}
	for i, c := range []struct {
		link  *link.Link
		in    *content.Library
		suits bool
	}{{ours, glasswick, true}, {ours, other, false}, {theirs, other, true}, {theirs, glasswick, false}, {typed, other, true}} {
		if err := c.link.CheckGame(c.in); (err == nil) != c.suits {
			t.Errorf("case %d gives %v", i, err)
		}
	}
}
