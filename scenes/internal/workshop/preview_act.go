package workshop

import (
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

func portrayAct(lib *content.Library, def *content.Act) portrayal {
	return portrayal{
		broad: true, draw: func(f *ui.Frame, r geom.Rect) { drawHall(f, lib, def, r, 0.8) },
		notes: []ui.Note{{Title: say.Facts(fmt.Sprint("Act ", def.Number), def.Title), Body: def.Description}, {Body: encountersOf(lib, def)}},
	}
}

// drawHall draws an act's scenery, standing still. The horizon is a share of the height.
func drawHall(f *ui.Frame, lib *content.Library, act *content.Act, r geom.Rect, horizon float64) {
	set := scenery.OfAct(lib, act)
	// A set is drawn from the origin, as a bake is.
	hall := f.Bake(fmt.Sprint("hall ", set.Name, horizon), r.W, r.H, func(c paint.Canvas) {
		set.Draw(c, geom.R(0, 0, r.W, r.H), r.H*horizon, scenery.Lighting{Brightness: 1})
	})
	f.Sprite(hall, r, 0, paint.White)
	f.Stroke(r, 2, 1.5, paint.Sepia)
}

func encountersOf(lib *content.Library, act *content.Act) string {
	var lines []string
	for _, tier := range []content.Tier{content.EasyTier, content.HardTier, content.EliteTier, content.BossTier} {
		var titles []string
		for _, e := range lib.Encounters {
			if e.Act == act && e.Tier == tier {
				titles = append(titles, e.Title)
			}
		}
		if len(titles) > 0 {
			lines = append(lines, phrase.Capital(tier.String())+": "+strings.Join(titles, ", ")+".")
		}
	}
	return strings.Join(lines, "\n")
}
