//go:build browser && !js

package main

import (
	"slices"
	"testing"
)

func TestALinkStartsItsRunOnceAndLeavesTheAddress(t *testing.T) {
	p := newPhone(t, site(siteDir))
	p.open("?inspect&seed=%3Cb%3Ebells&amp;keeper=glazier&amp;lantern=ring&amp;twists=feast_day).")
	p.settle()
	if evaluate[bool](p, `document.querySelector("b") !== null`) {
		t.Error("the seed has become markup")
	}
	p.tap("begin")
	if s := p.saved().Setup(); s.Seed != "<b>bells" || s.Keeper != "glazier" || s.Lantern != "ring" || !slices.Equal(s.Twists, []string{"feast_day"}) {
		t.Fatalf("the run began with %+v", s)
	}
	p.tap("menu", "title")
	p.until("history.state === null") // back on the entry that the link opened
	p.reload()
	if search := evaluate[string](p, "location.search"); search != "?inspect" || !p.shows("continue") {
		t.Errorf("a reload finds %q, and shows %+v", search, p.view().Controls)
	}
}
