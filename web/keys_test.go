//go:build browser && !js

package main

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// keystrokes types as a keyboard does. Chromium holds back the character of a
// cancelled key only after a raw key down, which chromedp does not send.
func keystrokes(keys string) chromedp.Action[chromedp.Void] { return chromedp.KeyEvent(keys, raw) }

func raw(event *input.DispatchKeyEventParams) {
	if event.Type == kb.KeyDown {
		event.Type = input.DispatchKeyEventTypeRawKeyDown
	}
}

// On a busy machine, the screen can change between a key's going down and its character.
func TestOneEnterDoesNotAlsoPressWhatTakesTheFocus(t *testing.T) {
	p := launch(t, "")
	slowEnter := func() (now tree) {
		for _, event := range kb.Encode('\r') {
			raw(event)
			send(p, input.DispatchKeyEvent, *event)
			now = p.rest()
		}
		return now
	}
	p.call(p.await("button", "^New run"), "this.focus()")
	if now := slowEnter(); !now.has("button", "^Begin") {
		t.Fatalf("Enter on New run led to %+v", now)
	}
	if now := p.press(p.await("button", "^Seed")); !now.has("dialog", "^Seed$") {
		t.Fatalf("Seed opened no dialog: %+v", now)
	}
	if now := slowEnter(); !now.has("button", "^Begin") {
		t.Errorf("Enter in the field led to %+v", now)
	}
}
