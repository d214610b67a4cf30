//go:build browser && !js

package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/scenes"
)

// plugIn gives the page a gamepad, since Chromium cannot emulate one.
const plugIn = `globalThis.pad = {
	id: "test", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
	buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
};
navigator.getGamepads = () => [pad]`

// Buttons, as the Gamepad API numbers them.
const (
	buttonA     = 0
	buttonStart = 9
)

func TestAGamepadPluggedIntoThePageStartsARun(t *testing.T) {
	p := launch(t, "pad")
	script := func(js string) { p.do(chromedp.Evaluate[chromedp.Void](js)); p.settle() }
	press := func(button int) {
		script(fmt.Sprintf("pad.buttons[%d] = {pressed: true, value: 1}", button))
		script(fmt.Sprintf("pad.buttons[%d] = {pressed: false, value: 0}", button))
	}
	script(plugIn)
	press(buttonA)
	press(buttonA)
	if p.saved() == nil {
		t.Fatal("confirming twice from the title did not start a run")
	}
	press(buttonStart)
	if !p.control("cancel").Focused {
		t.Fatal("Start did not open the menu with the focus on Resume")
	}
	script("pad.axes[1] = 1")
	script("pad.axes[1] = 0")
	if !slices.ContainsFunc(p.view().Controls, func(c scenes.Control) bool { return c.Focused && c.Y > p.control("cancel").Y }) {
		t.Error("the stick did not move the focus down")
	}
}

func TestTheWholePageGoesFullscreen(t *testing.T) {
	p := launch(t, "")
	for _, id := range []string{"settings", "tab:display", "fullscreen:on"} {
		p.tap(id)
	}
	p.until("document.fullscreenElement === document.documentElement")
	p.settle()
	p.tap("fullscreen:off")
	p.until("document.fullscreenElement === null")
}
