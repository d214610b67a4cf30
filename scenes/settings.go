package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// SetFullscreen fills the screen or stops doing so, and remembers it for the next launch.
func (a *App) SetFullscreen(full bool) {
	a.config.Display.SetFullscreen(full)
	a.settings.Fullscreen = full
	a.settings.Save()
	a.wake()
}

func (h host) SetFullscreen(full bool) { h.app.SetFullscreen(full) }

func (h host) Fullscreen() (full, settable bool) {
	display := h.app.config.Display
	return display != nil && display.Fullscreen(), display != nil
}

func (h host) ReloadSettings() {
	h.app.settings.Reload()
	h.app.chooseLanguage()
	h.ClearPictures()
}

// SetLanguage changes the language, and drops the text that was kept in the old one.
func (h host) SetLanguage(l *say.Language) {
	h.app.settings.Language, h.app.config.Language = l.Tag(), nil
	h.app.settings.Save()
	h.app.chooseLanguage()
	h.app.translatePacks()
	h.ClearPictures()
	if h.app.session != nil {
		h.app.session.Reword()
	}
}

// chooseLanguage takes up the language of the settings, unless the platform has named one.
func (a *App) chooseLanguage() {
	if len(a.config.Languages) == 0 {
		return
	}
	chosen := slices.IndexFunc(a.config.Languages, func(l *say.Language) bool { return l.Tag() == a.settings.Language })
	if a.config.Language != nil {
		chosen = slices.Index(a.config.Languages, a.config.Language)
	}
	say.Use(a.config.Languages[max(0, chosen)])
}

// translatePacks keeps the content in use in the player's language.
func (a *App) translatePacks() {
	a.rename(host{a}.library())
	a.translate(a.profile.Library())
	for _, run := range a.profile.InProgress() {
		a.translate(run.Library())
	}
	if a.session != nil {
		a.translate(a.session.Lib)
	}
}

// rename takes up a game's own nouns. The workshop sees to those of the pack that it has open.
func (a *App) rename(lib *content.Library) {
	if a.workshop == nil && say.Rename(lib.Theme().Nouns) {
		a.renderer.ClearCache()
	}
}

// translate spares the workshop, where an author must see what they wrote.
func (a *App) translate(lib *content.Library) {
	if a.workshop == nil {
		lib.Translate(say.Current())
	}
}
