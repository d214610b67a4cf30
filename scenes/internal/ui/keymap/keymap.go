// Package keymap says what each key of a keyboard means, and lets the player change it.
package keymap

import (
	"encoding/json"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Name is what is printed on a key: a capital, a digit, a sign, or one of the constants.
type Name string

// The keys that print nothing.
const (
	Left      Name = "Left"
	Right     Name = "Right"
	Up        Name = "Up"
	Down      Name = "Down"
	Tab       Name = "Tab"
	ShiftTab  Name = "Shift+Tab"
	Enter     Name = "Enter"
	Space     Name = "Space"
	Escape    Name = "Esc"
	Backspace Name = "Backspace"
	Delete    Name = "Delete"
	Insert    Name = "Insert"
	Home      Name = "Home"
	End       Name = "End"
	PageUp    Name = "PgUp"
	PageDown  Name = "PgDn"
)

var unprinted = []Name{Left, Right, Up, Down, Tab, ShiftTab, Enter, Space, Escape, Backspace, Delete, Insert, Home, End, PageUp, PageDown}

var captions = map[Name]say.Phrase{
	Left: say.Mark("Left"), Right: say.Mark("Right"), Up: say.Mark("Up"), Down: say.Mark("Down"),
	Tab: say.Mark("Tab"), ShiftTab: say.Mark("Shift+Tab"), Enter: say.Mark("Enter"), Space: say.Mark("Space"),
	Escape: say.Mark("Esc"), Backspace: say.Mark("Backspace"), Delete: say.Mark("Delete"), Insert: say.Mark("Insert"),
	Home: say.Mark("Home"), End: say.Mark("End"), PageUp: say.Mark("PgUp"), PageDown: say.Mark("PgDn"),
}

// String is the name in the player's language.
func (n Name) String() string {
	if caption, ok := captions[n]; ok {
		return caption.Text()
	}
	return string(n)
}

func (n Name) prints() bool {
	return len(n) == 1 && n[0] > ' ' && n[0] <= '~' && (n[0] < 'a' || n[0] > 'z')
}
func (n Name) digit() bool { return len(n) == 1 && n[0] >= '0' && n[0] <= '9' }

// Types reports whether the key changes a text that is being typed.
func (n Name) Types() bool { return n.prints() || n == Space || n == Backspace || n == Delete }

// Bindable reports whether an action can have the key. Digits always pick from a list.
func (n Name) Bindable() bool { return n.prints() && !n.digit() || slices.Contains(unprinted, n) }

// An Action is something that a key can be bound to.
type Action struct {
	Key   ui.Key
	Title say.Phrase
	// Button is what does the same on a gamepad, by its name on the commonest kind.
	Button string

	stored string
	usual  Name
}

// Actions lists every action, in the order in which they are shown.
var Actions = [...]Action{
	{ui.Confirm, say.Mark("Confirm"), "A", "confirm", Enter},
	{ui.Cancel, say.Mark("Cancel, or menu"), "B", "cancel", Escape},
	{ui.Inspect, say.Mark("Explain"), "X", "explain", "I"},
	{ui.EndTurn, say.Mark("End turn"), "Y", "end_turn", "E"},
	{ui.Undo, say.Mark("Undo"), "LT", "undo", "Z"},
	{ui.Hint, say.Mark("Hint"), "R3", "hint", "H"},
	{ui.Deck, say.Mark("Deck"), "RT", "deck", "D"},
	{ui.Map, say.Mark("Map"), "View", "map", "M"},
	{ui.Log, say.Mark("Log"), "L3", "log", "L"},
	{ui.Left, say.Mark("Focus left"), "←", "left", Left},
	{ui.Right, say.Mark("Focus right"), "→", "right", Right},
	{ui.Up, say.Mark("Focus up"), "↑", "up", Up},
	{ui.Down, say.Mark("Focus down"), "↓", "down", Down},
	{ui.Next, say.Mark("Next control"), "RB", "next", Tab},
	{ui.Previous, say.Mark("Previous control"), "LB", "previous", ShiftTab},
}

// spares keep these meanings unless they are given others, so that no binding locks a player out.
var spares = map[Name]ui.Key{
	Left: ui.Left, Right: ui.Right, Up: ui.Up, Down: ui.Down, Tab: ui.Next, ShiftTab: ui.Previous,
	Enter: ui.Confirm, Space: ui.Confirm, Escape: ui.Cancel, Backspace: ui.Cancel,
}

// A Map gives each of [Actions] a key of its own.
type Map [len(Actions)]Name

// Usual returns the keys that the game starts with.
func Usual() (m Map) {
	for i, action := range Actions {
		m[i] = action.usual
	}
	return m
}

// Index returns the place in [Actions] of the one with a meaning, or -1.
func Index(key ui.Key) int {
	return slices.IndexFunc(Actions[:], func(a Action) bool { return a.Key == key })
}

// Meaning returns what a key does, which may be nothing.
func (m *Map) Meaning(name Name) ui.Key {
	if i := slices.Index(m[:], name); i >= 0 {
		return Actions[i].Key
	}
	if name.digit() {
		return ui.Digit0 + ui.Key(name[0]-'0')
	}
	return spares[name]
}

// Bind gives a bindable key to the action at an index. If another had that key,
// the two swap, and Bind returns the other's index; otherwise it returns -1.
func (m *Map) Bind(action int, name Name) (swapped int) {
	swapped = slices.Index(m[:], name)
	if swapped >= 0 {
		m[swapped] = m[action]
	}
	m[action] = name
	if swapped == action {
		return -1
	}
	return swapped
}

// MarshalJSON writes the keys that are not the usual ones, by action.
func (m *Map) MarshalJSON() ([]byte, error) {
	changed := map[string]Name{}
	for i, action := range Actions {
		if m[i] != action.usual {
			changed[action.stored] = m[i]
		}
	}
	return json.Marshal(changed)
}

// UnmarshalJSON passes over any entry that makes no sense, and leaves no key with two actions.
func (m *Map) UnmarshalJSON(data []byte) error {
	var changed map[string]json.RawMessage
	if err := json.Unmarshal(data, &changed); err != nil {
		return err
	}
	*m = Usual()
	for i, action := range Actions {
		var name Name
		if json.Unmarshal(changed[action.stored], &name) == nil && name.Bindable() {
			m.Bind(i, name)
		}
	}
	return nil
}
