package lantern

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

func TestARoundLinkRunsFromPaneToPaneOverTheHoop(t *testing.T) {
	l := LayOut(engine.Collection{Slots: 5, Kind: &content.Lantern{Shape: content.Ring, Wicks: 1}}, geom.R(0, 0, 348, 120), 44)
	for _, link := range []Link{{From: 0, To: 2, Round: true}, {From: 2, To: 0, Round: true}} {
		w := l.wayOf(link)
		if !l.Touch[link.From].Has(w.at(0)) || !l.Touch[link.To].Has(w.at(1)) || w.at(0.5).Y >= l.Body.Y {
			t.Errorf("%+v goes by %v", link, w)
		}
	}
}
