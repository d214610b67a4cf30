//go:build browser && !js

package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestASeedIsTypedAndItsResultLinksToIt(t *testing.T) {
	p := launch(t, "")
	script := func(js string) { p.do(chromedp.Evaluate[chromedp.Void](js)) }
	p.tap("new-run")
	p.tap("seed")
	// The game draws keys of its own, so the phone's come only at a tap on the field.
	p.until(`document.querySelector("#mirror input")?.inputMode === "none"`)
	p.tap("text")
	if !evaluate[bool](p, `document.activeElement.matches("input:not([inputmode])")`) {
		t.Error("a tap on the field does not ask for the phone's keyboard")
	}
	p.instantly(keystrokes("Red &x" + kb.Backspace))
	p.tap("key:z")
	p.instantly(keystrokes(kb.Enter))
	p.tap("begin")
	const seed = "Red &Z"
	if got := p.saved().Setup().Seed; got != seed {
		t.Fatalf("the seed is %q, want %q", got, seed)
	}
	for _, id := range []string{"menu", "give-up", "confirm"} {
		p.tap(id)
	}

	// Each way is left to do its real work, and only watched.
	script(`globalThis.copied = {};
		const write = navigator.clipboard.writeText.bind(navigator.clipboard);
		navigator.clipboard.writeText = (text) => write(text).then(() => { copied.api = text; });
		addEventListener("copy", ({target}) => { copied.command = target.value.slice(target.selectionStart, target.selectionEnd); });`)
	p.tap("share")
	p.until(`"api" in copied`)
	text := evaluate[string](p, "copied.api")
	if !strings.HasPrefix(text, "Glasswick · seed "+seed+"\n") || !strings.Contains(text, "\n"+p.url+"?seed=Red+%26Z&keeper=") {
		t.Errorf("the clipboard was given %q", text)
	}

	script(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	p.tap("share")
	p.until(`"command" in copied`)
	if got := evaluate[string](p, "copied.command"); got != text {
		t.Errorf("the fallback copied %q, want %q", got, text)
	}

	script(`delete Navigator.prototype.clipboard; document.execCommand = () => false`)
	p.tap("share")
	if got := p.control("message").Label; !strings.HasSuffix(got, text) {
		t.Errorf("with no way to copy, the player sees %q", got)
	}

	_, query, _ := strings.Cut(text, p.url)
	p.open(query + "&inspect")
	p.settle()
	p.tap("begin")
	if p.saved().Setup().Seed != seed || p.saved().Run().Phase().Over() {
		t.Errorf("the result's link starts no run of %q", seed)
	}
}
