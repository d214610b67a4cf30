package pilot

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes"
)

//go:embed forms.yaml
var forms []byte

// Forms returns content with one of each thing that the screens must show or ask. Its first keeper has
// a pane and some cards of forms.yaml, named without their prefix, over a few plain ones.
func Forms(pane string, cards ...string) *content.Library {
	deck := []string{"spark", "spark", "guard", "guard", "draw2"}
	for _, name := range cards {
		deck = append(deck, "forms_"+name)
	}
	keeper := fmt.Appendf(nil, "keepers: [{id: lamplighter, title: Lamplighter, hp: 300, gold: 90, pane: forms_%s, deck: [%s]}]", pane, strings.Join(deck, ", "))
	return With(Crowd(), content.Pack{Name: "forms", Files: map[string][]byte{"forms.yaml": forms, "keeper.yaml": keeper}})
}

// AtTheDoor returns a pilot at the opening event of [Forms], whose keeper has those cards.
func AtTheDoor(screen scenes.Screen, cards ...string) (*Pilot, error) {
	session, _, err := record.Start(Forms("clock", cards...), engine.Setup{Seed: "forms"})
	if err != nil {
		return nil, err
	}
	return Resume(session, screen)
}

// Named returns the ID of a control. A name is an ID already, or the start of one that ends in a colon,
// or an @ and a card of forms.yaml, for that card in the hand or in a list.
func (p *Pilot) Named(name string) string {
	p.Settle()
	wanted := func(id string) bool { return strings.HasSuffix(name, ":") && strings.HasPrefix(id, name) }
	if def, isCard := strings.CutPrefix(name, "@"); isCard {
		view := p.Run().View()
		wanted = func(id string) bool {
			return slices.ContainsFunc(slices.Concat(view.Piles.Hand, view.Deck), func(c engine.Card) bool {
				return c.Def.ID == "forms_"+def && (id == fmt.Sprint("card:", c.UID) || id == fmt.Sprint("pick:", c.UID))
			})
		}
	}
	for _, c := range p.App.Controls() {
		if wanted(c.ID) {
			return c.ID
		}
	}
	return name
}

// Follow uses controls one after another, by their names: see [Pilot.Named].
func (p *Pilot) Follow(names string) error {
	for name := range strings.FieldsSeq(names) {
		if err := p.Use(p.Named(name)); err != nil {
			return err
		}
	}
	return nil
}
