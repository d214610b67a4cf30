package packs

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A page tells all about one pack. It goes by the pack's name, since an import can change the list under it.
type page struct {
	host   screen.Host
	name   string
	scroll ui.Scroll
}

func (p *page) Build(f *ui.Frame) {
	host := p.host
	packs, buttons := host.Profile().Shelf.Packs(), []ui.Button{widget.CloseButton(host, say.Text("Back"), ui.NoKey)}
	notes := []ui.Note{{Title: p.name, Body: say.Text("This pack is no longer here.")}}
	if i := indexOf(host, p.name); i >= 0 {
		notes, buttons = describe(packs[i], host.Profile().Shelf.Details(i)), append(buttons, p.buttons(i, packs[i])...)
	}
	var window geom.Rect
	widget.Page(host, f, say.Text("Pack"), host.Close, buttons, func(r geom.Rect) {
		window = r.Within(560, r.H)
		height := f.NotesHeight(notes, window.W-28) + 16
		window.H = min(window.H, height+8)
		theme.TextPanel.Draw(f, window)
		f.Scroll(&p.scroll, window.Inset(2, 4), height, func(list geom.Rect) { f.Notes(notes, list.Inset(12, 8)) })
	})
	f.Add(ui.Control{ID: "notes", Label: widget.NotesLabel(notes), Rect: window})
}

// buttons are what can be done with the pack.
func (p *page) buttons(i int, pack shelf.Listing) []ui.Button {
	buttons := []ui.Button{{Control: ui.Control{ID: "remove-pack", Label: say.Text("Remove"), Tap: func() { p.askToRemove(i, pack) }}}}
	if pack.FromCommandLine {
		return buttons
	}
	edit := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "edit-pack", Label: say.Text("Edit"), Tap: screen.To(p.host, screen.Workshop{Pack: i})}}
	return append(append(buttons, exportButtons(p.host, pack)...), edit)
}

// exportButtons has one button, or none where the platform hands over no files.
func exportButtons(host screen.Host, pack shelf.Listing) []ui.Button {
	if !saves.MayExport(host) {
		return nil
	}
	return []ui.Button{{Control: ui.Control{ID: "export-pack", Label: say.Text("Export"), Tap: func() {
		if i := indexOf(host, pack.Name); i >= 0 {
			saves.ExportPack(host, i)
		}
	}}}}
}

// guardEdits has a question about giving up a pack say that the player's own work would go with it, and offer a way to keep that.
func guardEdits(d *widget.Dialog, pack shelf.Listing) *widget.Dialog {
	if pack.Edited {
		d.Body = say.Sentences(d.Body, say.Text("What you made of it in the workshop is lost for good, unless you have exported it."))
		d.Also = append(d.Also, exportButtons(d.Host, pack)...)
	}
	return d
}

func (p *page) askToRemove(i int, pack shelf.Listing) {
	host := p.host
	body := say.Text("The game forgets %s.", pack.Title)
	if !pack.Edited {
		body = say.Sentences(body, say.Text("Your own copy of it is not touched."))
	}
	host.Open(guardEdits(&widget.Dialog{
		Host: host, Title: say.Text("Remove this pack?"), Body: body,
		Verb: say.Text("Remove"), Confirm: func() {
			host.Close() // the dialog
			host.Close() // this page
			saves.ShelfChanged(host, say.Text("It cannot be removed"), host.Profile().Shelf.Remove(i))
		},
	}, pack))
}

func describe(pack shelf.Listing, d shelf.Details) []ui.Note {
	lines := func(all ...string) string {
		return strings.Join(slices.DeleteFunc(all, func(line string) bool { return line == "" }), "\n")
	}
	notes := []ui.Note{{Title: pack.Title, Body: lines(byline(pack), d.Description, pack.Note)}}
	if pack.Standalone {
		notes = append(notes, ui.Note{Title: say.Text("A game of its own"), Body: say.Text("It has its own runs, history and unlocks. Those of other games wait until you return to them.")})
	}
	if pack.Edited {
		notes = append(notes, ui.Note{Title: say.Text("Edited here"), Body: say.Text("The pack is kept with your saves. Export it to share it, and to keep a copy.")})
	}
	if len(d.Needs) > 0 {
		notes = append(notes, ui.Note{Title: say.Text("Needs"), Body: say.List(d.Needs...)})
	}
	for _, clash := range d.Clashes {
		const mostShown = 12
		title, shown := say.Text("Overridden by %s", clash.With), slices.Clone(clash.What[:min(len(clash.What), mostShown)])
		if clash.Wins {
			title = say.Text("Overrides %s", clash.With)
		}
		if more := len(clash.What) - mostShown; more > 0 {
			shown = append(shown, say.Text("And %d more, which glasswick check lists.", more))
		}
		notes = append(notes, ui.Note{Title: title, Body: lines(shown...)})
	}
	file := say.Text("%s, with the id %s.", pack.Name, d.ID)
	if d.ID == "" {
		file = say.Sentences(say.Text("%s.", pack.Name), say.Text("It has no id, so a new version is known only by its name."))
	}
	if d.ExportName != pack.Name && !pack.FromCommandLine {
		file = say.Sentences(file, say.Text("It is exported as %s.", d.ExportName))
	}
	return append(notes, ui.Note{Title: say.Text("File"), Body: file})
}
