package scenes

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// An Exporter hands the player a file. Where is its path, or empty if the platform shows where it went.
type Exporter func(name string, data []byte) (where string, err error)

func (a *App) mayExport() bool { return a.config.Export != nil && a.config.Workbench == nil }

func (a *App) exportSaves() {
	zipped, caveat := a.profile.Export()
	a.export("glasswick-saves-"+a.now().Format("2006-01-02")+".zip", zipped, caveat)
}

// export hands over a file, and says how that went unless the platform shows it.
func (a *App) export(name string, data []byte, caveat string) {
	where, err := a.config.Export(name, data)
	if where != "" {
		where = say.Text("The file is at %s", where)
	}
	if err != nil {
		a.open(&dialog{app: a, title: say.Text("Not exported"), body: sentence(err.Error())})
	} else if body := say.Sentences(caveat, where); body != "" {
		a.open(&dialog{app: a, title: say.Text("Exported"), body: body})
	}
}

func (a *App) exportButton(label string) ui.Button {
	return ui.Button{Control: ui.Control{ID: "export", Label: label, Tap: a.exportSaves}}
}

// transferRows is the setting that moves saves between devices, where the platform can.
func (a *App) transferRows() []settingRow {
	pick := a.zipPicker()
	if !a.mayExport() || pick == nil {
		return nil
	}
	return []settingRow{{
		title: say.Text("Your saves"), detail: say.Text("One file holds your run, history, unlocks and packs. Import it on another device."),
		buttons: []ui.Button{a.exportButton(say.Text("Export")), {Control: ui.Control{ID: "import", Label: say.Text("Import"), Tap: pick}}},
	}}
}
