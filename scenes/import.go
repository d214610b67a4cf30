package scenes

import (
	"errors"
	"io"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// AddZip takes a zip that was dropped or picked, of saves or of a pack, and tells the player how it went.
func (a *App) AddZip(name string, open func() (io.ReadCloser, error)) {
	defer a.wake()
	defer a.layOut()
	data, err := readZip(name, open)
	var saves store.Memory
	if err == nil {
		saves, err = profile.OpenArchive(data)
	}
	switch {
	case errors.Is(err, profile.ErrNotSaves):
		a.addPack(name, data)
	case err != nil:
		a.open(&dialog{app: a, title: say.Text("Not opened"), body: say.Text("%s cannot be used: %v.", name, err)})
	default:
		a.offerImport(a.profile.PlanImport(saves))
	}
}

func readZip(name string, open func() (io.ReadCloser, error)) ([]byte, error) {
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
		gains = append(gains, say.Text("a run in progress (%s)", progress(in.Runs[0].Session)))
	} else if n > 1 {
		gains = append(gains, say.Plural(n, "%d run in progress", "%d runs in progress", n))
	}
	if in.PastRuns > 0 {
		gains = append(gains, say.Plural(in.PastRuns, "%d past run", "%d past runs", in.PastRuns))
	}
	if in.Repairs {
		gains = append(gains, say.Text("parts of your history that are missing here"))
	}
	if in.Packs > 0 {
		gains = append(gains, say.Plural(in.Packs, "%d pack", "%d packs", in.Packs))
	}
	if in.Settings {
		gains = append(gains, say.Text("their settings"))
	}
	return gains
}

// fateOfRuns says what becomes of the runs in progress here.
func (a *App) fateOfRuns(in *profile.Import) string {
	var words []string
	if len(in.Ends) > 0 {
		words = append(words, say.Text("Your run here (%s) was played further and ended there, so it goes into your history.", progress(in.Ends[0])))
	}
	switch {
	case len(in.Runs) == 0:
	case slices.ContainsFunc(in.Runs, func(run profile.ImportedRun) bool { return run.Diverges }):
		words = append(words, say.Text("Your copy here was played on differently. Both are kept, and Continue lets you pick."))
	case len(in.Stays) > 0:
		words = append(words, say.Text("What you are playing here (%s) is kept too, and Continue lets you pick.", progressOfAll(in.Stays)))
	case len(a.profile.InProgress()) > len(in.Ends):
		words = append(words, say.Text("It is your run here, played further."))
	}
	return say.Sentences(words...)
}

func (a *App) offerImport(in *profile.Import) {
	if in.Empty() {
		body := say.Text("These saves have nothing that is not here already.")
		if len(in.Faults) > 0 {
			body = say.Sentences(say.Sentences(in.Faults...), say.Text("The rest has nothing that is not here already."))
		}
		a.open(&dialog{app: a, title: say.Text("Nothing to import"), body: body})
		return
	}
	words := append([]string{say.Text("They bring: %s.", say.List(gains(in)...)), a.fateOfRuns(in)}, in.Faults...)
	a.open(&dialog{
		app: a, title: say.Text("Import these saves?"), body: say.Sentences(words...),
		verb: say.Text("Import"), harmless: true, confirm: func() { a.carryOut(in) },
	})
}

func (a *App) carryOut(in *profile.Import) {
	err := in.Apply()
	if in.Settings {
		a.reloadSettings()
	}
	a.showTitle()
	if !a.shelfChanged(say.Text("Not all was imported"), err) {
		return
	}
	a.storage.answered = func(unsaved error) {
		if unsaved == nil {
			a.toasts.tell(say.Text("The saves were imported."))
			return
		}
		a.warnUnsaved(say.Text("The import is not stored yet, so keep its zip."))
	}
}
