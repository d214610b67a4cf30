package scenes

import (
	"cmp"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// A monkey does random things to an App, leaning towards what gets a run somewhere and what it has not yet tried.
type monkey struct {
	*App
	dice *rand.Rand
	// tried counts the uses of each kind of control on each screen.
	tried map[string]int
	// curious is its mood for now: to try what is new, rather than to get on.
	curious bool
}

func newMonkey(a *App, dice *rand.Rand) *monkey {
	return &monkey{App: a, dice: dice, tried: map[string]int{}}
}

// A gesture is one thing that a player does. An idle one must issue no command.
type gesture struct {
	name  string
	share int // in percent
	idle  bool
	do    func(*monkey)
}

var gestures = []gesture{
	{"tap", 46, false, func(m *monkey) { m.tap(centre(m.pick())) }},
	{"double tap", 3, false, (*monkey).doubleTap},
	{"stray tap", 4, false, func(m *monkey) { m.tap(m.anywhere()) }},
	{"drag", 5, false, (*monkey).drag},
	{"long press", 1, false, (*monkey).longPress},
	{"loose pointer event", 5, false, func(m *monkey) { m.tick(as(InputKind(m.dice.IntN(int(KeyPress))), m.anywhere())) }},
	{"key", 12, false, (*monkey).key},
	{"gamepad", 12, false, func(m *monkey) { m.tick(Input{Kind: KeyPress, Key: Key(m.dice.IntN(int(KeyDigit0))), Gamepad: true}) }},
	{"screen reader", 4, false, (*monkey).read},
	{"cancelled touch", 3, true, func(m *monkey) { m.interrupt(func() { m.tick(Input{Kind: PointerCancel}) }) }},
	{"lost focus", 2, true, func(m *monkey) { m.interrupt(m.switchAway) }},
	{"resize in a touch", 1, true, func(m *monkey) { m.interrupt(m.resize) }},
	{"resize", 2, true, (*monkey).resize},
}

// act makes one gesture, and lets a few ticks pass.
func (m *monkey) act() { m.perform(m.choose()) }

func (m *monkey) choose() *gesture {
	i := 0
	for roll := m.dice.IntN(100); roll >= gestures[i].share; i++ {
		roll -= gestures[i].share
	}
	return &gestures[i]
}

func (m *monkey) perform(g *gesture) {
	if m.dice.IntN(30) == 0 {
		m.curious = m.dice.IntN(3) == 0
	}
	g.do(m)
	m.wait(m.dice.IntN(5) * m.dice.IntN(5))
}

// tick finishes at once whatever would depend on the machine's speed, so that a seed repeats.
func (m *monkey) tick(inputs ...Input) {
	hinted := m.guide != nil && m.guide.Hinting()
	m.Update(inputs)
	if g := m.guide; g != nil && !hinted && g.Hinting() {
		for g.Thinking() {
			g.Tick()
		}
		g.Tick()
		m.layOut()
	}
	if p, ok := m.stack.Top().(screen.Poller); ok && p.Working() {
		for p.Working() {
			p.Poll()
			runtime.Gosched()
		}
		m.layOut()
	}
}

func (m *monkey) wait(ticks int) {
	for range ticks {
		m.tick()
	}
}

// top is the overlay in front, or else the screen.
func (m *monkey) top() screen.Screen { return cmp.Or(m.stack.Overlay(), m.stack.Base()) }

func kindOf(c Control) string {
	kind, _, _ := strings.Cut(c.ID, ":")
	return kind
}

// eagerness ranks the kinds of control that get a run somewhere.
var eagerness = map[string]int{
	"target": 3, "confirm": 3, "begin": 3, "continue": 3, "node": 3, "reward": 2, "option": 2, "branch": 2, "to-choice": 2, "ware": 2, "watch": 2,
	"card": 1, "done": 1, "end-turn": 1, "leave": 1, "cancel": 1, "temper": 1, "set": 1, "new-run": 1,
}

// pick returns the best of a few controls: either one that leads on, or the least tried.
func (m *monkey) pick() Control {
	controls := slices.DeleteFunc(m.Controls(), func(c Control) bool { return !c.Enabled || c.Width*c.Height == 0 })
	if len(controls) == 0 {
		return Control{}
	}
	on := nameOf(m.top())
	staleness := func(c Control) int {
		switch {
		case c.ID == "give-up" || c.ID == "title" && m.session != nil: // or few runs would get far
			return 20 + m.tried[on+c.ID]
		case m.curious:
			return m.tried[on+kindOf(c)]
		}
		return -eagerness[kindOf(c)]
	}
	best := oneOf(m.dice, controls)
	for range len(controls) {
		if c := oneOf(m.dice, controls); staleness(c) < staleness(best) {
			best = c
		}
	}
	m.tried[on+kindOf(best)]++
	return best
}

func oneOf[T any](dice *rand.Rand, list []T) T { return list[dice.IntN(len(list))] }

func centre(c Control) Input { return Input{X: c.X + c.Width/2, Y: c.Y + c.Height/2} }

// anywhere may be a little outside the screen, as a captured mouse can be.
func (m *monkey) anywhere() Input {
	return Input{X: m.dice.Float64()*(m.size.Width+40) - 20, Y: m.dice.Float64()*(m.size.Height+40) - 20}
}

func as(kind InputKind, at Input) Input {
	at.Kind = kind
	return at
}

func (m *monkey) tap(at Input) { m.tick(as(PointerDown, at), as(PointerUp, at)) }

func (m *monkey) doubleTap() {
	at := centre(m.pick())
	m.tap(at)
	m.wait(m.dice.IntN(10))
	m.tap(at)
}

func (m *monkey) longPress() {
	at := centre(m.pick())
	m.tick(as(PointerDown, at))
	m.wait(30)
	m.tick(as(PointerUp, at))
}

// drag ends on a control that may have appeared on the way, as a card's targets do.
func (m *monkey) drag() {
	m.tick(as(PointerDown, centre(m.pick())), as(PointerMove, m.anywhere()))
	to := centre(m.pick())
	m.tick(as(PointerMove, to), as(PointerUp, to))
}

// interrupt begins a tap or a drag, has something happen, and only then lets go.
func (m *monkey) interrupt(happen func()) {
	at := centre(m.pick())
	m.tick(as(PointerDown, at))
	if m.dice.IntN(2) == 0 {
		m.tick(as(PointerMove, m.anywhere()))
		at = centre(m.pick())
	}
	happen()
	m.tick(as(PointerUp, at))
}

// switchAway is all that the scenes learn of a lost focus: a cancelled touch, and then no input, sometimes for long enough to rest.
func (m *monkey) switchAway() {
	m.tick(Input{Kind: PointerCancel})
	m.wait(oneOf(m.dice, []int{0, 5, 20, restAfter + 10}))
}

// resize now and then gives a screen far too small, as a window has while it is minimised.
func (m *monkey) resize() {
	s := Screen{Width: 360 + m.dice.Float64()*1400, Height: 360 + m.dice.Float64()*800, Density: oneOf(m.dice, []float64{1, 1.5, 3})}
	switch m.dice.IntN(20) {
	case 0:
		s.Width, s.Height = float64(m.dice.IntN(4)*m.dice.IntN(100)), float64(m.dice.IntN(4)*m.dice.IntN(100))
	case 1, 2, 3, 4:
		s.Width, s.Height, s.Insets = 390, 844, Insets{Top: 47, Bottom: 34}
	case 5, 6, 7, 8:
		s.Width, s.Height, s.Insets = 844, 390, Insets{Left: 47, Right: 47, Bottom: 21}
	case 9, 10:
		s.Width, s.Height = 360, 640
	}
	if s == m.size {
		s.Width++
	}
	m.Resize(s)
}

var spareKeys = []KeyName{keymap.Space, keymap.Backspace, keymap.Delete, keymap.Home, "Q", "/", "0", "1", "1", "2", "2", "3", "4", "9"}

func (m *monkey) key() {
	name := oneOf(m.dice, spareKeys)
	if m.dice.IntN(3) > 0 {
		name = oneOf(m.dice, m.settings.Keys[:])
	}
	typed := oneOf(m.dice, []rune{'a', 'Z', '7', '-', ' ', 'é', '玻', Backspace, Delete})
	m.tick(Input{Kind: KeyPress, Name: name, Held: m.dice.IntN(10) == 0}, Input{Kind: Typed, Rune: typed})
}

// read acts on any control, even one that is disabled or out of view.
func (m *monkey) read() {
	m.refreshControls()
	target := oneOf(m.dice, append(slices.Clip(m.control.Controls()), ui.Control{ID: "gone"}))
	m.tick(Input{Kind: oneOf(m.dice, []InputKind{Reach, Activate, Activate, Rewrite}), Control: target.ID, Text: "a seed"})
}
