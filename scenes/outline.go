package scenes

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// An Outline is the screen as a screen reader needs it.
type Outline struct {
	// Language is a BCP 47 tag.
	Language string
	Title    string
	// Dialog is set for an overlay, which is then all that there is.
	Dialog bool
	// Focus is the ID of the item that has the keyboard's focus.
	Focus string
	// Items are in reading order, which for controls is that of the Tab key.
	Items []Item

	scope string
}

// An Item is something to read or to press.
type Item struct {
	// ID is the control's, if it is one, and lasts as long as the item does.
	ID                 string
	Role               Role
	Label, Description string
	// Text is what a field holds.
	Text string
	// The part that can be seen, in dp. It has no area when scrolled out of view.
	X, Y, Width, Height float64
	Focusable, Disabled bool
	// Pressed is whether a toggle is switched on or selected.
	Pressed bool
}

// Role is what kind of thing an item is.
type Role string

// The roles.
const (
	TextRole   Role = "text"
	ButtonRole Role = "button"
	ToggleRole Role = "toggle"
	FieldRole  Role = "field"
)

// Outline describes the screen. It costs a layout and every tip, so it is not for every frame.
func (a *App) Outline() Outline {
	a.refreshControls()
	return a.outlineOf(a.control.Draft(a.metrics, a.build))
}

func (a *App) outlineOf(draft *ui.Draft) Outline {
	t := draft.Finish()
	o := Outline{Language: say.Current().Tag(), Title: cmp.Or(t.Title, a.untitled()), Dialog: t.Covered, Focus: a.control.Focus(), scope: t.Scope}
	for _, p := range t.Passages {
		o.Items = append(o.Items, a.item(p))
	}
	numberTwins(o.Items)
	return o
}

// untitled names a screen that shows no heading.
func (a *App) untitled() string {
	if titled, ok := a.stack.Base().(screen.Titled); ok {
		return titled.Title()
	}
	return a.GameTitle()
}

func (a *App) item(p ui.Passage) Item {
	r, zoom := p.Shown, a.metrics.Zoom
	item := Item{
		ID: p.ID, Role: TextRole, Label: p.Label, Description: p.Description,
		X: r.X * zoom, Y: r.Y * zoom, Width: r.W * zoom, Height: r.H * zoom,
		Focusable: p.Focusable, Disabled: p.Disabled, Pressed: p.Toggle == ui.On,
	}
	switch {
	case p.Edit != nil:
		item.Role, item.Text = FieldRole, p.Edit.Text
	case p.Tap != nil && p.Toggle != ui.NoToggle:
		item.Role = ToggleRole
	case p.Tap != nil || p.Disabled:
		item.Role = ButtonRole
	}
	if a.advises(&p.Control) {
		item.Description = say.Sentences(say.Text("The advice points here."), item.Description)
	}
	return item
}

// numberTwins tells apart controls that are truly alike, such as two copies of a card in hand.
func numberTwins(items []Item) {
	twins := map[string][]int{}
	for i, item := range items {
		if item.Focusable || item.Role != TextRole {
			twins[item.Label] = append(twins[item.Label], i)
		}
	}
	for label, places := range twins {
		for n, i := range places {
			if len(places) > 1 {
				items[i].Label = say.Text("%s (%d of %d)", label, n+1, len(places))
			}
		}
	}
}
