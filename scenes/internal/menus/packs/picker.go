package packs

import (
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type filePicker struct {
	host    screen.Host
	home    fs.FS
	ending  string
	picked  func(name string, open func() (io.ReadCloser, error))
	folder  string
	entries []ui.Button
	scroll  ui.Scroll
}

// NewFilePicker returns an overlay that walks a folder for a file with an ending, where the platform has no picker of its own.
func NewFilePicker(host screen.Host, home fs.FS, ending string, picked func(name string, open func() (io.ReadCloser, error))) screen.Screen {
	p := &filePicker{host: host, home: home, ending: ending, picked: picked}
	if info, err := fs.Stat(p.home, "Downloads"); err == nil && info.IsDir() {
		p.enter("Downloads")
	} else {
		p.enter(".")
	}
	return p
}

func (p *filePicker) enter(folder string) {
	host := p.host
	entries, err := fs.ReadDir(p.home, folder)
	if err != nil {
		host.Toasts().Warn(phrase.Sentence(err.Error()))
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
		case strings.EqualFold(path.Ext(name), p.ending):
			button.Look, button.Tap = ui.Bright, func() {
				host.Close()
				p.picked(entry.Name(), func() (io.ReadCloser, error) { return p.home.Open(name) })
			}
			p.entries = append(p.entries, button)
		}
	}
	p.entries = append(p.entries, folders...)
}

func (p *filePicker) Build(f *ui.Frame) {
	up := ui.Button{Control: ui.Control{ID: "up", Label: say.As("folder", "Up"), Disabled: p.folder == ".", Tap: func() { p.enter(path.Dir(p.folder)) }}}
	widget.Page(p.host, f, path.Join(say.Text("Home"), p.folder), p.host.Close, []ui.Button{widget.CloseButton(p.host, say.Text("Cancel"), ui.NoKey), up}, func(r geom.Rect) {
		const row = ui.Touch + 6
		r = r.Within(480, r.H)
		if len(p.entries) == 0 {
			f.Text(say.Text("There is no %s or folder here.", strings.TrimPrefix(p.ending, ".")), theme.Large, r, paint.Centre, paint.Mist)
		}
		f.Scroll(&p.scroll, r, float64(len(p.entries))*row, func(list geom.Rect) {
			for _, button := range p.entries {
				button.Rect = list.CutTop(row).Inset(8, 3)
				f.Button(button)
			}
		})
	})
}
