package scenes

import (
	"errors"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// addPack asks first where the pack may be a new version of one that is there.
func (a *App) addPack(name string, zipped []byte) {
	packs := a.profile.Shelf
	pack, err := content.ReadZip(name, zipped)
	if err != nil {
		a.packAdded("", err)
		return
	}
	twin, namesake := packs.IndexByFiles(pack) >= 0, packs.IndexByName(pack)
	if check := content.MotifCheck(CheckMotif); !twin && check.Problems(pack) != nil {
		_, err := check.Load(packs.Library().Packs(), pack) // to list its other mistakes too
		a.packAdded("", err)
		return
	}
	switch {
	case twin:
		if name, err := packs.Add(pack); a.shelfChanged(say.Text("It cannot be switched"), err) {
			a.toasts.tell(say.Text("That pack is here already, as %s, and is on.", name))
		}
	case namesake < 0:
		a.packAdded(packs.Add(pack))
	default:
		old := packs.Packs()[namesake].Name
		a.open(&dialog{
			app: a, title: say.Text("Replace the pack?"),
			body: say.Text("You have a pack named %s, with other contents. Replace it if this is its new version. Runs keep the packs that they began with.", old),
			also: []ui.Button{{Control: ui.Control{ID: "keep-both", Label: say.Text("Keep both"), Tap: func() {
				a.back()
				a.packAdded(packs.Add(pack))
			}}}},
			verb: say.Text("Replace"), confirm: func() {
				a.back()
				a.packAdded(old, packs.Replace(namesake, pack))
			},
		})
	}
}

func (a *App) packAdded(name string, err error) {
	if !a.shelfChanged(say.Text("The pack was not added"), err) {
		return
	}
	if _, daily := a.scene.(*dailyScene); daily {
		a.toasts.tell(say.Text("%s is on, for new runs other than the daily.", name))
	} else {
		a.toasts.tell(say.Text("%s is on, for new runs.", name))
	}
}

// A refresher is a screen that was made from the packs and the history, and can be made again when they change.
type refresher interface{ refresh() }

// shelfChanged takes up the shelf's content, or shows every reason why it could not change.
func (a *App) shelfChanged(failure string, err error) bool {
	const mostShown = 100
	if err == nil {
		if s, ok := a.scene.(refresher); ok {
			s.refresh()
		}
		return true
	}
	notes := []ui.Note{{Body: sentence(err.Error())}}
	if problems, ok := errors.AsType[content.Problems](err); ok {
		notes = nil
		for _, p := range problems[:min(len(problems), mostShown)] {
			notes = append(notes, ui.Note{Title: say.Text("%s, line %d", p.File, p.Line), Body: p.Message})
		}
		if more := len(problems) - mostShown; more > 0 {
			notes = append(notes, ui.Note{Body: say.Text("And %d more, which glasswick check lists.", more)})
		}
	}
	a.open(&notesViewer{app: a, title: failure, notes: notes})
	return false
}

const listRow = 60

// packList switches packs on and off.
type packList struct {
	app    *App
	scroll ui.Scroll
}

func (l *packList) build(f *ui.Frame) {
	a := l.app
	buttons := []ui.Button{a.closer(say.Text("Close"), ui.NoKey)}
	if pick := a.zipPicker(); pick != nil {
		buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "add-pack", Label: say.Text("Add a zip"), Tap: pick}})
	}
	a.page(f, say.Text("Packs"), a.back, buttons, func(r geom.Rect) {
		advice := say.Text("A pack adds cards and enemies, or replaces them. Drop its zip on the window, or pick it. A run keeps the packs that it began with.")
		r = r.Within(560, r.H)
		font := typeset.Regular.At(15)
		f.Paragraph(advice, font, r.CutTop(f.Large(font).Height(advice, r.W-20)+16).Inset(10, 0), paint.Centre, paint.Mist)
		packs := a.profile.Shelf.Packs()
		if len(packs) == 0 {
			drawEmptyNiche(f, r, say.Text("Only the built-in pack is here."))
		}
		f.Scroll(&l.scroll, r, float64(len(packs))*listRow, func(list geom.Rect) {
			for i, pack := range packs {
				l.buildRow(f, list.CutTop(listRow).Inset(8, 2), i, pack)
			}
		})
	})
}

func (l *packList) buildRow(f *ui.Frame, r geom.Rect, i int, pack shelf.Listing) {
	a := l.app
	f.Panel(r, 10, paint.Plum)
	r = r.Inset(6, 6)
	remove := ui.Button{Caption: say.Text("Remove"), Control: ui.Control{ID: id("remove-pack", i), Label: say.Text("Remove %s", pack.Name), Rect: r.CutRight(78), Tap: func() {
		a.open(&dialog{app: a, title: say.Text("Remove this pack?"), body: say.Text("The game forgets %s. Your own copy of it is not touched.", pack.Name), verb: say.Text("Remove"), confirm: func() {
			a.back()
			a.shelfChanged(say.Text("Another pack needs it"), a.profile.Shelf.Remove(i))
		}})
	}}}
	r.CutRight(6)
	toggle := ui.Button{Caption: say.Text("Off"), Control: ui.Control{ID: id("pack", i), Rect: r.CutRight(56), Key: ui.Digit(i), Tap: func() {
		a.shelfChanged(say.Text("It cannot be switched"), a.profile.Shelf.Switch(i, !pack.On))
	}}}
	if pack.On {
		toggle.Caption, toggle.Look = say.Text("On"), ui.Bright
	}
	toggle.Label = labelled(pack.Name, toggle.Caption)
	f.Button(toggle)
	f.Button(remove)
	r = r.Inset(6, 0)
	if pack.Note != "" {
		f.Text(pack.Note, typeset.Regular.At(typeset.Smallest), r.CutBottom(18), paint.Left, paint.Mist)
	}
	f.Text(pack.Name, typeset.Bold.At(17), r, paint.Left, paint.Parchment)
}
