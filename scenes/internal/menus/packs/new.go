package packs

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A newPack asks for a title and a start, and opens the pack in the workshop.
type newPack struct {
	host  screen.Host
	title widget.TextField
	kind  starter.Kind
}

func newPackButton(host screen.Host) ui.Button {
	return ui.Button{Control: ui.Control{ID: "new-pack", Label: say.Text("New pack"), Tap: func() {
		title := widget.TextField{ID: "pack-title", Title: say.Text("Title"), Blank: say.Text("Tap to give it one")}
		host.Open(&newPack{host: host, title: title, kind: starter.Empty})
	}}}
}

func (n *newPack) starts() []ui.Button {
	start := func(kind starter.Kind, id, label, detail string) ui.Button {
		b := ui.Button{Detail: detail, Control: ui.Control{ID: "start:" + id, Label: label, Toggle: ui.OnIf(n.kind == kind), Tap: func() { n.kind = kind }}}
		if n.kind == kind {
			b.Look = ui.Chosen
		}
		return b
	}
	empty := start(starter.Empty, "empty", say.As("pack", "Empty"), say.Text("begin from nothing"))
	game := start(starter.Game, "game", say.Text("A game"), say.Text("one act, standing alone"))
	if n.game() != "" { // the other starts rest on Glasswick's content
		empty.Detail = say.Text("for the game that you are playing")
		return []ui.Button{empty, game}
	}
	return []ui.Button{
		empty,
		start(starter.Card, "card", say.Text("A card"), say.Text("one to change or copy")),
		start(starter.Keeper, "keeper", say.Text("A keeper"), say.Text("with cards of her own")),
		game,
	}
}

// game is the id of the standalone game that is played, if one is.
func (n *newPack) game() string { return n.host.Profile().Library().Game().ID }

func (n *newPack) Build(f *ui.Frame) {
	create := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "create", Label: say.Text("Create"), Tap: n.create}}
	widget.Page(n.host, f, say.Text("New pack"), nil, []ui.Button{widget.CloseButton(n.host, say.Text("Cancel"), ui.Cancel), create}, func(r geom.Rect) {
		const field, row, gap = 50, 56, 8
		starts, columns, width := n.starts(), 2, min(r.W-8, 560)
		if f.Form == ui.Portrait {
			columns = 1
		}
		font, advice := f.Large(theme.Small), say.Text("The pack is kept with your saves. Export it to share it, and to keep a copy.")
		grid := float64(len(starts)/columns) * (row + gap)
		r = r.Within(width, field+2*gap+grid+font.Height(advice, width)+gap)
		n.title.Build(n.host, f, r.CutTop(field))
		r.CutTop(2 * gap)
		widget.AddGrid(f, r.CutTop(grid), columns, row, starts)
		f.Paragraph(advice, font, r, paint.Centre, paint.Mist)
	})
}

func (n *newPack) create() {
	host := n.host
	i, err := host.Profile().Shelf.Create(starter.Unique(n.kind, n.title.Text, host.Device().Entropy(), n.game()))
	if saves.ShelfChanged(host, say.Text("The pack was not added"), err) {
		host.Go(screen.Workshop{Pack: i})
	}
}
