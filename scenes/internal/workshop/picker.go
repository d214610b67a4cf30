package workshop

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// A picker offers a list of words, and greys out those that would be refused.
type picker struct {
	*Workshop
	title   string
	options []option
	current int
	scroll  ui.Scroll
	placed  bool

	checked int        // how many options have a verdict
	verdict chan error // of the next one, while it is being worked out
}

// An option is one answer to a picker.
type option struct {
	id, label string
	art       paint.Art
	// take runs while the picker is open, and keeps it open by failing; then runs once it has closed.
	take func() error
	then func()
	// check, if set, says whether take would fail. It loads the whole pack, so it runs in the background.
	check   func() error
	refused error
}

func (w *Workshop) openPicker(title string, options []option, current int) {
	w.host.Open(&picker{Workshop: w, title: title, options: options, current: current})
}

func (p *picker) Working() bool { return p.checked < len(p.options) }

// Poll moves the checking on, and reports whether there is a new verdict to show.
func (p *picker) Poll() (news bool) {
	select {
	case err := <-p.verdict:
		p.options[p.checked].refused = err
		p.checked, p.verdict, news = p.checked+1, nil, true
	default:
	}
	for p.verdict == nil && p.Working() {
		if check := p.options[p.checked].check; check != nil {
			verdict := make(chan error, 1)
			go func() { verdict <- check() }()
			p.verdict = verdict
		} else {
			p.checked++
		}
	}
	return news
}

func (p *picker) Build(f *ui.Frame) {
	const width, row, gap = 160, ui.Touch + 2, 6
	columns := int(geom.Clamp((f.Safe.W-48)/(width-8), 1, 4))
	if len(p.options) <= 6 && f.Form != ui.Compact {
		columns = min(columns, 2)
	}
	rows := (len(p.options) + columns - 1) / columns
	height := float64(rows) * (row + gap)
	r := widget.Window(p.host, f, p.title, float64(columns)*(width+gap), min(height, 520)+56)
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
	widget.AddRow(f, footer, 170, []ui.Button{widget.CloseButton(p.host, "Cancel", ui.NoKey)})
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
		p.report(err)
		if err != nil {
			return
		}
	}
	p.host.Close()
	if o.then != nil {
		o.then()
	}
}
