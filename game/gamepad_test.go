//go:build window && !js

package game

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
	"github.com/glasswick/glasswick/scenes"
)

// padWith is one gamepad, with some buttons down.
func padWith(down ...ebiten.StandardGamepadButton) []vmhost.GamepadState {
	buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{ebiten.StandardGamepadButtonRightBottom: {}}
	for _, button := range down {
		buttons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	}
	return []vmhost.GamepadState{{StandardButtons: buttons}}
}

// steer goes to a control with the right shoulder button, and confirms.
func (d *desktop) steer(id string) {
	d.Helper()
	d.focus(id, func() { d.pressButton(ebiten.StandardGamepadButtonFrontTopRight, scenes.KeyNext) })
	d.pressButton(ebiten.StandardGamepadButtonRightBottom, scenes.KeyConfirm)
}

// wantSetting fails unless the binary's stored settings hold some text.
func (d *desktop) wantSetting(text string) {
	d.Helper()
	if !d.guest.WaitTicks() {
		d.Fatalf("the game stopped: %v", d.guest.Err())
	}
	stored, err := saves.ReadOnlyView(d.dataDir).Read(store.Settings)
	d.check(err)
	if !strings.Contains(string(stored), text) {
		d.Fatalf("the settings are %s, want %s among them", stored, text)
	}
}

func TestAHeldStickRepeatsOnAGamepadThatIsPluggedInLater(t *testing.T) {
	d := launch(t, "stick", windowWidth, windowHeight, "")
	d.steer("settings")
	d.steer("tab:controls")
	d.steer("left-handed:on")
	d.wantSetting(`"left_handed":true`)
	d.focus("bind:1", func() { d.pressButton(ebiten.StandardGamepadButtonLeftBottom, scenes.KeyDown) })

	d.guest.UpdateGamepads(nil)
	d.tick()
	other := padWith()
	other[0].ID, other[0].StandardAxes = 7, map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickVertical: 0.9}
	d.guest.UpdateGamepads(other)
	d.guest.AdvanceTicks(33) // a press, and two repeats: from Confirm to End turn
	d.guest.UpdateGamepads(padWith())
	d.guest.AdvanceTicks(1)

	d.pressButton(ebiten.StandardGamepadButtonRightBottom, scenes.KeyConfirm)
	d.guest.PressKey(ebiten.KeyQ)
	d.guest.AdvanceTicks(1)
	d.wantSetting(`"keys":{"end_turn":"Q"}`)
}
