//go:build browser && !js

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/glasswick/glasswick/engine"
)

// A heard is a node of Chromium's accessibility tree.
type heard struct {
	role, name, description, value string
	states                         map[string]string
	element                        cdp.BackendNodeID
	// live is set inside a polite live region.
	live bool
}

func (h heard) is(state string) bool { return h.states[state] == "true" }

func spelt(v *accessibility.Value) string {
	var s string
	if v != nil && json.Unmarshal(v.Value, &s) != nil {
		return string(v.Value)
	}
	return s
}

// A tree is all that a screen reader is given, in reading order.
type tree []heard

func (p *phone) listen() tree {
	p.Helper()
	result, err := chromedp.Call(p.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	p.check(err)
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range result.Nodes {
		byID[node.NodeID] = node
	}
	var all tree
	var walk func(*accessibility.Node, bool)
	walk = func(node *accessibility.Node, live bool) {
		if node == nil {
			return
		}
		h := heard{spelt(node.Role), spelt(node.Name), spelt(node.Description), spelt(node.Value), map[string]string{}, node.BackendDOMNodeID, live}
		for _, property := range node.Properties {
			h.states[string(property.Name)] = spelt(property.Value)
		}
		if !node.Ignored && h.role != "InlineTextBox" {
			all = append(all, h)
		}
		for _, child := range node.ChildIDs {
			walk(byID[child], live || h.states["live"] == "polite")
		}
	}
	walk(result.Nodes[0], false)
	return all
}

// all finds nodes by their role and a pattern for their name.
func (t tree) all(role, name string) tree {
	pattern := regexp.MustCompile(name)
	return slices.DeleteFunc(slices.Clone(t), func(h heard) bool { return h.live || h.role != role || !pattern.MatchString(h.name) })
}

func (t tree) has(role, name string) bool { return len(t.all(role, name)) > 0 }

func (t tree) news() string {
	var said []string
	for _, h := range t {
		if h.live && h.name != "" {
			said = append(said, h.name)
		}
	}
	return strings.Join(said, "\n")
}

// await listens until the tree has a node, and returns the first that fits.
func (p *phone) await(role, name string) heard {
	p.Helper()
	return p.listenUntil(role+" "+name, func(t tree) bool { return t.has(role, name) }).all(role, name)[0]
}

func (p *phone) listenUntil(what string, done func(tree) bool) tree {
	p.Helper()
	for deadline := time.Now().Add(*patience); ; time.Sleep(50 * time.Millisecond) {
		if t := p.listen(); done(t) {
			return t
		} else if time.Now().After(deadline) {
			p.Fatalf("waiting for %s in %+v", what, t)
		}
	}
}

// call runs a function on a node's element, which is how a reader's actions reach a page.
func (p *phone) call(h heard, body string) {
	p.Helper()
	node, err := chromedp.Call(p.tab, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: h.element})
	p.check(err)
	_, err = chromedp.Call(p.tab, runtime.CallFunctionOn, runtime.CallFunctionOnParams{ObjectID: node.Object.ObjectID, FunctionDeclaration: "function() {" + body + "}"})
	p.check(err)
}

// press activates a node, and returns the tree once the game and its mirror have come to rest.
func (p *phone) press(h heard) tree {
	p.Helper()
	p.call(h, "this.click()")
	return p.rest()
}

func (p *phone) rest() tree {
	p.Helper()
	const mirrorLag = 8 // ticks
	p.settle()
	p.hurryUntil(fmt.Sprintf("%s.Tick > %d", inspect, p.view().Tick+mirrorLag))
	return p.listen()
}

// walkToAFight takes whatever is offered first, from the title on.
func (p *phone) walkToAFight() tree {
	p.Helper()
	p.press(p.await("button", "^New run"))
	now := p.press(p.await("button", "^Begin"))
	for step := 0; !now.has("button", "^End turn"); step++ {
		offered := slices.DeleteFunc(now.all("button", ""), func(h heard) bool { return h.is("disabled") || h.name == "Cancel" })
		if step == 12 || len(offered) == 0 {
			p.Fatalf("there is no way to a fight from %+v", now)
		}
		now = p.press(offered[0])
	}
	return now
}

