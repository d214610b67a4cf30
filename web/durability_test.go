//go:build browser && !js

package main

import (
	"fmt"
	"testing"
)

// persistAnswers stands in for the browser's decision, which it remembers only if it has been asked.
func persistAnswers(granted bool) string {
	return fmt.Sprintf("navigator.storage.persisted = async () => false; navigator.storage.persist = async () => %t", granted)
}

func TestSavesThatMayBeClearedLeadToAnExport(t *testing.T) {
	p := launchWith(t, catchDownloads+";"+persistAnswers(false))
	if p.shows("keep-saves") {
		t.Error("it asks to keep the saves before there are any")
	}
	p.begin()
	p.giveUp()
	p.tap("export")
	if _, run := p.exported(); !run.Run().Phase().Over() {
		t.Error("the export lacks the end of the run")
	}

	p.tap("title", "keep-saves")
	p.wantMessage("Install the game from its menu")
	p.tap("cancel")
	p.run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: async () => globalThis.prompted = true}))`)
	p.settle()
	p.tap("keep-saves", "confirm")
	p.until("globalThis.prompted === true")
	p.run(persistAnswers(true) + `; dispatchEvent(new Event("appinstalled"))`)
	p.until("!" + showing("keep-saves"))
}

func TestSavesThatAreDurableNeedNoReminder(t *testing.T) {
	p := launchWith(t, persistAnswers(true))
	p.begin()
	p.giveUp()
	if p.shows("export") || p.shows("keep-saves") {
		t.Error("the end of a run offers an export")
	}
	p.tap("title")
	if p.shows("keep-saves") {
		t.Error("the title asks to keep the saves")
	}
}
