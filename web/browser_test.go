//go:build browser && !js

package main

import (
	"image/color"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

func TestTitleIsDrawnAndFillsThePage(t *testing.T) {
	const density = 1.5
	p := newPhone(t, site(siteDir))
	p.resize(phoneWidth, phoneHeight, density)
	p.showPixels()
	p.play("title")
	p.hurryUntil(inspect + ".Tick > 60") // the title takes input while it is still being uncovered
	picture := p.screenshot()
	x, y := p.middle("new-run")
	// Lettering across the middle of the button has many shades; an empty screen has one.
	shades := map[color.Color]bool{}
	for dx := -40; dx <= 40; dx++ {
		shades[picture.At(int(x*density)+dx, int(y*density))] = true
	}
	if len(shades) < 8 {
		t.Errorf("the New run button has %d shades across its middle, want lettering", len(shades))
	}
	size := evaluate[[2]int](p, "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
	if size != [2]int{phoneWidth, phoneHeight} {
		t.Errorf("the page is %v, want exactly the screen", size)
	}
}

func TestInstantTapStartsARunAndCancelledTouchDoesNot(t *testing.T) {
	p := launch(t, "lantern")
	p.tap("new-run")
	x, y := p.middle("begin")
	p.do(touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y}))
	p.instantly(touch(input.DispatchTouchEventTypeTouchCancel))
	if p.saved() != nil {
		t.Fatal("a cancelled touch started a run")
	}

	p.tap("begin")
	run := p.saved()
	if run == nil || run.Setup().Seed != "lantern" {
		t.Fatal("a tap on Begin did not save a run with the seed in the URL")
	}
	p.reload()
	if !p.control("continue").Enabled {
		t.Error("after a reload the run cannot be continued")
	}
}

func TestInstantKeysStartARun(t *testing.T) {
	p := launch(t, "lantern")
	for range p.view().Controls {
		if !p.control("new-run").Focused {
			p.instantly(keystrokes(kb.Tab))
		}
	}
	p.instantly(keystrokes(kb.Enter))
	p.instantly(keystrokes(kb.Enter))
	if p.saved() == nil {
		t.Error("Enter on New run and on Begin saved no run")
	}
}

func TestInspectionIsOffUnlessAskedFor(t *testing.T) {
	p := newPhone(t, site(siteDir))
	if complaint := p.open(""); complaint != "" {
		t.Fatal(complaint)
	}
	if evaluate[bool](p, `"glasswickInspect" in globalThis`) {
		t.Error("the page has glasswickInspect")
	}
}
