package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// runPicker chooses which of several runs in progress to continue.
type runPicker struct {
	app    *App
	runs   []*record.Session
	scroll ui.Scroll
}

func (p *runPicker) build(f *ui.Frame) {
	const pitch = 84
	a := p.app
	a.page(f, say.Text("Continue which?"), a.back, []ui.Button{a.closer(say.Text("Back"), ui.NoKey)}, func(r geom.Rect) {
		advice, font := say.Text("The others wait for you. To be rid of one, continue it and give it up."), typeset.Regular.At(15)
		r = r.Within(560, r.H)
		f.Paragraph(advice, font, r.CutTop(f.Large(font).Height(advice, r.W-20)+16).Inset(10, 0), paint.Centre, paint.Mist)
		f.Scroll(&p.scroll, r, pitch*float64(len(p.runs)), func(list geom.Rect) {
			for i := range p.runs {
				p.buildRow(f, i, list.CutTop(pitch).Inset(8, 3))
			}
		})
	})
}

func (p *runPicker) buildRow(f *ui.Frame, i int, r geom.Rect) {
	a, run := p.app, p.runs[i]
	view := run.Run().View()
	keeper, moves := view.Fighters[engine.Keeper], len(run.Commands())
	standing := say.Facts(say.Text("%d of %d HP", keeper.HP, keeper.MaxHP), say.Text("%d gold", view.Gold), say.Plural(moves, "%d move", "%d moves", moves))
	which := say.Text("Seed %s", run.Setup().Seed)
	if date := run.Marks().Daily; date != "" {
		which = say.Text("Daily %s", date)
	}
	if copies := a.profile.Copies(run); len(copies) > 1 {
		which = say.Facts(say.Text("Copy %d of %d", slices.Index(copies, run)+1, len(copies)), which)
	}
	ink := paint.Mist
	if run == a.profile.Current() {
		which, ink = say.Facts(say.Text("Played last"), which), paint.Mint
	}
	control := ui.Control{ID: id("resume", i), Label: say.List(progress(run), standing, which), Rect: r, Key: ui.Digit(i), Primary: i == 0, Tap: func() { a.resume(p.runs[i : i+1]) }}
	r = addPlaque(f, control).Inset(1, 3)
	defer f.Mute()()
	portrait := r.CutLeft(50)
	f.Window(run.Library().Motif(view.Keeper.Icon), portrait, paint.White)
	f.Outline(paint.Arch, portrait, 1.5, paint.Brass)
	r.CutLeft(10)
	f.Text(progress(run), typeset.Bold.At(17), r.CutTop(24), paint.Left, paint.Gold)
	f.Text(standing, typeset.Regular.At(14), r.CutTop(20), paint.Left, paint.Parchment)
	f.Text(which, typeset.Regular.At(typeset.Smallest), r, paint.Left, ink)
}
