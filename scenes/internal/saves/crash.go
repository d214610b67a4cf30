package saves

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// ReportCrash says that the game has started again. The report is the file of that name,
// which was stored at path or, if that is empty, can still be exported.
func ReportCrash(host screen.Host, name, path string, report []byte) {
	d := &widget.Dialog{Host: host, Title: say.Text("Something went wrong"), Body: say.Text("The game has started again from your last save.")}
	if path != "" {
		d.Body = say.Sentences(d.Body, say.Text("A report of the fault is at %s", path))
	} else if host.Device().Export != nil {
		d.Body = say.Sentences(d.Body, say.Text("Export its report, so that the fault can be repeated and mended."))
		d.Verb, d.Harmless, d.Confirm = say.Text("Export"), true, func() {
			host.Close()
			ExportFile(host, name, report, "")
		}
	}
	host.Open(d)
}
