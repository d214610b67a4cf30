package scenes

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// settingsPage changes the settings, each at once.
type settingsPage struct {
	app    *App
	tab    int
	scroll ui.Scroll
}

// A settingsTab is one group of settings.
type settingsTab struct {
	id, title string
	rows      func() []settingRow
}

func (p *settingsPage) tabs() []settingsTab {
	return []settingsTab{
		{"game", say.Text("Game"), p.gameRows},
		{"display", say.Text("Display"), p.displayRows},
		{"sound", say.Text("Sound"), p.soundRows},
		{"controls", say.Text("Controls"), p.controlRows},
	}
}

func (p *settingsPage) build(f *ui.Frame) {
	const gap, margin = 6, 8
	p.app.page(f, say.Text("Settings"), p.app.back, []ui.Button{p.app.closer(say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		tabs := p.tabs()
		var cells []geom.Rect
		switch f.Form {
		case ui.Portrait:
			r = r.Within(520, r.H)
			cells = r.CutTop(ui.Touch+10).Inset(margin, 5).Row(len(tabs), r.W, gap-2)
		case ui.Compact:
			r = r.Within(860, r.H)
			cells = r.CutLeft(124).Inset(4, 4).Column(len(tabs), 66, gap)
		case ui.Wide:
			r = drawSettingsWindow(f, r)
			cells = r.CutTop(68).Inset(margin, 10).Row(len(tabs), r.W, gap+2)
		}
		f.Block(r.Union(cells[0])) // a tap that just misses a button does not close the page
		for i, tab := range tabs {
			b := ui.Button{Control: ui.Control{ID: "tab:" + tab.id, Label: tab.title, Rect: cells[i], Key: ui.Digit(i), Toggle: ui.OnIf(i == p.tab), Tap: func() {
				p.tab, p.scroll = i, ui.Scroll{}
			}}}
			if i == p.tab {
				b.Look = ui.Chosen
			}
			f.Button(b)
		}
		var strips []strip
		for _, row := range tabs[p.tab].rows() {
			strips = append(strips, row.strip(f, r.W-2*margin))
		}
		f.Scroll(&p.scroll, r, heightOf(strips), func(list geom.Rect) { stack(list.Inset(margin, 0), strips) })
	})
}

// drawSettingsWindow fills a wide screen with a casement between two lancets, and returns the room inside.
func drawSettingsWindow(f *ui.Frame, r geom.Rect) geom.Rect {
	window := r.Inset(0, 10).Within(840, 680)
	if !f.HighContrast {
		side := min(window.H*0.8, (r.W-window.W)*1.1)
		for _, x := range [...]float64{(r.X + window.X) / 2, (r.Right() + window.Right()) / 2} {
			lancet := geom.Around(geom.Pt(x, r.Centre().Y), side, side)
			f.Halo(paint.Scenery("lancet"), side, lancet, 0.5)
			f.Motif(paint.Scenery("lancet"), lancet, paint.Grey(0.7))
		}
	}
	f.Casement(window)
	return window.Inset(16, 16)
}

// A settingValue is one of the values that a setting can have.
type settingValue[T comparable] struct {
	id, caption string
	value       T
}

// choiceRow offers each value of a setting as a button.
func choiceRow[T comparable](title, detail string, now T, set func(T), values ...settingValue[T]) settingRow {
	row := settingRow{title: title, detail: detail}
	for _, v := range values {
		b := ui.Button{Caption: v.caption, Control: ui.Control{ID: v.id, Label: say.Text("%s: %s", title, v.caption), Toggle: ui.OnIf(v.value == now), Tap: func() { set(v.value) }}}
		if v.value == now {
			b.Look = ui.Chosen
		}
		row.buttons = append(row.buttons, b)
	}
	return row
}

// saving returns a function that sets a field of the settings, and saves them.
func saving[T any](a *App, field *T) func(T) {
	return func(value T) {
		*field = value
		a.saveSettings()
	}
}

func offAndOn(id string) []settingValue[bool] {
	return []settingValue[bool]{{id + ":off", say.Text("Off"), false}, {id + ":on", say.Text("On"), true}}
}

func (p *settingsPage) switchRow(id, title, detail string, field *bool) settingRow {
	return choiceRow(title, detail, *field, saving(p.app, field), offAndOn(id)...)
}

func (p *settingsPage) gameRows() []settingRow {
	s := &p.app.settings
	var paces []settingValue[playback.Speed]
	for _, speed := range speeds {
		caption := strconv.Itoa(int(speed)) + "×"
		if speed == playback.Instant {
			caption = say.Text("Skip")
		}
		paces = append(paces, settingValue[playback.Speed]{id("speed", int(speed)), caption, speed})
	}
	replay := ui.Button{Control: ui.Control{ID: "replay-lessons", Label: say.Text("Replay the lessons"), Tap: func() { saving(p.app, &s.Taught)(nil) }}}
	if len(s.Taught) == 0 {
		replay.Disabled, replay.Label = true, say.Text("They will be shown")
	}
	return slices.Concat(p.app.languageRows(), []settingRow{
		choiceRow(say.Text("Animation"), say.Text("How fast a fight is shown. Acting always skips ahead."), s.Speed, saving(p.app, &s.Speed), paces...),
		p.switchRow("unlock", say.Text("Unlock everything"), say.Text("Opens every Dusk level to every keeper. What you have earned is kept."), &s.UnlockAll),
		{title: say.Text("Lessons"), detail: say.Text("The first fight and the first kiln teach you how to play."), buttons: []ui.Button{replay}},
	}, p.app.transferRows())
}

func (p *settingsPage) displayRows() []settingRow {
	s := &p.app.settings
	var sizes []settingValue[int]
	for _, size := range textSizes {
		sizes = append(sizes, settingValue[int]{id("text", size), say.Text("%d%%", size), size})
	}
	rows := []settingRow{
		choiceRow(say.Text("Text size"), say.Text("Hold, hover on or focus a card to read it at this size."), s.TextSize, saving(p.app, &s.TextSize), sizes...),
		p.switchRow("contrast", say.Text("High contrast"), say.Text("Dark backdrops, solid panels and bright text."), &s.HighContrast),
		p.switchRow("still", say.Text("Reduced motion"), say.Text("Things fade, and nothing shakes, drifts or flies."), &s.ReducedMotion),
	}
	if display := p.app.config.Display; display != nil {
		rows = append(rows, choiceRow(say.Text("Fullscreen"), say.Text("F11 does the same."), display.Fullscreen(), p.app.SetFullscreen, offAndOn("fullscreen")...))
	}
	return rows
}

func (p *settingsPage) soundRows() []settingRow {
	s := &p.app.settings
	return []settingRow{
		p.volumeRow("music", say.Text("Music"), say.Text("The organ and the bells."), &s.MusicVolume),
		p.volumeRow("effects", say.Text("Effects"), say.Text("Cards, blows and breaking glass."), &s.EffectsVolume),
		p.switchRow("haptics", say.Text("Haptics"), say.Text("Feel the blows, on a device that can vibrate."), &s.Haptics),
	}
}

func (p *settingsPage) volumeRow(name, title, detail string, volume *int) settingRow {
	const notch = 10
	turn := func(id, sign, label string, by int) ui.Button {
		return ui.Button{Caption: sign, Control: ui.Control{ID: id, Label: label, Repeats: true, Tap: func() {
			saving(p.app, volume)(max(0, min(*volume+by, fullVolume)))
		}}}
	}
	return settingRow{title: say.Text("%s: %d%%", title, *volume), detail: detail, gauge: &gauge{*volume / notch, fullVolume / notch}, buttons: []ui.Button{
		turn(name+":down", "–", say.Text("%s quieter, now %d%%", title, *volume), -notch),
		turn(name+":up", "+", say.Text("%s louder, now %d%%", title, *volume), notch),
	}}
}

func (p *settingsPage) controlRows() []settingRow {
	hand := p.switchRow("left-handed", say.Text("Left-handed"), say.Text("Puts End turn and the other main buttons on the left."), &p.app.settings.LeftHanded)
	return append([]settingRow{hand}, p.keyRows()...)
}
