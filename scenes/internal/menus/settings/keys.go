package settings

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// keyRows lists every action with its key.
func (p *page) keyRows() []widget.Row {
	host, keys := p.host, &p.host.Settings().Keys
	reset := ui.Button{Control: ui.Control{ID: "reset-keys", Label: say.Text("Reset the keys"), Tap: func() {
		saving(host, keys)(keymap.Usual())
		host.Toasts().Tell(say.Text("Every action has its usual key."))
	}}}
	rows := []widget.Row{{Title: say.Text("Keys"), Detail: say.Text("Choose an action, then press its new key."), Buttons: []ui.Button{reset}}}
	for i, action := range keymap.Actions {
		title := action.Title.Text()
		key := ui.Button{Caption: keys[i].String(), Control: ui.Control{
			ID: ui.ID("bind", i+1), Label: say.Text("Change the key for %s, now %s", title, keys[i]),
			Tap: func() { host.Open(&keyPrompt{page: p, action: i}) },
		}}
		rows = append(rows, widget.Row{Title: title, Detail: say.Text("Gamepad: %s", action.Button), Buttons: []ui.Button{key}, Slim: true})
	}
	return rows
}

// A keyPrompt waits for an action's new key.
type keyPrompt struct {
	*page
	// action is an index of [keymap.Actions].
	action  int
	refused keymap.Name
}

// cancels reports whether Esc backs out, as it does unless it is being given back to Cancel.
func (p *keyPrompt) cancels() bool { return keymap.Actions[p.action].Key != ui.Cancel }

func (p *keyPrompt) Type(in screen.Keystroke) bool {
	switch {
	case in.Name == "":
		return false
	case in.Held:
	case in.Name == keymap.Escape && p.cancels():
		p.host.Close()
	case in.Name.Bindable():
		p.bind(in.Name)
	default:
		p.refused = in.Name
	}
	return true
}

func (p *keyPrompt) bind(name keymap.Name) {
	host, keys, title := p.host, &p.host.Settings().Keys, keymap.Actions[p.action].Title.Text()
	swapped := keys.Bind(p.action, name)
	host.Settings().Save()
	host.Close()
	if swapped >= 0 {
		body := say.Text("%[1]s is now on %[2]s. That was the key for %[3]s, which is now on %[4]s.", title, name, keymap.Actions[swapped].Title.Text(), keys[swapped])
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Two keys swapped"), Body: body, Over: p.page})
	}
}

func (p *keyPrompt) Build(f *ui.Frame) {
	body := say.Text("Press the new key. It is now %s.", p.host.Settings().Keys[p.action])
	if p.refused != "" {
		body = say.Text("%s is kept for picking cards. Press another key.", p.refused)
	}
	if p.cancels() {
		body = say.Sentences(body, say.Text("Esc leaves it as it is."))
	}
	(&widget.Dialog{Host: p.host, Title: keymap.Actions[p.action].Title.Text(), Body: body, Over: p.page}).Build(f)
}
