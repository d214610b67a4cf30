package scenes

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// keyRows lists every action with its key.
func (p *settingsPage) keyRows() []settingRow {
	a, keys := p.app, &p.app.settings.Keys
	reset := ui.Button{Control: ui.Control{ID: "reset-keys", Label: say.Text("Reset the keys"), Tap: func() {
		saving(a, keys)(keymap.Usual())
		a.toasts.tell(say.Text("Every action has its usual key."))
	}}}
	rows := []settingRow{{title: say.Text("Keys"), detail: say.Text("Choose an action, then press its new key."), buttons: []ui.Button{reset}}}
	for i, action := range keymap.Actions {
		title := action.Title.Text()
		key := ui.Button{Caption: keys[i].String(), Control: ui.Control{
			ID: id("bind", i+1), Label: say.Text("Change the key for %s, now %s", title, keys[i]),
			Tap: func() { a.open(&keyPrompt{settingsPage: p, action: i}) },
		}}
		rows = append(rows, settingRow{title: title, detail: say.Text("Gamepad: %s", action.Button), buttons: []ui.Button{key}, slim: true})
	}
	return rows
}

// A keyPrompt waits for an action's new key.
type keyPrompt struct {
	*settingsPage
	// action is an index of [keymap.Actions].
	action  int
	refused keymap.Name
}

// cancels reports whether Esc backs out, as it does unless it is being given back to Cancel.
func (p *keyPrompt) cancels() bool { return keymap.Actions[p.action].Key != ui.Cancel }

func (p *keyPrompt) take(in Input) bool {
	switch {
	case in.Name == "":
		return false
	case in.Held:
	case in.Name == keymap.Escape && p.cancels():
		p.app.back()
	case in.Name.Bindable():
		p.bind(in.Name)
	default:
		p.refused = in.Name
	}
	return true
}

func (p *keyPrompt) bind(name keymap.Name) {
	a, keys, title := p.app, &p.app.settings.Keys, keymap.Actions[p.action].Title.Text()
	swapped := keys.Bind(p.action, name)
	a.saveSettings()
	a.back()
	if swapped >= 0 {
		body := say.Text("%[1]s is now on %[2]s. That was the key for %[3]s, which is now on %[4]s.", title, name, keymap.Actions[swapped].Title.Text(), keys[swapped])
		a.open(&dialog{app: a, title: say.Text("Two keys swapped"), body: body, over: p.settingsPage})
	}
}

func (p *keyPrompt) build(f *ui.Frame) {
	body := say.Text("Press the new key. It is now %s.", p.app.settings.Keys[p.action])
	if p.refused != "" {
		body = say.Text("%s is kept for picking cards. Press another key.", p.refused)
	}
	if p.cancels() {
		body = say.Sentences(body, say.Text("Esc leaves it as it is."))
	}
	(&dialog{app: p.app, title: keymap.Actions[p.action].Title.Text(), body: body, over: p.settingsPage}).build(f)
}

// controlNotes tell how to play with the keys as they are bound, and with a gamepad.
func (a *App) controlNotes() []ui.Note {
	var keys, buttons []string
	for i, action := range keymap.Actions {
		keys = append(keys, say.Text("%s: %s.", action.Title.Text(), a.settings.Keys[i]))
		if !action.Key.Moves() || action.Key >= ui.Next {
			buttons = append(buttons, say.Text("%s: %s.", action.Title.Text(), action.Button))
		}
	}
	key := func(k ui.Key) keymap.Name { return a.settings.Keys[keymap.Index(k)] }
	picking := say.Text("A digit selects a card, %s and %s choose its target, and %s plays it.", key(ui.Left), key(ui.Right), key(ui.Confirm))
	return []ui.Note{
		{Title: say.Text("Keys"), Body: say.Sentences(picking, say.Sentences(keys...))},
		{Title: say.Text("Gamepad"), Body: say.Sentences(say.Text("The d-pad or the left stick moves the focus, and the right stick scrolls."), say.Sentences(buttons...))},
		{Title: say.Text("Explanations"), Body: say.Text("Press %s to have the focus explained. Then move to read about everything else on the screen.", a.legend(ui.Inspect))},
	}
}
