//go:build browser && !js

package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

func TestBackCancelsInTheGameAndLeavesFromTheTitle(t *testing.T) {
	p := launch(t, "")
	entry := func() int64 { return send(p, page.GetNavigationHistory, cdp.Empty{}).CurrentIndex }
	arrival := entry()
	// A step in the history takes the browser a moment.
	await := func(id string, backIsTheGames bool) {
		t.Helper()
		p.until(fmt.Sprintf("%s.Controls.some(c => c.ID === %q) && (history.state !== null) === %t", inspect, id, backIsTheGames))
		p.settle()
	}
	back := func() { evaluate[bool](p, "history.back(), true") }

	p.tap("new-run")
	p.tap("seed")
	await("text", true)
	back()
	await("begin", true)
	back()
	await("new-run", false)

	p.tap("settings")
	await("tab:display", true)
	p.reload()
	await("new-run", false)
	p.tap("settings")
	await("tab:display", true)
	p.instantly(keystrokes("\x1b"))
	await("new-run", false)
	if got := entry(); got != arrival {
		t.Fatalf("the title is on entry %d of the history, and was opened on %d", got, arrival)
	}
	evaluate[bool](p, "setTimeout(() => history.back()), true")
	p.untilAcrossLoads(`location.href === "about:blank"`)
}
