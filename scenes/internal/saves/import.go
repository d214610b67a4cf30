package saves

import (
	"errors"
	"io"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// ReadZip reads a file that was dropped or picked, up to the most that a zip may be.
func ReadZip(name string, open func() (io.ReadCloser, error)) ([]byte, error) {
	file, err := open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, content.MostZipBytes+1))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return nil, errors.New(say.Text("only a zip can be added, and %s cannot be read as one: %v", name, err))
	} else if len(data) > content.MostZipBytes {
		return nil, errors.New(say.Text("it is over %d MB", content.MostZipBytes>>20))
	}
	return data, nil
}

// gains lists what an import adds.
func gains(in *profile.Import) []string {
	var gains []string
	if n := len(in.Runs); n == 1 {
		gains = append(gains, say.Text("a run in progress (%s)", summary.Progress(in.Runs[0].Session)))
	} else if n > 1 {
		gains = append(gains, say.Plural(n, "%d run in progress", "%d runs in progress", n))
	}
	if in.PastRuns > 0 {
		gains = append(gains, say.Plural(in.PastRuns, "%d past run", "%d past runs", in.PastRuns))
	}
	if in.Feats > 0 {
		gains = append(gains, say.Plural(in.Feats, "%d feat", "%d feats", in.Feats))
	}
	if in.Panes > 0 {
		gains = append(gains, say.Plural(in.Panes, "%d pane of the Window", "%d panes of the Window", in.Panes))
	}
	if in.Repairs {
		gains = append(gains, say.Text("parts of your history that are missing here"))
	}
	if in.OtherGames > 0 {
		gains = append(gains, say.Plural(in.OtherGames, "the saves of %d other game", "the saves of %d other games", in.OtherGames))
	}
	if in.Packs > 0 {
		gains = append(gains, say.Plural(in.Packs, "%d pack", "%d packs", in.Packs))
	}
	if in.Settings {
		gains = append(gains, say.Text("their settings"))
	}
	return gains
}

// whatBecomesOfRuns says what becomes of the runs in progress here.
func whatBecomesOfRuns(host screen.Host, in *profile.Import) string {
	var words []string
	if len(in.Ends) > 0 {
		words = append(words, say.Text("Your run here (%s) was played further and ended there, so it goes into your history.", summary.Progress(in.Ends[0])))
	}
	switch {
	case len(in.Runs) == 0:
	case slices.ContainsFunc(in.Runs, func(run profile.ImportedRun) bool { return run.Diverges }):
		words = append(words, say.Text("Your copy here was played on differently. Both are kept, and Continue lets you pick."))
	case len(in.Stays) > 0:
		words = append(words, say.Text("What you are playing here (%s) is kept too, and Continue lets you pick.", summary.ProgressOfAll(in.Stays)))
	case len(host.Profile().InProgress()) > len(in.Ends):
		words = append(words, say.Text("It is your run here, played further."))
	}
	return say.Sentences(words...)
}

// OfferImport says what an import would do, and carries it out on a yes.
func (w *Watcher) OfferImport(in *profile.Import) {
	host := w.host
	if in.Empty() {
		body := say.Text("These saves have nothing that is not here already.")
		if len(in.Faults) > 0 {
			body = say.Sentences(say.Sentences(in.Faults...), say.Text("The rest has nothing that is not here already."))
		}
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Nothing to import"), Body: body})
		return
	}
	words := append([]string{say.Text("They bring: %s.", say.List(gains(in)...)), whatBecomesOfRuns(host, in)}, in.Faults...)
	host.Open(&widget.Dialog{
		Host: host, Title: say.Text("Import these saves?"), Body: say.Sentences(words...),
		Verb: say.Text("Import"), Harmless: true, Confirm: func() { w.applyImport(in) },
	})
}

func (w *Watcher) applyImport(in *profile.Import) {
	host, err := w.host, in.Apply()
	if in.Settings {
		host.ReloadSettings()
	}
	host.Go(screen.Title)
	if !ShelfChanged(host, say.Text("Not all was imported"), err) {
		return
	}
	w.answered = func(unsaved error) {
		if unsaved == nil {
			host.Toasts().Tell(say.Text("The saves were imported."))
			return
		}
		w.Warn(say.Text("The import is not stored yet, so keep its zip."))
	}
}
