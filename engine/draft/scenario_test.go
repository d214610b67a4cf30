package draft

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestAScenarioIsRemovedByItsPlace(t *testing.T) {
	const (
		first  = "  - {title: A, given: {}, expect: {hp: 1}}\n"
		second = "  - title: A\n    given: {}\n    expect: {hp: 2}\n"
		oils   = "oils: [] # kept\n"
	)
	for _, c := range []struct {
		text  string
		place int
		want  string
	}{
		{"scenarios:\n" + first + second + oils, 0, "scenarios:\n" + second + oils},
		{"scenarios:\n" + first + second + oils, 1, "scenarios:\n" + first + oils},
		{"scenarios:\n" + first + "---\n" + oils + "scenarios:\n" + second, 1, "scenarios:\n" + first + "---\n" + oils + "scenarios:\n"},
		{"scenarios:\n" + second, 0, "scenarios:"},
	} {
		d, err := Open([]content.Pack{et.Base()}, et.Pack("scenarios:\n"+first, c.text))
		if err != nil {
			t.Fatal(err)
		}
		edit, err := d.RemoveScenario(d.Library.Scenarios[1+c.place])
		if err == nil {
			_, err = d.With(edit)
		}
		if got := string(edit.After); err != nil || strings.TrimSpace(got) != strings.TrimSpace(c.want) {
			t.Errorf("without scenario %d,\n%sbecomes\n%s%v", c.place, c.text, got, err)
		}
	}
}

func TestARemovalCanTakeTheScenariosThatNameIt(t *testing.T) {
	const (
		card   = "cards:\n  - id: bead\n    title: Bead\n    rarity: special\n    play: {type: skill, cost: 0}\n"
		naming = "  - title: Same\n    given: {hand: [ID, ID]}\n    expect: {hp: 1}\n"
		other  = "  - title: Same\n    given: {}\n    expect: {hp: 2}\n"
		inLine = "scenarios: [{title: A, given: {}, expect: {hp: 2}}, {title: B, given: {draw: [ID]}, expect: {hp: 1}}, {title: C, given: {}, expect: {hp: 2}}]\n"
		keeper = "keepers: [{id: ann, title: Ann, hp: 5, deck: [ID]}]\n"
	)
	for id, remove := range map[string]func(*Draft, content.Definition) (Edit, error){"bead": (*Draft).Remove, "study": (*Draft).Withdraw} {
		refusal := func(more string) (*Draft, *NeededError) {
			spell := strings.NewReplacer("ID", id).Replace
			d, err := Open([]content.Pack{et.Base()}, et.Pack(spell(card+"scenarios:\n"+other+naming+other+naming), spell(inLine+more)))
			if err != nil {
				t.Fatal(err)
			}
			_, err = remove(d, d.Library.Definition("cards", id))
			needed, refused := errors.AsType[*NeededError](err)
			if !refused {
				t.Fatalf("removing %s gave %v", id, err)
			}
			return d, needed
		}
		if _, needed := refusal(keeper); needed.Scenarios != nil || !strings.Contains(needed.Error(), `keeper "ann" names it in deck[1]`) {
			t.Errorf("a keeper needs %s, but the refusal is %+v", id, needed)
		}
		d, needed := refusal("")
		after, err := d.With(needed.Anyway)
		if err != nil || !slices.Equal(needed.Scenarios, []string{"Same", "Same", "B"}) {
			t.Fatalf("%s would go with %q (%v)", id, needed.Scenarios, err)
		}
		if after.Library.Definition("cards", id) != nil || len(after.Scenarios()) != 4 {
			t.Errorf("without %s, the pack has %d scenarios", id, len(after.Scenarios()))
		}
	}
}
