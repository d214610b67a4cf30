package workshop

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// portrayKeeper shows a keeper as a new run does. Where no run can begin, it adds to the plain portrayal.
func portrayKeeper(host screen.Host, x tips.Explainer, def *content.Keeper, p portrayal) portrayal {
	var deck sandbox.Items
	for _, card := range def.Deck {
		deck = deck.Plus(sandbox.Item{ID: card.ID, Title: card.Title, Count: 1})
	}
	p.notes = []ui.Note{{Body: def.Description}}
	if def.Pane != nil {
		p.notes = append(p.notes, ui.Note{Title: def.Pane.Title + " pane", Icon: x.Art(&def.Pane.Info), Body: wording.Passive(&def.Pane.Plain.Pane, 1)})
	}
	p.notes = append(p.notes, ui.Note{Title: fmt.Sprint("Deck of ", len(def.Deck)), Body: deck.String()})
	if def.Ending != "" {
		p.notes = append(p.notes, ui.Note{Title: "After a win", Body: def.Ending})
	}
	keeper, err := menus.NewKeeperPreview(host, x.Lib, engine.Setup{Keeper: def.ID})
	if err != nil {
		p.notes = append(p.notes, ui.Note{Body: phrase.Sentence(err.Error())})
		return p
	}
	p.draw = func(f *ui.Frame, r geom.Rect) {
		niche := r.Within(r.H*0.75, r.H)
		if r.W-niche.W > 260 {
			niche = r.CutLeft(niche.W)
			r.CutLeft(12)
			keeper.BuildBelongings(f, r.Within(r.W, menus.BelongingsHeight+24))
		}
		keeper.BuildNiche(f, ui.Control{ID: "keeper", Rect: niche}, true, nil)
	}
	return p
}

// housingStrips draws a lantern as it hangs in a fight, with the slots that it has at first.
func housingStrips(lib *content.Library, def *content.Lantern) func(*ui.Frame, float64) []widget.Strip {
	return func(f *ui.Frame, width float64) []widget.Strip {
		return []widget.Strip{{Height: geom.Clamp(width*0.3, 90, 130), Build: func(r geom.Rect) {
			r.CutBottom(10)
			lantern.Draw(f.Canvas, lib, engine.Collection{Slots: int(def.Slots), Kind: def}, r, f.Ambient())
		}}}
	}
}
