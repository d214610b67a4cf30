//go:build webkit && linux

package webkit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/scenes"
)

// A page is one load of the game in a browser.
type page struct {
	*browser
	probe *probe
}

// evaluate returns the value of an expression, or of the promise that it gives.
func evaluate[T any](p *page, expression string) (value T) {
	p.t.Helper()
	p.probe.questions <- expression
	a := receive(p.t, "the value of "+expression, p.probe.answers)
	if a.Thrown != "" {
		p.t.Fatalf("%s threw %s", expression, a.Thrown)
	}
	check(p.t, json.Unmarshal(a.Value, &value))
	return value
}

func (p *page) run(script string) {
	p.t.Helper()
	evaluate[any](p, script+"; null")
}

func (p *page) until(condition string) {
	p.t.Helper()
	waitFor(p.t, condition, func() bool { return evaluate[bool](p, condition) })
}

const inspect = "JSON.parse(glasswickInspect())"

// settle waits until the game has started and read its input, and nothing is animating or arming.
func (p *page) settle() {
	p.t.Helper()
	p.until(`document.querySelector("#loader[hidden], #loader.failed") !== null`)
	if complaint := evaluate[string](p, `document.querySelector(".failed #status")?.textContent ?? ""`); complaint != "" {
		p.t.Fatal(complaint)
	}
	p.until(fmt.Sprintf("(view => view.Tick > %d && !view.Busy)(%s)", evaluate[int](p, inspect+".Tick")+1, inspect))
}

// control waits for a control to be on the screen.
func (p *page) control(id string) (found scenes.Control) {
	p.t.Helper()
	waitFor(p.t, "the control "+id, func() bool {
		controls := evaluate[[]scenes.Control](p, inspect+".Controls")
		i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.ID == id })
		if i >= 0 {
			found = controls[i]
		}
		return i >= 0
	})
	return found
}

func (p *page) shows(id string) bool {
	p.t.Helper()
	return evaluate[bool](p, fmt.Sprintf("%s.Controls.some(c => c.ID === %q)", inspect, id))
}

func (p *page) wantMessage(part string) {
	p.t.Helper()
	if got := p.control("message").Label; !strings.Contains(got, part) {
		p.t.Fatalf("the message is %q, want %q", got, part)
	}
	p.settle()
}

// corner returns where the page begins on the display. Only a pointer event can tell that in a frame.
func (p *page) corner() (x, y float64) {
	p.t.Helper()
	p.run("probe.pointer = null")
	var corner []float64
	waitFor(p.t, "the page to hear the pointer", func() bool {
		p.xdotool("mousemove", "400", "400", "mousemove", "401", "400")
		corner = evaluate[[]float64](p, "(e => e && [e.screenX - e.clientX, e.screenY - e.clientY])(probe.pointer)")
		return corner != nil
	})
	return corner[0], corner[1]
}

// click clicks each control in turn, and settles after each.
func (p *page) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.input(p.clickOn(id)...)
	}
}

// clickOn returns xdotool's arguments for a click on a control.
func (p *page) clickOn(id string) []string {
	p.t.Helper()
	c := p.control(id)
	x, y := p.corner()
	return []string{"mousemove", strconv.Itoa(int(x + c.X + c.Width/2)), strconv.Itoa(int(y + c.Y + c.Height/2)), "click", "1"}
}

// key presses a key, by its X name, and settles.
func (p *page) key(name string) {
	p.t.Helper()
	p.input("key", name)
}

func (p *page) input(args ...string) {
	p.t.Helper()
	before := evaluate[int](p, "probe.presses")
	p.xdotool(args...)
	p.until(fmt.Sprintf("probe.presses > %d", before))
	p.settle()
}
