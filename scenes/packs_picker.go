package scenes

import (
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// filePicker walks Config.Files for a zip, where the platform has no picker of its own.
type filePicker struct {
	app     *App
	folder  string
	entries []ui.Button
	scroll  ui.Scroll
}

// zipPicker returns what lets the player choose a zip, or nil.
func (a *App) zipPicker() func() {
	if a.config.Files != nil {
		return func() { a.open(newFilePicker(a)) }
	}
	return a.config.PickFile
}

func newFilePicker(a *App) *filePicker {
	p := &filePicker{app: a}
	if info, err := fs.Stat(a.config.Files, "Downloads"); err == nil && info.IsDir() {
		p.enter("Downloads")
	} else {
		p.enter(".")
	}
	return p
}

func (p *filePicker) enter(folder string) {
	a := p.app
	entries, err := fs.ReadDir(a.config.Files, folder)
	if err != nil {
		a.toasts.warn(sentence(err.Error()))
		return
	}
	p.folder, p.scroll, p.entries = folder, ui.Scroll{}, nil
	var folders []ui.Button
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		button := ui.Button{Control: ui.Control{ID: "file:" + name, Label: entry.Name()}}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			button.Label, button.Tap = button.Label+"/", func() { p.enter(name) }
			folders = append(folders, button)
		case strings.EqualFold(path.Ext(name), ".zip"):
			button.Look, button.Tap = ui.Bright, func() {
				a.back()
				a.AddZip(entry.Name(), func() (io.ReadCloser, error) { return a.config.Files.Open(name) })
			}
			p.entries = append(p.entries, button)
		}
	}
	p.entries = append(p.entries, folders...)
}

func (p *filePicker) build(f *ui.Frame) {
	up := ui.Button{Control: ui.Control{ID: "up", Label: say.As("folder", "Up"), Disabled: p.folder == ".", Tap: func() { p.enter(path.Dir(p.folder)) }}}
	p.app.page(f, path.Join(say.Text("Home"), p.folder), p.app.back, []ui.Button{p.app.closer(say.Text("Cancel"), ui.NoKey), up}, func(r geom.Rect) {
		const row = ui.Touch + 6
		if r = r.Within(480, r.H); len(p.entries) == 0 {
			f.Text(say.Text("There is no zip or folder here."), typeset.Regular.At(17), r, paint.Centre, paint.Mist)
		}
		f.Scroll(&p.scroll, r, float64(len(p.entries))*row, func(list geom.Rect) {
			for _, button := range p.entries {
				button.Rect = list.CutTop(row).Inset(8, 3)
				f.Button(button)
			}
		})
	})
}
