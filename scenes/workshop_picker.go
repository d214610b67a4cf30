package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A picker offers a list of words, and greys out those that would be refused.
type picker struct {
	*workshop
	title   string
	options []option
	current int
	scroll  ui.Scroll
	placed  bool

	vetted  int        // how many options have a verdict
	verdict chan error // of the next one, while it is being worked out
}

// An option is one answer to a picker.
type option struct {
	id, label string
	art       paint.Art
	// take runs while the picker is open, and keeps it open by failing; then runs once it has closed.
	take func() error
	then func()
	// vet, if set, says whether take would fail. It loads the whole pack, so it runs in the background.
	vet     func() error
	refused error
}

func (w *workshop) openPicker(title string, options []option, current int) {
	w.app.open(&picker{workshop: w, title: title, options: options, current: current})
}

// vet moves the vetting on, and reports whether there is a new verdict to show.
func (p *picker) vet() (news bool) {
	select {
	case err := <-p.verdict:
		p.options[p.vetted].refused = err
		p.vetted, p.verdict, news = p.vetted+1, nil, true
	default:
	}
	for p.verdict == nil && p.vetted < len(p.options) {
		if vet := p.options[p.vetted].vet; vet != nil {
			verdict := make(chan error, 1)
			go func() { verdict <- vet() }()
			p.verdict = verdict
		} else {
			p.vetted++
		}
	}
	return news
}

func (p *picker) build(f *ui.Frame) {
	const width, row, gap = 160, ui.Touch + 2, 6
	columns := int(geom.Clamp((f.Safe.W-48)/(width-8), 1, 4))
	if len(p.options) <= 6 && f.Form != ui.Compact {
		columns = min(columns, 2)
	}
	rows := (len(p.options) + columns - 1) / columns
	height := float64(rows) * (row + gap)
	r := p.app.card(f, p.title, float64(columns)*(width+gap), min(height, 520)+56)
	footer := r.CutBottom(48)
	r.CutBottom(8)
	if !p.placed {
		p.placed, p.scroll.Offset = true, float64(p.current/columns)*(row+gap)-r.H/2
	}
	f.Scroll(&p.scroll, r.Inset(-8, 0), height, func(list geom.Rect) {
		for i, cell := range list.Inset(8, 0).Grid(rows*columns, columns, width, row, gap)[:len(p.options)] {
			p.buildOption(f, cell, i, !cell.Intersect(r).Empty())
		}
	})
	addRow(f, footer, 170, []ui.Button{p.app.closer("Cancel", ui.NoKey)})
}

func (p *picker) buildOption(f *ui.Frame, r geom.Rect, i int, visible bool) {
	o := p.options[i]
	button := ui.Button{Control: ui.Control{ID: "option:" + o.id, Label: o.label, Rect: r, Primary: i == p.current, Tap: func() { p.choose(o) }}}
	if i == p.current {
		button.Look = ui.Bright
	}
	if o.refused != nil {
		button.Disabled = true
		button.Tip = func() []ui.Note { return []ui.Note{{Body: p.faultNotes(o.refused)[0].Body}} }
	}
	if !visible {
		f.Add(button.Control)
		return
	}
	button.Icon = o.art
	f.Button(button)
}

func (p *picker) choose(o option) {
	if o.take != nil {
		err := o.take()
		if p.report(err); err != nil {
			return
		}
	}
	if p.app.back(); o.then != nil {
		o.then()
	}
}
