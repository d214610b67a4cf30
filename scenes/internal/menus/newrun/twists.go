package newrun

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// twistsAmong returns those of a library's twists that have one of the ids.
func twistsAmong(lib *content.Library, ids []string) []*content.Twist {
	return slices.DeleteFunc(slices.Clone(lib.Twists), func(t *content.Twist) bool { return !slices.Contains(ids, t.ID) })
}

func twistIDs(twists []*content.Twist) (ids []string) {
	for _, t := range twists {
		ids = append(ids, t.ID)
	}
	return ids
}

func (s *menu) buildTwistsButton(f *ui.Frame, r geom.Rect) {
	button := ui.Button{Control: ui.Control{ID: "twists", Label: say.Text("Twists"), Rect: r, Tap: s.openTwists}}
	if n := len(s.twists); n > 0 {
		button.Look, button.Label = ui.Chosen, say.Plural(n, "%d twist", "%d twists", n)
	}
	f.Button(button)
}

// openTwists lists the twists, each to be switched on or off.
func (s *menu) openTwists() {
	s.host.Open(&listPage{host: s.host, cancel: s.host.Close, contents: func() list {
		done := widget.CloseButton(s.host, say.Text("Done"), ui.NoKey)
		done.Look = ui.Bright
		none := ui.Button{Control: ui.Control{ID: "clear", Label: say.Text("Clear"), Disabled: len(s.twists) == 0, Tap: func() { s.twists = nil }}}
		return list{
			title: say.Text("Twists"), note: say.Text("Any twist makes it a custom run, which earns no feats, opens no Dusk and counts in no total."),
			entries: entriesOf(s.lib.Twists, s.twistEntry), buttons: []ui.Button{none, done}, switches: true,
		}
	}})
}

func (s *menu) twistEntry(t *content.Twist) entry {
	on := slices.Contains(s.twists, t)
	return entry{id: "twist:" + t.ID, title: t.Title, rule: wording.Twist(t), lit: on, toggle: ui.OnIf(on), primary: t == s.lib.Twists[0], tap: func() {
		ids := slices.DeleteFunc(twistIDs(s.twists), func(id string) bool { return id == t.ID })
		if len(ids) == len(s.twists) {
			ids = append(ids, t.ID)
		}
		s.twists, s.dusk.scroll = twistsAmong(s.lib, ids), ui.Scroll{}
	}}
}
