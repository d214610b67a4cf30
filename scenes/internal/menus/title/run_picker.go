package title

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type runPicker struct {
	host   screen.Host
	runs   []*record.Session
	scroll ui.Scroll
}

// NewRunPicker returns an overlay that asks which of some runs to continue.
func NewRunPicker(host screen.Host, runs []*record.Session) screen.Screen {
	return &runPicker{host: host, runs: runs}
}

func (p *runPicker) Build(f *ui.Frame) {
	const pitch = 84
	host := p.host
	widget.Page(host, f, say.Text("Continue which?"), host.Close, []ui.Button{widget.CloseButton(host, say.Text("Back"), ui.NoKey)}, func(r geom.Rect) {
		advice, font := say.Text("The others wait for you. To be rid of one, continue it and give it up."), theme.Small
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
	host, run := p.host, p.runs[i]
	view := run.Run().View()
	keeper, moves := view.Fighters[engine.Keeper], len(run.Commands())
	standing := say.Facts(say.Text("%d of %d HP", keeper.HP, keeper.MaxHP), say.Text("%d gold", view.Gold), say.Plural(moves, "%d move", "%d moves", moves))
	which := say.Text("Seed %s", run.Setup().Seed)
	if date := run.Marks().Daily; date != "" {
		which = say.Text("Daily %s", date)
	}
	if copies := host.Profile().Copies(run); len(copies) > 1 {
		which = say.Facts(say.Text("Copy %d of %d", slices.Index(copies, run)+1, len(copies)), which)
	}
	ink := paint.Mist
	if run == host.Profile().Current() {
		which, ink = say.Facts(say.Text("Played last"), which), paint.Mint
	}
	control := ui.Control{ID: ui.ID("resume", i), Label: say.List(summary.Progress(run), standing, which), Rect: r, Key: ui.Digit(i), Primary: i == 0, Tap: screen.To(host, screen.Continue{Runs: p.runs[i : i+1]})}
	r = widget.AddPanel(f, control).Inset(1, 3)
	defer f.Mute()()
	portrait := r.CutLeft(50)
	f.Window(run.Library().Motif(view.Keeper.Icon), portrait, paint.White)
	f.Outline(paint.Arch, portrait, 1.5, paint.Brass)
	r.CutLeft(10)
	f.Text(summary.Progress(run), theme.RowTitle, r.CutTop(24), paint.Left, paint.Gold)
	f.Text(standing, theme.Caption, r.CutTop(20), paint.Left, paint.Parchment)
	f.Text(which, theme.Footnote, r, paint.Left, ink)
}
