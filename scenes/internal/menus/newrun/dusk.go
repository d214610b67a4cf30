package newrun

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A duskPicker steps through the levels of difficulty. A locked one can be read, but not played.
type duskPicker struct {
	host   screen.Host
	lib    *content.Library
	keeper *content.Keeper
	level  int
	scroll ui.Scroll
}

// fewSteps is how many open levels need no button that leaps over them.
const fewSteps = 3

// offerTo changes the keeper, and comes down to a level that is open to them.
func (p *duskPicker) offerTo(keeper *content.Keeper) {
	p.keeper = keeper
	p.level = min(p.level, p.highestOpen())
}

func (p *duskPicker) highestOpen() int {
	return min(p.host.Profile().OpenDusk(p.keeper.ID, p.host.Settings().UnlockAll), len(p.lib.Dusks))
}

func (p *duskPicker) locked() bool { return p.level > p.highestOpen() }

// build lists the twists before the rules of the level.
func (p *duskPicker) build(f *ui.Frame, r geom.Rect, twists []ui.Note) {
	if len(p.lib.Dusks) == 0 {
		if len(twists) > 0 {
			theme.RowPanel.Draw(f, r)
			buildRules(p.host, f, &p.scroll, r.Inset(2, 2), twists, nil)
		}
		return
	}
	theme.RowPanel.Draw(f, r)
	row := r.CutTop(ui.Touch+8).Inset(4, 4)
	stepper := func(id, sign, label string, to int, r geom.Rect) {
		f.Button(ui.Button{Caption: sign, Control: ui.Control{ID: id, Label: label, Rect: r, Disabled: to < 0 || to > len(p.lib.Dusks), Repeats: true, Tap: func() {
			p.level, p.scroll = to, ui.Scroll{}
		}}})
	}
	stepper("dusk-down", "−", say.Text("Lower Dusk, now %d", p.level), p.level-1, row.CutLeft(ui.Touch+2))
	if top := p.highestOpen(); top > fewSteps {
		sign, to := "►►", top
		if p.level >= top {
			sign, to = "◄◄", 0
		}
		stepper("dusk-leap", sign, say.Text("Go to Dusk %d", to), to, row.CutRight(ui.Touch+2))
		row.CutRight(4)
	}
	stepper("dusk-up", "+", say.Text("Higher Dusk, now %d", p.level), p.level+1, row.CutRight(ui.Touch+2))
	f.Text(say.Text("Dusk %d", p.level), theme.PanelTitle, row.CutTop(26), paint.Centre, paint.Gold)
	p.drawLevels(f, row.Inset(5, 2))
	buildRules(p.host, f, &p.scroll, r.Inset(2, 2), p.notes(twists), tips.DuskNotes(p.lib, len(p.lib.Dusks))[p.level:])
}

// drawLevels draws a gem for each level: lit up to the chosen one, and a mere dot where locked.
func (p *duskPicker) drawLevels(f *ui.Frame, r geom.Rect) {
	for i, cell := range r.Row(len(p.lib.Dusks), r.H*0.85, min(5, r.W/float64(6*len(p.lib.Dusks)+1))) {
		switch level := i + 1; {
		case level > p.highestOpen() && level <= p.level:
			f.Outline(paint.Diamond, cell, 1.5, paint.Rose)
		case level > p.highestOpen():
			f.Dot(cell.Centre(), 2, paint.Slate)
		case level <= p.level:
			f.Shape(paint.Diamond, cell, paint.Lilac, paint.Gloam)
		default:
			f.Outline(paint.Diamond, cell, 1.5, paint.Lilac)
		}
	}
}

// plainRules stands in for the rules of a run that adds none.
func plainRules(lib *content.Library) []ui.Note {
	if lib.Game().Standalone {
		return []ui.Note{{Body: say.Text("No added rule.")}}
	}
	return []ui.Note{{Body: say.Text("The plain climb, with no added rule.")}}
}

// notes gives the rules of the chosen level, the newest first, after those of the twists.
func (p *duskPicker) notes(twists []ui.Note) []ui.Note {
	notes := tips.DuskNotes(p.lib, p.level)
	slices.Reverse(notes)
	notes = slices.Concat(twists, notes)
	switch {
	case p.locked():
		how := say.Text("Win at Dusk %d as the %s, or unlock everything in Settings.", p.level-1, p.keeper.Title)
		return append([]ui.Note{{Title: say.Text("Locked"), Body: how}}, notes...)
	case len(notes) > 0:
		return notes
	case p.highestOpen() > 0:
		return plainRules(p.lib)
	case p.lib.Game().Standalone:
		return []ui.Note{{Body: say.Text("No added rule. Each win opens a harder level to this keeper, with one more.")}}
	default:
		return []ui.Note{{Body: say.Text("The plain climb. Each win opens a darker level to this keeper, with one more rule.")}}
	}
}
