//go:build browser && !js

package main

import "testing"

// eavesdrop notes the page's audio context, the loudest sample that is scheduled on it, and each vibration.
const eavesdrop = `globalThis.heard = {context: null, peak: 0, buzzes: []};
globalThis.AudioContext = class extends AudioContext {
	constructor(options) { super(options); heard.context = this; }
};
AudioBufferSourceNode.prototype.start = ((start) => function (when) {
	heard.peak = Math.max(heard.peak, ...this.buffer.getChannelData(0));
	start.call(this, when);
})(AudioBufferSourceNode.prototype.start);
navigator.vibrate = (length) => heard.buzzes.push(length);`

func launchWith(t *testing.T, script string) *phone {
	t.Helper()
	p := newPhone(t, site(siteDir))
	p.beforeEachPage(script)
	p.play("bells")
	return p
}

func TestSoundStartsAtAGestureAndSleepsOutOfFocus(t *testing.T) {
	p := launchWith(t, eavesdrop+`document.hasFocus = () => !globalThis.away;`)
	if evaluate[bool](p, "heard.context !== null || heard.buzzes.length > 0") {
		t.Error("it made a sound or a vibration before any gesture")
	}
	p.tap("new-run")
	p.until("heard.peak > 0.02 && heard.buzzes.length > 0")

	evaluate[bool](p, "globalThis.away = true")
	p.until(`heard.context.state === "suspended"`)
	evaluate[bool](p, "heard.peak = 0, globalThis.away = false")
	p.until(`heard.context.state === "running" && heard.peak > 0.02`)
}

func TestABrowserWithNoWebAudioStillPlays(t *testing.T) {
	p := launchWith(t, "delete globalThis.AudioContext")
	p.begin()
	if p.saved() == nil {
		t.Error("no run was started")
	}
}
