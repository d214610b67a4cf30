package game

import (
	"encoding/json"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes"
)

// A crash is what a report says of a panic. The rest of the report is a run file, if a run was being played.
type crash struct {
	Panic    string   `json:"panic"`
	Version  string   `json:"version"`
	Platform string   `json:"platform"`
	Stack    []string `json:"stack"`
}

// recoverPanic, deferred, turns a panic into a report and a fresh start from the last
// save. A second panic before the player has done anything would only repeat, so it stops the game.
func (g *Game) recoverPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	report := g.report(crash{
		Panic: fmt.Sprint(cause), Version: g.config.Version, Platform: runtime.GOOS + "/" + runtime.GOARCH,
		Stack: strings.Split(strings.TrimSpace(strings.ReplaceAll(string(debug.Stack()), "\t", "  ")), "\n"),
	})
	where := ""
	if g.saves.files != nil && g.lastCrash == nil {
		where = g.saves.saveReport(report)
	} else if g.lastCrash != nil {
		where = g.lastCrash.Path
	}
	if g.app == nil || g.lastCrash != nil {
		g.fatal = fmt.Errorf("something went wrong: %v. The saves are as they were", cause)
		if where != "" {
			g.fatal = fmt.Errorf("%w, and there is a report in %s", g.fatal, where)
		}
		return
	}
	g.lastCrash, g.app = &scenes.Crash{Name: "glasswick-" + store.Crash, Report: report, Path: where}, nil
}

func (g *Game) report(c crash) []byte {
	file := map[string]json.RawMessage{}
	if g.app != nil {
		if run := g.app.Run(); run != nil {
			_ = json.Unmarshal(run.Postmortem(), &file) // it is a JSON object
		}
	}
	file["crash"], _ = json.Marshal(c) // strings always marshal
	report, _ := json.Marshal(file)
	return append(report, '\n')
}
