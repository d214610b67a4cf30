package workshop

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const valuesHelp = "The scenario expects the values that are ticked. Check each against what you meant, and correct any that is wrong."

func (r *recorder) valueStrips(f *ui.Frame, width float64) []widget.Strip {
	strips := []widget.Strip{widget.TextStrip(f, "help", valuesHelp, f.Large(theme.Caption), width, paint.Mist)}
	for i, v := range r.Values {
		if i == 0 || v.Group != r.Values[i-1].Group {
			strips = append(strips, widget.TitleStrip(f, v.Group, ""))
		}
		strips = append(strips, r.valueStrip(f, v, width))
	}
	return strips
}

// valueStrip has the box that keeps or drops a value, and the means to correct it.
func (r *recorder) valueStrip(f *ui.Frame, v *sandbox.Value, width float64) widget.Strip {
	const box, gap = 32, 2
	name, expected, found := say.Facts(v.Group, v.Label), v.Say(v.Expected), ""
	nameWidth, ink, nameInk := width*0.42, paint.Parchment, paint.Parchment
	if v.Corrected() {
		ink, found = paint.Mint, "The sandbox had "+v.Say(v.Found)+"."
	}
	if !v.Kept {
		ink, nameInk = theme.Aside, theme.Aside
	}
	height := max(wellHeight(f, expected, width-nameWidth), f.Large(theme.Small).Height(v.Label, nameWidth-box-4))
	foundHeight := f.Large(theme.Caption).Height(found, width)
	expect := func(a sandbox.Answer) { v.Expected, v.Kept = a, true }
	return widget.Strip{Height: height + foundHeight + gap, Build: func(strip geom.Rect) {
		row := strip.CutTop(height)
		tick := row.CutLeft(nameWidth)
		hot := f.Add(ui.Control{ID: "keep:" + v.ID, Label: "Expect " + name, Rect: tick, Toggle: ui.OnIf(v.Kept), Repeats: true, Tap: func() { v.Kept = !v.Kept }}).Hot
		drawTick(f, tick.CutLeft(box).Within(22, 22), v.Kept, hot)
		tick.CutLeft(4)
		f.Paragraph(v.Label, theme.Small, tick, paint.Left, nameInk)
		if v.Kind == sandbox.Number {
			number := counted{id: v.ID, name: name, n: v.Expected.Number, most: v.Most, set: func(n int64) { expect(sandbox.Answer{Number: n}) }}
			r.buildCounted(f, row.Within(row.W, ui.Touch), number, ink)
		} else {
			well := r.control("value:"+v.ID, phrase.Labelled(name, expected), func() { r.correct(v, name, func(items sandbox.Items) { expect(sandbox.Answer{Items: items}) }) })
			f.Paragraph(expected, theme.Label, addWell(f, well, row), paint.Centre, ink)
		}
		f.Paragraph(found, theme.Caption, strip.CutTop(foundHeight), paint.Right, paint.Amber)
	}}
}

func drawTick(f *ui.Frame, r geom.Rect, on, hot bool) {
	fill, rim := paint.Night, paint.Brass
	if on {
		fill = paint.Amber
	}
	if hot {
		rim = paint.Gold
	}
	f.Fill(r, 5, fill)
	f.Stroke(r, 5, 1.5, rim)
	if on {
		foot := geom.Pt(r.X+r.W*0.42, r.Y+r.H*0.72)
		f.Line(geom.Pt(r.X+r.W*0.22, r.Y+r.H*0.52), foot, 2.5, paint.Lead)
		f.Line(foot, geom.Pt(r.X+r.W*0.8, r.Y+r.H*0.28), 2.5, paint.Lead)
	}
}

// correct asks for another word, or for other cards or statuses.
func (r *recorder) correct(v *sandbox.Value, name string, expect func(sandbox.Items)) {
	if v.Kind == sandbox.Word {
		r.pickItem(name, v, v.Expected.Items[0].ID, func(item sandbox.Item) { expect(sandbox.Items{item}) })
		return
	}
	d := &itemsDialog{recorder: r, name: name, value: v, expect: expect, listed: v.Found.Items}
	for _, item := range v.Expected.Items {
		d.listed = d.listed.Plus(item)
	}
	r.host.Open(d)
}

func (r *recorder) pickItem(title string, v *sandbox.Value, current string, take func(sandbox.Item)) {
	var options []option
	for _, item := range r.Choices(v) {
		options = append(options, option{id: item.ID, label: item.Title, then: func() { take(item) }})
	}
	if len(options) > fewOptions {
		sortByLabel(options)
	}
	r.openPicker(title, options, slices.IndexFunc(options, func(o option) bool { return o.id == current }))
}

// An itemsDialog corrects how many there should be of each card in a pile, or of each status on a fighter.
type itemsDialog struct {
	*recorder
	name   string
	value  *sandbox.Value
	expect func(sandbox.Items)
	// listed keeps an item whose count has fallen to 0, so that no row moves under a finger.
	listed sandbox.Items
	scroll ui.Scroll
}

func (d *itemsDialog) Build(f *ui.Frame) {
	const width, row = 380, ui.Touch + 4
	height := float64(max(1, len(d.listed))) * row
	r := widget.Window(d.host, f, d.name, width, height+56)
	footer := r.CutBottom(48)
	r.CutBottom(8)
	if len(d.listed) == 0 {
		f.Text("None", theme.Body, r, paint.Centre, paint.Mist)
	}
	f.Scroll(&d.scroll, r.Inset(-8, 0), height, func(list geom.Rect) {
		list = list.Inset(8, 0)
		for _, item := range d.listed {
			cell := list.CutTop(row).Inset(0, 2)
			number := cell.CutRight(3*ui.Touch + 16)
			f.Text(item.Title, theme.Body, cell, paint.Left, paint.Parchment)
			d.buildCounted(f, number, d.countOf(item), paint.Parchment)
		}
	})
	widget.AddRow(f, footer, 170, []ui.Button{{Control: d.control("add", "Add…", d.add)}, widget.CloseButton(d.host, "Done", ui.NoKey)})
}

func (d *itemsDialog) countOf(item sandbox.Item) counted {
	expected := d.value.Expected.Items
	c := counted{id: item.ID, name: item.Title, most: content.MaxNumber}
	if d.value.Kind == sandbox.Cards {
		c.most = content.LongestList
	}
	if i := slices.IndexFunc(expected, func(has sandbox.Item) bool { return has.ID == item.ID }); i >= 0 {
		c.n = expected[i].Count
	}
	c.set = func(n int64) {
		item.Count = n - c.n
		d.expect(expected.Plus(item))
	}
	return c
}

func (d *itemsDialog) add() {
	d.pickItem("Add to "+d.name, d.value, "", func(item sandbox.Item) {
		d.listed = d.listed.Plus(item)
		d.expect(d.value.Expected.Items.Plus(item))
	})
}
