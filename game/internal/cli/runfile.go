//go:build !js

package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
)

// byteOrderMark is what editors and shells on Windows put before UTF-8.
var byteOrderMark = []byte("\uFEFF")

// readRun reads a run file and finds its packs: in current, or
// inside the file, or beside it, where the game keeps those of its own saves.
func readRun(path string, current *content.Library) (*record.File, *content.Library, error) {
	data, beside, err := saves.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := record.Parse(bytes.TrimPrefix(data, byteOrderMark))
	if err != nil {
		return nil, nil, err
	}
	lib, err := file.Library(current, beside)
	return file, lib, err
}

// A recorder saves a pipe's run. Each of its files has one writer at a time.
type recorder struct {
	copy, source *saves.File
	copyPath     string
	// sourcePath is the file that was resumed, and read is what it held then.
	sourcePath string
	read       []byte
}

// openRecorder claims the files that are sure to be written. Either path may be empty.
// A source that has a copy is left alone until there is a command to save, so that a game's run can be copied as it is played.
func openRecorder(source, copyTo string) (r *recorder, err error) {
	if saves.SameFile(source, copyTo) {
		source = ""
	}
	r = &recorder{copyPath: copyTo, sourcePath: source}
	if copyTo != "" {
		if r.copy, err = saves.Claim(copyTo); err != nil {
			return nil, cannotSave(copyTo, err)
		}
	} else if source != "" {
		if r.source, err = saves.Claim(source); err != nil {
			return nil, fmt.Errorf("cannot resume %s: %w", source, err)
		}
	}
	if source != "" {
		r.read, _, _ = saves.ReadFile(source) // resuming it reports any error
	}
	return r, nil
}

func cannotSave(path string, why error) error {
	return fmt.Errorf("cannot save the run to %s: %w", path, why)
}

// save writes the copy, and after a command the source too.
func (r *recorder) save(session *record.Session, commanded bool) error {
	toSource := commanded && r.sourcePath != ""
	if !toSource && r.copy == nil {
		return nil
	}
	data := session.Export()
	if err := record.Readable(data); err != nil {
		return err
	}
	if toSource {
		if err := r.writeSource(data); err != nil {
			return cannotSave(r.sourcePath, err)
		}
	}
	if r.copy != nil {
		if err := r.copy.Write(data); err != nil {
			return cannotSave(r.copyPath, err)
		}
	}
	return nil
}

func (r *recorder) writeSource(data []byte) (err error) {
	if r.source == nil {
		if r.source, err = saves.Claim(r.sourcePath); err != nil {
			return err
		}
		if now, _, err := saves.ReadFile(r.sourcePath); err != nil || !bytes.Equal(now, r.read) {
			return errors.New("it has changed since it was read")
		}
	}
	return r.source.Write(data)
}

func (r *recorder) close() {
	for _, file := range []*saves.File{r.copy, r.source} {
		if file != nil {
			file.Close()
		}
	}
}
