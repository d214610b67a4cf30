package scenes

import (
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// A Crash is a panic that the App before this one did not survive.
type Crash struct {
	// Name and Report are the file that describes it, and Path is where that was stored, if anywhere.
	Name, Path string
	Report     []byte
}

func (a *App) apologise(c *Crash) {
	d := &dialog{app: a, title: say.Text("Something went wrong"), body: say.Text("The game has started again from your last save.")}
	if c.Path != "" {
		d.body = say.Sentences(d.body, say.Text("A report of the fault is at %s", c.Path))
	} else if a.config.Export != nil {
		d.body = say.Sentences(d.body, say.Text("Export its report, so that the fault can be repeated and mended."))
		d.verb, d.harmless, d.confirm = say.Text("Export"), true, func() {
			a.back()
			a.export(c.Name, c.Report, "")
		}
	}
	a.open(d)
}

// Run returns the run that is being played or watched, or else the saved one, or nil.
func (a *App) Run() *record.Session {
	if a.table != nil {
		if recorded, ok := a.table.recorded(); ok {
			return recorded
		}
	}
	return a.profile.Current()
}
