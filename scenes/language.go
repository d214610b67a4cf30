package scenes

import (
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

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

// languageRows is the setting, if there is a choice. Its button names the language in use, and steps to the next.
func (a *App) languageRows() []settingRow {
	offered := a.config.Languages
	if len(offered) < 2 {
		return nil
	}
	now := say.Current()
	next := offered[(slices.Index(offered, now)+1)%len(offered)]
	return []settingRow{{title: say.Text("Language"), detail: say.Text("Press for %s.", next.Name), buttons: []ui.Button{{
		Look: ui.Chosen, Caption: now.Name,
		Control: ui.Control{ID: "language", Label: labelled(say.Text("Language"), now.Name), Repeats: true, Tap: func() { a.switchLanguage(next) }},
	}}}}
}

// switchLanguage changes the language, and drops the text that was kept in the old one.
func (a *App) switchLanguage(l *say.Language) {
	a.settings.Language, a.config.Language = l.Tag(), nil
	a.saveSettings()
	a.chooseLanguage()
	a.translatePacks()
	a.studio.ClearCache()
	if a.table != nil {
		a.table.view = a.table.run().View()
	}
}

// translatePacks keeps the content in use in the player's language.
func (a *App) translatePacks() {
	a.translate(a.profile.Library())
	for _, run := range a.profile.InProgress() {
		a.translate(run.Library())
	}
	if a.table != nil {
		a.translate(a.table.lib)
	}
}

// translate spares the workshop, where an author must see what they wrote.
func (a *App) translate(lib *content.Library) {
	if a.config.Workbench == nil {
		lib.Translate(say.Current())
	}
}

// titled runs a title into the text under it. Either may be empty.
func titled(title, text string) string {
	if title == "" || text == "" {
		return title + text
	}
	return say.As("title, text", "%s. %s", title, text)
}

// labelled gives a value after its name.
func labelled(name, value string) string { return say.As("name, value", "%s: %s", name, value) }

var months = [...]struct{ long, short say.Phrase }{
	time.January:   {say.Mark("%d January"), say.Mark("%d Jan")},
	time.February:  {say.Mark("%d February"), say.Mark("%d Feb")},
	time.March:     {say.Mark("%d March"), say.Mark("%d Mar")},
	time.April:     {say.Mark("%d April"), say.Mark("%d Apr")},
	time.May:       {say.Mark("%d May"), say.Mark("%d May")},
	time.June:      {say.Mark("%d June"), say.Mark("%d Jun")},
	time.July:      {say.Mark("%d July"), say.Mark("%d Jul")},
	time.August:    {say.Mark("%d August"), say.Mark("%d Aug")},
	time.September: {say.Mark("%d September"), say.Mark("%d Sep")},
	time.October:   {say.Mark("%d October"), say.Mark("%d Oct")},
	time.November:  {say.Mark("%d November"), say.Mark("%d Nov")},
	time.December:  {say.Mark("%d December"), say.Mark("%d Dec")},
}

func dayName(t time.Time) string      { return months[t.Month()].long.Text(t.Day()) }
func shortDayName(t time.Time) string { return months[t.Month()].short.Text(t.Day()) }
func dateName(t time.Time) string     { return say.As("day, year", "%s %d", dayName(t), t.Year()) }
