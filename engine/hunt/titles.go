package hunt

import (
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// Titles has, by id, those of all that a report names, so that it can be read without its packs.
type Titles struct {
	Cards    map[string]string `json:"cards"`
	Keepers  map[string]string `json:"keepers"`
	Lanterns map[string]string `json:"lanterns"`
}

func newTitles() Titles {
	return Titles{map[string]string{}, map[string]string{}, map[string]string{}}
}

func titlesOf(lib *content.Library) Titles {
	t := newTitles()
	for _, def := range lib.Cards {
		t.Cards[def.ID] = def.WrittenTitle()
	}
	for _, def := range lib.Keepers {
		t.Keepers[def.ID] = def.WrittenTitle()
	}
	for _, def := range lib.Lanterns {
		t.Lanterns[def.ID] = def.WrittenTitle()
	}
	return t
}

// add builds new maps, since those of a file that was read may be nil.
func (t *Titles) add(other Titles) {
	both := newTitles()
	for _, from := range []Titles{*t, other} {
		maps.Copy(both.Cards, from.Cards)
		maps.Copy(both.Keepers, from.Keepers)
		maps.Copy(both.Lanterns, from.Lanterns)
	}
	*t = both
}

// titlesInUse returns the report's titles without those that it has no need of.
func (r *Report) titlesInUse() Titles {
	cards, keepers, lanterns := slices.Clone(r.Added), []string{r.Plan.Keeper}, []string{}
	for _, o := range r.Ordinary {
		cards = append(append(cards, o.Cards...), o.Plain)
	}
	for _, f := range r.Findings {
		cards, keepers, lanterns = append(append(cards, f.Cards...), f.With...), append(keepers, f.Keeper), append(lanterns, f.Lantern)
		for _, v := range slices.Concat(f.WorseWith, f.Variants) {
			cards = append(cards, v.Card)
		}
		for _, s := range slices.Concat(f.Like, f.Already) {
			cards = append(cards, s.Card)
		}
		if f.Attack != nil {
			cards = append(cards, f.Attack.Card)
		}
	}
	only := func(titles map[string]string, ids []string) map[string]string {
		kept := map[string]string{}
		for _, id := range ids {
			if title, ok := titles[id]; ok {
				kept[id] = title
			}
		}
		return kept
	}
	return Titles{only(r.Titles.Cards, cards), only(r.Titles.Keepers, keepers), only(r.Titles.Lanterns, lanterns)}
}
