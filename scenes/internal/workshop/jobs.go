package workshop

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// An inquiry is the latest check, hunt or comparison of one subject, under way or over.
type inquiry struct {
	title   string
	request job.Request
	// draft is the version of the pack that it is about.
	draft *draft.Draft
	job   *job.Job
	// State is as it was at the last tick, so that it holds still between two.
	job.State
	scroll ui.Scroll
}

func (w *Workshop) jobButtons() []ui.Button {
	if w.host.Device().Jobs == nil {
		return nil
	}
	button := func(id, label, help string, tap func(), kinds ...job.Kind) ui.Button {
		b := ui.Button{Control: w.control(id, label, tap), Detail: help}
		for _, q := range w.inquiries {
			if !q.Over && slices.Contains(kinds, q.request.Kind) {
				b.Control = w.control(id, fmt.Sprintf("%s %d%%", label, q.percent()), func() { w.host.Open(&jobPage{w, q}) })
			}
		}
		return b
	}
	return []ui.Button{
		button("check", "Check", "Find mistakes, and run the scenarios", func() { w.inquire("Check", job.Request{Kind: job.Check}) }, job.Check),
		button("compare", "Compare", "Have a bot measure a card or the pack", w.chooseComparison, job.CompareCard, job.ComparePack),
		button("hunt", "Hunt", "Search for cards that break the game", func() { w.inquire("Hunt", job.Request{Kind: job.Hunt}) }, job.Hunt),
	}
}

func (q *inquiry) percent() int64 { return 100 * q.Done / max(q.Total, 1) }

func (w *Workshop) chooseComparison() {
	pack := func() { w.inquire("Compare the pack", job.Request{Kind: job.ComparePack}) }
	card, isCard := w.picked.(*content.Card)
	if !isCard {
		pack()
		return
	}
	choice := func(id, label string, then func()) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: label, Tap: func() {
			w.host.Close()
			then()
		}}}
	}
	w.host.Open(&widget.Dialog{
		Host: w.host, Title: "Compare", Body: "A bot plays many runs. It can measure " + card.Title + " against other cards of its rarity, or the whole pack's win rate.",
		Also: []ui.Button{
			choice("compare-card", "This card", func() { w.inquire("Compare "+card.Title, job.Request{Kind: job.CompareCard, Card: card.ID}) }),
			choice("compare-pack", "The pack", pack),
		},
	})
}

// inquire shows the latest answer to a request, and asks if there is none.
func (w *Workshop) inquire(title string, request job.Request) {
	i := slices.IndexFunc(w.inquiries, func(q *inquiry) bool { return q.request.Kind == request.Kind && q.request.Card == request.Card })
	if i >= 0 && w.inquiries[i].Err == nil {
		w.host.Open(&jobPage{w, w.inquiries[i]})
		return
	} else if i >= 0 {
		w.drop(w.inquiries[i])
	}
	if q := (&inquiry{title: title, request: request}); w.start(q) {
		w.inquiries = append(w.inquiries, q)
		w.host.Open(&jobPage{w, q})
	}
}

// start begins an inquiry on the pack as it is now. If that does not load, it shows why instead.
func (w *Workshop) start(q *inquiry) bool {
	if w.bench.Refresh() {
		w.reload()
	}
	if err := w.bench.Fault(); err != nil {
		const mostShown = 100
		notes := w.faultNotes(err)
		w.host.Open(&widget.NotesPage{Host: w.host, Title: "Mend these first", Notes: notes[:min(len(notes), mostShown)]})
		return false
	}
	q.draft, q.request.Packs, q.scroll = w.draft, w.draft.Packs(), ui.Scroll{}
	if q.request.Kind == job.Check {
		w.rename(nil) // before it can read a line of the log
	}
	q.job, q.State = job.Start(w.host.Device().Jobs, q.request), job.State{}
	return true
}

// drop stops an inquiry, and forgets it.
func (w *Workshop) drop(q *inquiry) {
	q.job.Cancel()
	w.inquiries = slices.DeleteFunc(w.inquiries, func(other *inquiry) bool { return other == q })
}

// StopJobs cancels whatever is under way, for a workshop that is being left.
func (w *Workshop) StopJobs() {
	for len(w.inquiries) > 0 {
		w.drop(w.inquiries[0])
	}
}

// followJobs takes in their progress, and tells of one that ends out of sight.
func (w *Workshop) followJobs() {
	const ticksBetweenLooks = 6
	if w.ticks%ticksBetweenLooks != 0 {
		return
	}
	for _, q := range w.inquiries {
		if q.Over {
			continue
		}
		before := q.Progress
		if q.State = q.job.State(); q.Over || q.Progress != before {
			w.host.Redraw()
		}
		if page, shown := w.host.Stack().Top().(*jobPage); q.Over && shown && page.inquiry == q {
			w.host.Controller().Guard()
			w.host.Announce(q.verdict())
		} else if q.Over {
			w.host.Toasts().Tell(q.title + " has finished. " + q.verdict())
		}
	}
}

func (q *inquiry) verdict() string {
	if q.Err != nil {
		return "It could not run: " + q.Err.Error() + "."
	}
	return phrase.Capital(q.Result.Verdict)
}

// stale reports whether the pack is no longer as an inquiry had it.
func (w *Workshop) stale(q *inquiry) bool {
	return w.bench.Fault() != nil || q.draft != w.draft && !maps.EqualFunc(q.draft.Pack().Files, w.draft.Pack().Files, bytes.Equal)
}

func (q *inquiry) doing() string { return phrase.Capital(cmp.Or(q.Doing, "starting")) }