// nextMove plays attacks before other cards, and ends the turn when none can be paid for.
func nextMove(now tree) heard {
	playable := slices.DeleteFunc(now.all("button", `, cost \d`), func(h heard) bool {
		return regexp.MustCompile(`Needs \d|No target|Silenced\.( \(.*)?$|Deck locked|Already used`).MatchString(h.name)
	})
	return slices.Concat(now.all("button", "^Play on"), playable.all("button", "Attack ·"), playable, now.all("button", "^End turn"))[0]
}

// champion wins a first fight whatever the balance, though not with one card.
const champion = `
cards: [{id: t_jab, title: Jab, rarity: starter, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 15}]}, pane: {rules: [{modify: damage_dealt, add: 1}]}}]
keepers: [{id: lamplighter, title: Champion, hp: 999, deck: [t_jab, t_jab, t_jab, t_jab, t_jab, t_jab]}]`

func TestAFightIsWonThroughTheAccessibilityTree(t *testing.T) {
	p := launch(t, "lantern")
	p.do(chromedp.Evaluate[chromedp.Void](`document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: ` + transferPack(p, "champion", champion) + `}))`))
	p.listenUntil("the toast", func(t tree) bool { return strings.Contains(t.news(), "champion.zip is on") })
	p.do(keystrokes(kb.Tab)) // a headless page has no focus until it has had a key
	now := p.walkToAFight()
	for _, want := range [][2]string{
		{"heading", "^Fight$"}, {"StaticText", `^\d+ of \d+ HP, \d+ gold`}, {"StaticText", `^\d+ of \d+ energy`}, {"StaticText", `HP.*\. Next: `},
	} {
		if !now.has(want[0], want[1]) {
			t.Errorf("a fight has no %s like %q: %+v", want[0], want[1], now)
		}
	}
	p.wantButtonsOverTheirControls()

	now = p.press(p.await("button", "^Undo"))
	if !p.await("button", "^Undo").is("disabled") || !strings.Contains(now.news(), "Not available: Undo") {
		t.Errorf("with nothing to undo, the news is %q", now.news())
	}
	card, endTurn := nextMove(now), p.await("button", "^End turn")
	now = p.press(card)
	if selected := p.await("button", "^"+regexp.QuoteMeta(card.name)); !selected.is("pressed") || selected.element != card.element {
		t.Errorf("the card was %+v, and when selected is %+v", card, selected)
	}
	if target := p.await("button", "^Play on"); !target.is("focused") {
		t.Errorf("the focus has not followed the game's to %q", target.name)
	}
	now = p.press(nextMove(now))
	if played := strings.Count(now.news(), "You play "); played != 1 {
		t.Errorf("after one card the news is %q", now.news())
	}
	if ends := now.all("button", "^End turn"); len(ends) > 0 && ends[0].element != endTurn.element {
		t.Error("End turn is a new element, so a reader on it has lost their place")
	}

	for moves := 0; now.has("button", "^End turn"); moves++ {
		if moves == 200 {
			t.Fatalf("the fight goes on and on: %+v", now)
		}
		now = p.press(nextMove(now))
	}
	if !now.has("heading", "^Victory$") || !strings.Contains(now.news(), "Victory.") || p.saved().Run().Phase() != engine.AtReward {
		t.Errorf("after the fight the news is %q, and the tree is %+v", now.news(), now)
	}
}

func (p *phone) wantButtonsOverTheirControls() {
	p.Helper()
	controls := p.view().Controls
	for _, button := range p.listen().all("button", "") {
		box, err := chromedp.Call(p.tab, dom.GetBoxModel, dom.GetBoxModelParams{BackendNodeID: button.element})
		p.check(err)
		corners, placed := box.Model.Border, false
		for _, c := range controls {
			off := math.Abs(corners[0]-c.X) + math.Abs(corners[1]-c.Y) + math.Abs(corners[4]-c.X-c.Width) + math.Abs(corners[5]-c.Y-c.Height)
			placed = placed || strings.HasPrefix(button.name, c.Label) && off < 1
		}
		if !placed {
			p.Errorf("%q is at %v, over no control with that label in %+v", button.name, corners, controls)
		}
	}
}

