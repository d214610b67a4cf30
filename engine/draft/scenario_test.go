package draft

import (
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
