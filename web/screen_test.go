//go:build browser && !js

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/scenes"
)

// turn changes the screen, and waits until the canvas has so many pixels.
func (p *phone) turn(width, height int64, density float64, wide, high int) {
	p.Helper()
	p.resize(width, height, density)
	p.until(fmt.Sprintf(`(c => c.width === %d && c.height === %d)(document.querySelector("canvas"))`, wide, high))
	p.settle()
}

func (p *phone) wantControlsWithin(left, top, right, bottom float64) {
	p.Helper()
	const rounding = 1
	for _, c := range p.view().Controls {
		if c.Enabled && (c.X < left-rounding || c.Y < top-rounding || c.X+c.Width > right+rounding || c.Y+c.Height > bottom+rounding) {
			p.Errorf("%+v is outside (%v, %v) to (%v, %v)", c, left, top, right, bottom)
		}
	}
}

func TestRotationKeepsASelectionAndDropsATouch(t *testing.T) {
	p := launch(t, "lantern")
	p.press(nextMove(p.walkToAFight()))
	controls := p.view().Controls
	i := slices.IndexFunc(controls, func(c scenes.Control) bool { return strings.HasPrefix(c.ID, "target:") })
	if i < 0 {
		t.Fatalf("no card is selected: %+v", controls)
	}
	target, before := controls[i].ID, p.saved().Run().Hash()

	// The finger is on the target as the phone turns, and lifts where the target then is.
	x, y := p.middle(target)
	p.do(touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y}))
	p.turn(phoneHeight, phoneWidth, phoneDensity, phoneHeight/2, phoneWidth/2)
	x, y = p.middle(target)
	p.instantly(touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y}), touch(input.DispatchTouchEventTypeTouchEnd))
	if p.saved().Run().Hash() != before {
		t.Fatal("a touch from before the rotation played the card")
	}
	if x, y := p.middle("end-turn"); x < phoneWidth || y > phoneWidth {
		t.Errorf("on its side, End turn is at %v, %v", x, y)
	}
	p.tap(target)
	if p.saved().Run().Hash() == before {
		t.Error("after the rotation, a tap on the target did not play the selected card")
	}
}

func TestTheGameFollowsThePixelRatioAndTheNotch(t *testing.T) {
	p := launch(t, "")
	upright := p.view().Controls
	p.turn(phoneWidth, phoneHeight, 1, phoneWidth, phoneHeight) // the ratio alone, as on another monitor
	if !slices.Equal(p.view().Controls, upright) {
		t.Error("the pixel ratio changed the layout")
	}
	p.turn(411, 731, 1.125, 462, 822)
	p.wantControlsWithin(0, 0, 411, 731)
	p.turn(phoneHeight, phoneWidth, phoneDensity, phoneHeight/2, phoneWidth/2)

	if viewports := evaluate[[]string](p, `[...document.querySelectorAll("meta[name=viewport]")].map(m => m.content)`); len(viewports) != 1 || !strings.Contains(viewports[0], "viewport-fit=cover") {
		t.Errorf("the viewports are %q, want one that covers the screen", viewports)
	}
	p.tap("settings")
	for _, in := range []struct{ top, right, bottom, left int64 }{{0, 0, 40, 150}, {40, 150, 0, 0}} {
		send(p, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
			Insets: &emulation.SafeAreaInsets{Top: &in.top, Right: &in.right, Bottom: &in.bottom, Left: &in.left},
		})
		p.rest()
		p.wantControlsWithin(float64(in.left), float64(in.top), float64(phoneHeight-in.right), float64(phoneWidth-in.bottom))
	}
}

func TestFingersNeitherScrollNorZoomNorSelect(t *testing.T) {
	p := newPhone(t, site(siteDir))
	p.resize(phoneWidth, phoneHeight, 1.5) // so that the body is larger than the screen
	p.play("")
	p.rest()
	x, y := p.middle("history")
	for _, y := range []float64{y, 200} { // on a mirrored button, and on the canvas
		fingers := func(kind input.DispatchTouchEventType, apart float64) chromedp.Action[chromedp.Void] {
			return touch(kind, &input.TouchPoint{X: x, Y: y - apart, ID: new(2.0)}, &input.TouchPoint{X: x + 10 + apart, Y: y, ID: new(1.0)})
		}
		p.do(fingers(input.DispatchTouchEventTypeTouchStart, 0), fingers(input.DispatchTouchEventTypeTouchMove, 60),
			fingers(input.DispatchTouchEventTypeTouchMove, 150), touch(input.DispatchTouchEventTypeTouchEnd))
		p.do(chromedp.DragAndDropXY(x, y, x+150, y-150))
	}
	p.settle()
	got := evaluate[[5]float64](p, "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, innerWidth, String(getSelection()).length]")
	if want := [5]float64{1, 0, 0, phoneWidth, 0}; got != want {
		t.Errorf("the zoom, scroll, width and selection are %v, want %v", got, want)
	}
}
