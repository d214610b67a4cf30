package workshop

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A picker shows a menu.
type picker struct {
	*Workshop
	menu
	current int
	// sought narrows the options to those that have it in their words.
	sought string
	scroll ui.Scroll
	placed bool

	checked int        // how many options have a verdict
	verdict chan error // of the next one, while it is being worked out
}

// An option is one answer to a picker.
type option struct {
	id, label, detail string
	art               paint.Art
	// take runs while the picker is open, and keeps it open by failing; then runs once it has closed.
	take func() error
	then func()
	// stays keeps the picker open, under whatever then opens.
	stays bool
	// check, if set, says whether take would fail. It loads the whole pack, so it runs in the background.
	check   func() error
	refused error
}

// sortByLabel takes no notice of case or accents.
func sortByLabel(options []option) {
	plain := func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}
	key := func(o option) string { return strings.Map(plain, norm.NFD.String(o.label)) }
	slices.SortStableFunc(options, func(a, b option) int { return strings.Compare(key(a), key(b)) })
}

func (w *Workshop) openPicker(title string, options []option, current int) {
	w.openMenu(menu{title: title, options: options}, current)
}

func (w *Workshop) openMenu(m menu, current int) {
	w.host.Open(&picker{Workshop: w, menu: m, current: current})
}

// Title implements [screen.Titled].
func (p *picker) Title() string { return p.title }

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

// shown returns the indexes of the options that are not filtered out.
func (p *picker) shown() (indexes []int) {
	for i, o := range p.options {
		if p.sought == "" || strings.Contains(strings.ToLower(o.id+" "+o.label+" "+o.detail), p.sought) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// The picker's measures. An option with help is as tall as its neighbours need.
const (
	optionGap     = 6
	optionHeading = 22
	optionPadding = 10
	optionArt     = 38
	fewOptions    = 6
	manyOptions   = 24
)

func (p *picker) Build(f *ui.Frame) {
	shown, width := p.shown(), 160.0
	if slices.ContainsFunc(p.options, func(o option) bool { return o.detail != "" && o.art == nil }) {
		width = 290
	}
	room := f.Safe.W - 48
	columns := int(geom.Clamp(room/(width-8), 1, 4))
	if len(p.options) <= fewOptions && f.Form != ui.Compact {
		columns = min(columns, 2)
	}
	columns = max(1, min(columns, len(p.options)))
	whole := min(room, max(float64(columns)*(width+optionGap), 400))
	rows := slices.Collect(slices.Chunk(shown, columns))
	heights, height := make([]float64, len(rows)), 0.0
	for n, row := range rows {
		if !p.placed && slices.Contains(row, p.current) {
			p.scroll.Offset = height - 100
		}
		for _, i := range row {
			heights[n] = max(heights[n], p.options[i].height(f, (whole+optionGap)/float64(columns)-optionGap))
		}
		height += heights[n] + optionGap
	}
	p.placed = true
	r := widget.Window(p.host, f, p.title, whole, geom.Clamp(height, ui.Touch, 560)+56)
	footer := r.CutBottom(48)
	r.CutBottom(8)
	if len(rows) == 0 {
		f.Paragraph(p.whyEmpty(), theme.Body, r, paint.Centre, paint.Mist)
	}
	f.Scroll(&p.scroll, r.Inset(-8, 0), height, func(list geom.Rect) {
		list = list.Inset(8, 0)
		for n, row := range rows {
			for column, cell := range list.CutTop(heights[n]).Row(columns, list.W, optionGap)[:len(row)] {
				p.buildOption(f, cell, row[column], !cell.Intersect(r).Empty())
			}
			list.CutTop(optionGap)
		}
	})
	widget.AddRow(f, footer, 170, p.buttons())
}

func (p *picker) whyEmpty() string {
	if p.sought != "" {
		return "Nothing here has those words."
	}
	return cmp.Or(p.empty, "There is nothing to offer here.")
}

func (o option) height(f *ui.Frame, width float64) float64 {
	if o.detail == "" || o.art != nil {
		return ui.Touch + 4
	}
	return max(ui.Touch+4, optionHeading+f.Large(theme.Caption).Height(o.detail, width-2*optionPadding)+10)
}

func (p *picker) buttons() (buttons []ui.Button) {
	if len(p.options) > manyOptions {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "find", Label: "Find", Tap: func() {
			p.openTyping("Find", draft.Field{}, p.sought, func(text string) error {
				p.sought, p.scroll = strings.ToLower(strings.TrimSpace(text)), ui.Scroll{}
				return nil
			}).verb = "Find"
		}}})
	}
	if len(p.reasons) > 0 {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "why-not", Label: "Not here…", Tap: func() {
			const mostShown = 100
			p.host.Open(&widget.NotesPage{Host: p.host, Title: "What would not load here", Notes: p.reasons[:min(len(p.reasons), mostShown)]})
		}}})
	}
	return append(buttons, widget.CloseButton(p.host, "Cancel", ui.NoKey))
}

func (p *picker) buildOption(f *ui.Frame, r geom.Rect, i int, visible bool) {
	o := p.options[i]
	control := ui.Control{ID: "option:" + o.id, Label: phrase.JoinWith(": ", o.label, o.detail), Rect: r, Primary: i == p.current, Tap: func() { p.choose(o) }}
	if o.refused != nil {
		control.Disabled = true
		control.Tip = func() []ui.Note { return []ui.Note{{Body: p.faultNotes(o.refused)[0].Body}} }
	}
	hot := f.Add(control).Hot
	if !visible {
		return
	}
	fill, rim, ink := paint.Plum.Mix(paint.Ink, 0.4), paint.Sepia, paint.Parchment
	switch {
	case control.Disabled:
		fill, rim, ink = paint.Night, paint.Plum, theme.Disabled
	case hot || i == p.current:
		fill, rim, ink = paint.Plum, paint.Gold, paint.Gold
	}
	f.Fill(r, 9, fill)
	f.Stroke(r, 9, 1.2, rim)
	if i == p.current {
		f.Dot(geom.Pt(r.Right()-8, r.Y+8), 3, paint.Gold)
	}
	r = r.Inset(optionPadding, 4)
	if o.art != nil {
		f.Motif(o.art, r.CutLeft(optionArt).Move(-3, 0).Within(32, 32), paint.White)
	}
	if f.UsesText() {
		o.label = opening(o.label, r.W)
	}
	if o.detail == "" {
		f.Text(o.label, theme.Strong, r, paint.Left, ink)
		return
	}
	f.Text(o.label, theme.Strong, r.CutTop(optionHeading), paint.Left, ink)
	if o.art != nil {
		f.Text(o.detail, theme.Footnote, r, paint.Left, paint.Mist)
		return
	}
	f.Paragraph(o.detail, theme.Caption, r.CutTop(f.Large(theme.Caption).Height(o.detail, r.W)), paint.Left, paint.Mist)
}

func (p *picker) choose(o option) {
	if o.take != nil {
		if err := o.take(); err != nil {
			p.report(err)
			return
		}
	}
	if !o.stays {
		p.host.Close()
	}
	if o.then != nil {
		o.then()
	}
}
