package profile

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// runFile is what is known of the current run's file.
type runFile struct {
	// data is as last loaded or written, and is a save of run.
	data []byte
	run  *record.Session
	// bundled is whether the run's packs have been checked to be beside it.
	bundled bool
	// standIn is where it is stored in place of a run file that cannot be read, and so must not be replaced.
	standIn string
	// fault is why the last save was not even tried.
	fault error
}

// otherName differs between copies of one run, so that none is ever written over another.
func otherName(data []byte) string {
	return fmt.Sprintf("%s%.8x.json", store.OtherRunPrefix, sha256.Sum256(data))
}

// writeCurrent first copies the save that it replaces, so that one good copy outlives any damage to the other.
func (p *Profile) writeCurrent() {
	f, run := &p.runFile, p.current
	data := run.Save()
	f.fault = record.Readable(data)
	if f.fault != nil {
		return
	}
	if run != f.run {
		run.KeepPacks(p.files)
	}
	if run != f.run || !f.bundled {
		run.KeepBundle(p.files)
	}
	if run == f.run && f.standIn != "" {
		p.files.Remove(f.standIn)
	}
	standIn := ""
	switch replaced, err := p.files.Read(store.Run); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		standIn = otherName(data)
		p.files.Write(standIn, data)
	case !bytes.Equal(replaced, data):
		ours := err == nil && f.data != nil && bytes.Equal(replaced, f.data)
		if err == nil && !ours {
			p.keepForeignRun(replaced)
		}
		if run != f.run {
			p.files.Write(store.PreviousRun, data)
		} else if ours {
			p.files.Write(store.PreviousRun, replaced)
		}
		p.files.Write(store.Run, data)
	}
	*f = runFile{data: data, run: run, bundled: true, standIn: standIn}
}

// keepForeignRun keeps a run file that this profile did not write: one that it could not open, or another window's where there are no locks.
func (p *Profile) keepForeignRun(data []byte) {
	run, err := p.open(data, p.Library())
	if err != nil {
		p.files.SetAside(store.Run, data)
		return
	}
	p.others = append(p.others, otherRun{Session: run})
	p.writeOthers()
}

// loadRuns reads the run files. Whatever is wrong with them becomes a notice.
func (p *Profile) loadRuns(lib *content.Library) {
	p.loadCurrent(lib)
	names, _ := p.files.Names(store.OtherRunPrefix) // what cannot be listed is left alone
	for _, name := range names {
		run, err := store.Load(p.files, name, func(data []byte) (*record.Session, error) {
			if record.WithFormatRestored(data) != nil {
				return nil, store.ErrDamaged
			}
			return p.open(data, lib)
		})
		if err == nil {
			p.others = append(p.others, otherRun{run, name})
		} else if data, unread := p.files.Read(name); unread == nil && errors.Is(err, store.ErrDamaged) {
			p.files.Notify(say.Sentences(say.Text("One of your runs in progress is damaged."), store.KeptAs(p.files.SetAside(name, data))))
			p.files.Remove(name)
		} else {
			p.files.Notify(say.Text("One of your runs in progress cannot be continued: %v. It is left as it is.", err))
		}
	}
	for _, run := range p.runs() {
		if !run.PacksAreListed(p.files) {
			run.KeepPacks(p.files)
		}
	}
}

func (p *Profile) loadCurrent(lib *content.Library) {
	data, err := p.files.Read(store.Run)
	if errors.Is(err, fs.ErrNotExist) {
		return
	} else if err != nil {
		p.files.Notify(say.Text("The saved run cannot be read: %v.", err))
		return
	}
	run, err := p.open(data, lib)
	if err == nil {
		p.current, p.runFile = run, runFile{data: data, run: run}
		return
	}
	previous, _ := p.files.Read(store.PreviousRun) // then there is no good one
	earlier, _ := p.open(previous, lib)
	// A later version may have kept the checksum as it was, but then it wrote the previous copy too.
	if restored := record.WithFormatRestored(data); restored != nil && earlier != nil {
		if run, err = p.open(restored, lib); err == nil {
			p.repairCurrent(data, restored, run, say.Text("The last save was damaged, and has been mended."))
			return
		}
	}
	switch {
	case !errors.Is(err, store.ErrDamaged):
		p.files.Notify(say.Text("The saved run cannot be continued: %v. A new run will keep it under another name.", err))
	case earlier != nil:
		p.repairCurrent(data, previous, earlier, say.Text("The last save was damaged, so the one before it was loaded."))
	default:
		p.files.Notify(say.Sentences(say.Text("The saved run is damaged, and there is no good earlier copy."), store.KeptAs(p.files.SetAside(store.Run, data))))
		if previous != nil {
			p.files.SetAside(store.PreviousRun, previous)
		}
		p.removeCurrent()
	}
}

// repairCurrent puts a good save in the place of a damaged one, which is kept.
func (p *Profile) repairCurrent(damaged, good []byte, run *record.Session, notice string) {
	p.files.Notify(say.Sentences(notice, store.KeptAs(p.files.SetAside(store.Run, damaged))))
	p.files.Write(store.Run, good)
	p.current, p.runFile = run, runFile{data: good, run: run}
}

// open continues a run file. Lib is nil for a game that is not being played. Its error wraps [store.ErrDamaged] unless another version or other packs could put it right.
func (p *Profile) open(data []byte, lib *content.Library) (*record.Session, error) {
	file, err := record.Parse(data)
	if errors.Is(err, record.ErrNewer) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	hash := file.Recording().Content
	if p.libraries[hash] == nil {
		if p.libraries[hash], err = file.Library(lib, p.files); err != nil {
			if lib == nil {
				return nil, err
			} else if run, diverged := file.Repin(lib); diverged == nil {
				return run, nil
			}
			return nil, err
		}
	}
	if theirs := p.libraries[hash]; !p.Plays(theirs) {
		return nil, errors.New(say.Text("it is a run of another game, %s", theirs.GameTitle()))
	}
	run, err := file.Continue(p.libraries[hash])
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return run, nil
}
