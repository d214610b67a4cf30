package menus

import (
	"fmt"

	"github.com/glasswick/glasswick/engine/rose"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// CardArt is the motif of the card with an id, or nil if its pack is gone.
func CardArt(host screen.Host, id string) paint.Art {
	lib := host.Profile().Library()
	for _, card := range lib.Cards {
		if card.ID == id {
			return lib.Motif(card.Icon)
		}
	}
	return nil
}

// Roses is how many roses the Window has. A full one is followed by another.
func Roses(host screen.Host) int {
	return max(1, (len(host.Profile().Window.Panes())+scenery.RoseHolds-1)/scenery.RoseHolds)
}

// PanesOfRose returns the panes of one of them, counted from 0.
func PanesOfRose(host screen.Host, n int) []rose.Pane {
	panes := host.Profile().Window.Panes()
	return panes[min(len(panes), n*scenery.RoseHolds):min(len(panes), (n+1)*scenery.RoseHolds)]
}

// DrawPanes draws the panes of a rose of the Window, counted from 0, over a rose that fills r.
func DrawPanes(host screen.Host, c paint.Canvas, r geom.Rect, n int) {
	name := fmt.Sprint("window ", n, len(host.Profile().Window.Panes()))
	c.Cached(name, r, func(c paint.Canvas, r geom.Rect) {
		var roundels []scenery.Roundel
		for _, pane := range PanesOfRose(host, n) {
			roundels = append(roundels, scenery.Roundel{Art: CardArt(host, pane.Card.ID), Dusk: pane.Dusk})
		}
		scenery.DrawRoundels(c, r, roundels)
	})
}
