package main

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes"
)

var outlines = flag.Bool("outlines", false, "log what a screen reader is given for each screen")

var (
	hasWord = regexp.MustCompile(`\pL\pL`)
	// mayBeTwins are the controls for things of which there can be two alike. An outline numbers them.
	mayBeTwins = regexp.MustCompile(`^(card|oil|fighter|target|pane|slot|ware):`)
)

func TestEveryControlOnEveryScreenHasALabelOfItsOwn(t *testing.T) {
	*sturdy = true
	c := &camera{screen: layoutScreens[len(layoutScreens)-1], wanted: regexp.MustCompile(*only), taken: map[string]bool{}}
	reported := map[string]bool{}
	c.inspect = func(name string) {
		for _, screen := range append(slices.Clone(layoutScreens[1:3]), c.screen) { // one of each form
			c.App.Resize(screen)
			for _, fault := range labelFaults(c.App) {
				if !reported[fault] {
					reported[fault] = true
					t.Errorf("in %s at %g×%g, %s", name, screen.Width, screen.Height, fault)
				}
			}
		}
		if *outlines {
			t.Log(name, spell(c.App.Outline()))
		}
	}
	if err := c.everything(); err != nil {
		t.Error(err)
	}
}

func labelFaults(app *scenes.App) (faults []string) {
	outline, controls := app.Outline(), app.Controls()
	if outline.Title == "" || outline.Title == "Glasswick" && !slices.ContainsFunc(controls, func(c scenes.Control) bool { return c.ID == "history" }) {
		faults = append(faults, "the screen has no heading, with "+controls[0].ID)
	}
	watching := slices.ContainsFunc(controls, func(c scenes.Control) bool { return c.ID == "take-over" })
	for _, id := range app.Unlabelled() {
		if id != "hint-key" && !watching { // that only catches a key, and a replay takes the labels off what cannot be used
			faults = append(faults, id+" has no label")
		}
	}
	ids, heard := map[string]bool{}, map[string]string{}
	for _, item := range outline.Items {
		if ids[item.ID] {
			faults = append(faults, "two items are "+item.ID)
		}
		if other, taken := heard[item.Label]; taken && item.Role != scenes.TextRole {
			faults = append(faults, item.ID+" sounds like "+other)
		} else if item.Role != scenes.TextRole {
			heard[item.Label] = item.ID
		}
		ids[item.ID] = true
	}
	labelled := map[string]string{}
	for _, c := range controls {
		if !ids[c.ID] {
			faults = append(faults, c.ID+" is not in the outline")
		}
		if !c.Enabled {
			continue
		}
		if !hasWord.MatchString(c.Label) && !strings.HasPrefix(c.ID, "key:") {
			faults = append(faults, c.ID+" has no word in its label "+c.Label)
		}
		if other, taken := labelled[c.Label]; taken && !mayBeTwins.MatchString(c.ID) {
			faults = append(faults, c.ID+" and "+other+" are both labelled "+c.Label)
		}
		labelled[c.Label] = c.ID
	}
	return faults
}

func spell(outline scenes.Outline) string {
	lines := []string{outline.Title}
	for _, item := range outline.Items {
		lines = append(lines, strings.Join([]string{string(item.Role), item.ID, item.Label, strings.ReplaceAll(item.Description, "\n", " ")}, " | "))
	}
	return strings.Join(lines, "\n")
}