// madeUpPress is how some assistive tools press a button.
const madeUpPress = `const {x, y} = this.getBoundingClientRect();
	for (const type of ["pointerdown", "pointerup", "click"]) this.dispatchEvent(new PointerEvent(type, {bubbles: true, clientX: x + 9, clientY: y + 9}));`

func TestADragThatStartsOnAMirroredButtonScrolls(t *testing.T) {
	p := launch(t, "")
	p.press(p.await("button", "^Settings"))
	p.press(p.await("button", "^Controls"))
	x, y := p.middle("bind:3")
	p.do(touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y}))
	p.call(p.await("button", "^Controls"), "this.blur()") // the focus moving within the page must not cancel it
	p.do(touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y - 60}), touch(input.DispatchTouchEventTypeTouchEnd))
	p.until(fmt.Sprintf(`%s.Controls.find(c => c.ID === "bind:3").Y < %f`, inspect, y-60))
	if now := p.rest(); !now.has("dialog", "^Settings$") {
		t.Errorf("the drag pressed something: %+v", now)
	}
}

func TestTheMirrorKeepsInStepWithKeysTapsAndText(t *testing.T) {
	p := launch(t, "")
	wantFocus := func(role, name, id string) {
		t.Helper()
		p.rest()
		if !p.await(role, name).is("focused") || !p.control(id).Focused {
			t.Fatalf("the page and the game do not both have the focus on %s: %+v", name, p.listen())
		}
	}
	p.await("heading", "^Glasswick$")
	p.do(keystrokes(kb.Tab))
	wantFocus("button", "^Daily", "daily")
	p.call(p.await("button", "^New run"), "this.focus()")
	wantFocus("button", "^New run", "new-run")
	p.do(keystrokes(kb.Enter))
	wantFocus("button", "^Begin", "begin")

	// Enter on what the game's focus cannot be on must not press Begin.
	p.call(p.await("button", "^Lower Dusk"), "this.focus()")
	p.do(keystrokes(kb.Enter))
	if news := p.rest().news(); p.saved() != nil || !strings.Contains(news, "Not available: Lower Dusk") {
		t.Fatalf("after Enter on a disabled button the news is %q", news)
	}

	// This button repeats, so only the mirror stands between one press and two.
	x, y := p.middle("dusk-up")
	for i, press := range []func(){
		func() { p.do(chromedp.TapXY(x, y)) },
		func() { p.do(chromedp.MouseClickXY(x, y)) },
		func() { p.do(keystrokes(" ")) },
		func() { p.call(p.await("button", "^Higher Dusk"), "this.click()") },
		func() { p.call(p.await("button", "^Higher Dusk"), madeUpPress) },
	} {
		p.call(p.await("button", "^Higher Dusk"), "this.focus()")
		p.rest()
		press()
		if want := fmt.Sprintf("^Higher Dusk, now %d$", i+1); !p.rest().has("button", want) {
			t.Fatalf("after press %d the button is %q", i+1, p.await("button", "^Higher Dusk").name)
		}
	}

	if now := p.press(p.await("button", "^Seed")); !now.has("dialog", "^Seed$") || now.has("button", "^Begin") {
		t.Errorf("the dialog is not all that there is: %+v", now)
	}
	wantFocus("textbox", "^Seed$", "text")
	p.do(keystrokes("Red 1x" + kb.Backspace))
	_, err := chromedp.Call(p.tab, input.InsertText, input.InsertTextParams{Text: "é"}) // as a phone's keyboard or a paste does
	p.check(err)
	p.rest()
	p.press(p.await("button", "^Z$"))
	if p.await("textbox", "^Seed$").value != "Red 1éZ" {
		t.Errorf("the field holds %q", p.await("textbox", "^Seed$").value)
	}
	p.call(p.await("textbox", "^Seed$"), "this.focus()")
	p.do(keystrokes(kb.Enter))
	wantFocus("button", "^Seed: Red 1éZ$", "seed")

	p.do(chromedp.Evaluate[chromedp.Void](`globalThis.changes = 0;
		new MutationObserver((list) => { changes += list.length; }).observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true})`))
	p.hurryUntil(fmt.Sprintf("%s.Tick > %d", inspect, p.view().Tick+120))
	if changes := evaluate[int](p, "changes"); changes != 0 {
		t.Errorf("left alone, the page changed %d times", changes)
	}
}
