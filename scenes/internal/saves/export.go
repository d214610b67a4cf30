package saves

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// MayExport reports whether the platform can hand the player their saves.
func MayExport(host screen.Host) bool { return host.Device().Export != nil && !host.Device().NoSaves }

func export(host screen.Host) {
	zipped, caveat := host.Profile().Export()
	program := "glasswick"
	if lib := host.Profile().Library(); lib.Packs()[0].Shipped {
		program = lib.Game().ID
	}
	ExportFile(host, program+"-saves-"+host.Device().Now().Format("2006-01-02")+".zip", zipped, caveat)
}

// ExportFile hands over a file, and says how that went unless the platform shows it.
func ExportFile(host screen.Host, name string, data []byte, caveat string) {
	where, err := host.Device().Export(name, data)
	if where != "" {
		where = say.Text("The file is at %s", where)
	}
	if err != nil {
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Not exported"), Body: phrase.Sentence(err.Error())})
	} else if body := say.Sentences(caveat, where); body != "" {
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Exported"), Body: body})
	}
}

// ExportButton exports all the saves as one zip.
func ExportButton(host screen.Host, label string) ui.Button {
	return ui.Button{Control: ui.Control{ID: "export", Label: label, Tap: func() { export(host) }}}
}

// ExportPack hands over the zip of the pack at an index of the shelf's list.
func ExportPack(host screen.Host, i int) {
	name, zipped := host.Profile().Shelf.Export(i)
	ExportFile(host, name, zipped, "")
}
