package settings

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A settingValue is one of the values that a setting can have.
type settingValue[T comparable] struct {
	id, caption string
	value       T
}

// choiceRow offers each value of a setting as a button.
func choiceRow[T comparable](title, detail string, now T, set func(T), values ...settingValue[T]) widget.Row {
	row := widget.Row{Title: title, Detail: detail}
	for _, v := range values {
		b := ui.Button{Caption: v.caption, Control: ui.Control{ID: v.id, Label: say.Text("%s: %s", title, v.caption), Toggle: ui.OnIf(v.value == now), Tap: func() { set(v.value) }}}
		if v.value == now {
			b.Look = ui.Chosen
		}
		row.Buttons = append(row.Buttons, b)
	}
	return row
}

// saving returns a function that sets a field of the settings, and saves them.
func saving[T any](host screen.Host, field *T) func(T) {
	return func(value T) {
		*field = value
		host.Settings().Save()
	}
}

func offAndOn(id string) []settingValue[bool] {
	return []settingValue[bool]{{id + ":off", say.Text("Off"), false}, {id + ":on", say.Text("On"), true}}
}

func (p *page) switchRow(id, title, detail string, field *bool) widget.Row {
	return choiceRow(title, detail, *field, saving(p.host, field), offAndOn(id)...)
}

func (p *page) gameRows() []widget.Row {
	s := p.host.Settings()
	var paces []settingValue[prefs.Speed]
	for _, speed := range prefs.Speeds {
		caption := strconv.Itoa(int(speed)) + "×"
		if speed == prefs.Instant {
			caption = say.Text("Skip")
		}
		paces = append(paces, settingValue[prefs.Speed]{ui.ID("speed", int(speed)), caption, speed})
	}
	replay := ui.Button{Control: ui.Control{ID: "replay-lessons", Label: say.Text("Replay the lessons"), Tap: func() { saving(p.host, &s.Taught)(nil) }}}
	if len(s.Taught) == 0 {
		replay.Disabled, replay.Label = true, say.Text("They will be shown")
	}
	return slices.Concat(p.languageRows(), []widget.Row{
		choiceRow(say.Text("Animation"), say.Text("How fast a fight is shown. Acting always skips ahead."), s.Speed, saving(p.host, &s.Speed), paces...),
		p.switchRow("unlock", say.Text("Unlock everything"), say.Text("Opens every keeper, lantern and Dusk level. What you have earned is kept."), &s.UnlockAll),
		{Title: say.Text("Lessons"), Detail: say.Text("They teach fighting, lighting, keeping, breaking and the kiln."), Buttons: []ui.Button{replay}},
	}, transferRows(p.host))
}

func (p *page) displayRows() []widget.Row {
	s := p.host.Settings()
	var sizes []settingValue[int]
	for _, size := range prefs.TextSizes {
		sizes = append(sizes, settingValue[int]{ui.ID("text", size), say.Text("%d%%", size), size})
	}
	rows := []widget.Row{
		choiceRow(say.Text("Text size"), say.Text("Hold, hover on or focus a card to read it at this size."), s.TextSize, saving(p.host, &s.TextSize), sizes...),
		p.switchRow("contrast", say.Text("High contrast"), say.Text("Dark backdrops, solid panels and bright text."), &s.HighContrast),
		p.switchRow("still", say.Text("Reduced motion"), say.Text("Things fade, and nothing shakes, drifts or flies."), &s.ReducedMotion),
	}
	if full, settable := p.host.Fullscreen(); settable {
		rows = append(rows, choiceRow(say.Text("Fullscreen"), say.Text("F11 does the same."), full, p.host.SetFullscreen, offAndOn("fullscreen")...))
	}
	return rows
}

func (p *page) soundRows() []widget.Row {
	s := p.host.Settings()
	return []widget.Row{
		p.volumeRow("music", say.Text("Music"), say.Text("The organ and the bells."), &s.MusicVolume),
		p.volumeRow("effects", say.Text("Effects"), say.Text("Cards, blows and breaking glass."), &s.EffectsVolume),
		p.switchRow("haptics", say.Text("Haptics"), say.Text("Feel the blows, on a device that can vibrate."), &s.Haptics),
	}
}

func (p *page) volumeRow(name, title, detail string, volume *int) widget.Row {
	const notch = 10
	turn := func(id, sign, label string, by int) ui.Button {
		return ui.Button{Caption: sign, Control: ui.Control{ID: id, Label: label, Repeats: true, Tap: func() {
			saving(p.host, volume)(max(0, min(*volume+by, prefs.FullVolume)))
		}}}
	}
	return widget.Row{Title: say.Text("%s: %d%%", title, *volume), Detail: detail, Gauge: &widget.Gauge{Lit: *volume / notch, Of: prefs.FullVolume / notch}, Buttons: []ui.Button{
		turn(name+":down", "–", say.Text("%s quieter, now %d%%", title, *volume), -notch),
		turn(name+":up", "+", say.Text("%s louder, now %d%%", title, *volume), notch),
	}}
}

func (p *page) controlRows() []widget.Row {
	hand := p.switchRow("left-handed", say.Text("Left-handed"), say.Text("Puts End turn and the other main buttons on the left."), &p.host.Settings().LeftHanded)
	return append([]widget.Row{hand}, p.keyRows()...)
}

// transferRows is the setting that moves saves between devices, where the platform can.
func transferRows(host screen.Host) []widget.Row {
	if !saves.MayExport(host) || !host.Device().PicksFiles {
		return nil
	}
	return []widget.Row{{
		Title: say.Text("Your saves"), Detail: say.Text("One file holds your run, history, unlocks and packs. Import it on another device."),
		Buttons: []ui.Button{saves.ExportButton(host, say.Text("Export")), {Control: ui.Control{ID: "import", Label: say.Text("Import"), Tap: screen.To(host, screen.PickZip)}}},
	}}
}

// languageRows is the setting, if there is a choice. Its button names the language in use, and steps to the next.
func (p *page) languageRows() []widget.Row {
	offered := p.host.Device().Languages
	if len(offered) < 2 {
		return nil
	}
	now := say.Current()
	next := offered[(slices.Index(offered, now)+1)%len(offered)]
	return []widget.Row{{Title: say.Text("Language"), Detail: say.Text("Press for %s.", next.Name), Buttons: []ui.Button{{
		Look: ui.Chosen, Caption: now.Name,
		Control: ui.Control{ID: "language", Label: phrase.Labelled(say.Text("Language"), now.Name), Repeats: true, Tap: func() { p.host.SetLanguage(next) }},
	}}}}
}
