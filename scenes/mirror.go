package scenes

import (
	"reflect"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Mirror repeats the game for a screen reader.
type Mirror interface {
	// Show is called when the outline has changed.
	Show(Outline)
	// Announce is given what has just happened, to be read out once.
	Announce(news string)
}

// Times in ticks.
const (
	// stillAfter is how long the screen must be left alone before it is outlined.
	// That keeps the work out of the frames of an animation or a drag.
	stillAfter = 4
	// mostStale is how long a screen that never comes to rest, such as a replay's, goes between outlines.
	mostStale = 120
)

// mostSentences is how many of the log's sentences are read out at a time.
const mostSentences = 16

// mirroring is what a Mirror has been told, and what it has yet to be.
type mirroring struct {
	shown    Outline
	draft    *ui.Draft // of the next outline
	restless int       // ticks for which the screen has not been still
	advice   string
	asked    string // the ID of the control whose tip was last read out

	events  []engine.Event
	remarks []string
}

func (h host) Announce(sentence string) {
	if h.app.config.Mirror != nil {
		h.app.mirroring.remarks = append(h.app.mirroring.remarks, sentence)
	}
}

// tickMirror does nothing on most ticks, and is not called while the screen rests.
func (a *App) tickMirror() {
	m, mirror := &a.mirroring, a.config.Mirror
	if mirror == nil {
		return
	}
	if !a.draftOutline() {
		if m.restless >= mostStale && len(m.events) > 0 { // the news does not wait for a long animation
			announce(mirror, say.Sentences(digest(m.events)...))
			m.events = nil
		}
		return
	}
	now := a.outlineOf(m.draft)
	m.draft = nil
	news := a.news(now)
	if !reflect.DeepEqual(now, m.shown) {
		m.shown = now
		mirror.Show(now)
	}
	// The news comes second, or the reader would break off to name the new focus.
	announce(mirror, news)
}

func announce(mirror Mirror, news string) {
	if news != "" {
		mirror.Announce(news)
	}
}

// draftOutline works on the next outline, if one is due, and reports whether it is time
// to show it. A fight's would overrun a frame in a browser, so it takes a few ticks,
// unless the player is at the keys or a reader and may be waiting for it.
func (a *App) draftOutline() bool {
	m := &a.mirroring
	if a.idle < stillAfter {
		m.draft = nil
	}
	if m.draft != nil {
		return !m.draft.Advance() || a.idle >= restAfter
	}
	if !a.mirrorDue() {
		return false
	}
	a.refreshControls()
	m.draft = a.control.Draft(a.metrics, a.build)
	return a.control.Keyboard() || a.idle < stillAfter || a.idle >= restAfter
}

func (a *App) mirrorDue() bool {
	m := &a.mirroring
	if a.idle < stillAfter {
		m.restless++
		willRest := a.animating() && a.replay == nil
		return m.restless%mostStale == 0 && !a.control.Pressing() && !willRest
	}
	m.restless = 0
	// The later looks catch what changes by the clock alone, such as a score that counts up.
	return a.idle == stillAfter || a.idle == restAfter/3 || a.idle == restAfter ||
		a.advice() != m.advice || slices.ContainsFunc(a.toasts, func(t ui.Toast) bool { return !t.Announced })
}

func (a *App) advice() string {
	if a.guide == nil {
		return ""
	}
	return a.guide.Text()
}

// news takes all that the eye would have noticed since the last outline.
func (a *App) news(now Outline) string {
	m := &a.mirroring
	news := append(digest(m.events), m.remarks...)
	for i, t := range a.toasts {
		if !t.Announced && !slices.Contains(news, t.Text) {
			news = append(news, t.Text)
		}
		a.toasts[i].Announced = true
	}
	news = append(news, arrival(m.shown, now)...)
	if advice := a.advice(); advice != m.advice {
		m.advice, news = advice, append(news, advice)
	}
	asked := ""
	if control := a.control.Asked(); control != nil {
		asked = control.ID
	}
	if i := slices.IndexFunc(now.Items, func(item Item) bool { return item.ID == asked }); i >= 0 && asked != m.asked && !now.Items[i].Disabled {
		news = append(news, now.Items[i].Label, now.Items[i].Description)
	}
	m.asked, m.events, m.remarks = asked, nil, nil
	return say.Sentences(news...)
}

// announceRefusal puts a refusal into words.
func (a *App) announceRefusal(f ui.Feedback) {
	if control := a.control.Asked(); f == ui.Refused && control != nil {
		host{a}.Announce(say.Text("Not available: %s", control.Name()))
	}
}

// arrival names a new screen, and reads the words that it opens with, since the
// focus lands past them. A reader does as much for a dialog by itself.
func arrival(before, now Outline) (news []string) {
	if now.Dialog {
		return nil
	}
	if now.Title != before.Title {
		news = append(news, say.Text("%s.", now.Title))
	}
	if now.scope != before.scope && now.opening() != before.opening() {
		news = append(news, now.opening())
	}
	return news
}

func (o Outline) opening() string {
	if len(o.Items) == 0 || o.Items[0].Role != TextRole {
		return ""
	}
	return o.Items[0].Label
}

// digest is the log's sentences, or as many as can be listened to. The moves of
// cards are the first to go, and then the middle.
func digest(events []engine.Event) []string {
	var all, weighty []string
	for _, e := range events {
		if s := e.String(); s != "" {
			all = append(all, s)
			if e.Kind != engine.CardMoved {
				weighty = append(weighty, s)
			}
		}
	}
	if len(all) <= mostSentences {
		return all
	}
	head, tail := weighty, []string(nil)
	if len(weighty) > mostSentences {
		head, tail = weighty[:mostSentences/2], weighty[len(weighty)-mostSentences/2:]
	}
	left := len(all) - len(head) - len(tail)
	return slices.Concat(head, []string{say.Plural(left, "%d more event is in the log.", "%d more events are in the log.", left)}, tail)
}

// activate presses a control for a screen reader. As with a tap, it reaches only what was there before the animation was hurried.
func (a *App) activate(id string) {
	there := slices.ContainsFunc(a.control.Controls(), func(c ui.Control) bool { return c.ID == id })
	sameScreen := a.fastForward()
	if !sameScreen || !there {
		return
	}
	depth := a.stack.Depth()
	a.control.Activate(id)
	if a.stack.Depth() > depth {
		a.reachField()
	}
}

// reachField puts the focus in a field that has just opened, where a reader lets letters through.
func (a *App) reachField() {
	a.layOut()
	for _, c := range a.control.Controls() {
		if c.Edit != nil {
			a.control.Reach(c.ID)
		}
	}
}
