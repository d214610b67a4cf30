//go:build !js

package saves

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/replace"
)

// A journal is a folder whose writes never wait for the disk, which takes 20 ms a time on Apple's systems.
//
// Each change is written at once as a numbered pending file, so it outlives the process. A goroutine
// then takes them in order: it flushes each, and only then renames it into place. So a power cut
// harms no file that is in place, and loses at most the latest changes, from some point on.
type journal struct {
	folder folder
	disk   disk

	mu       sync.Mutex
	progress sync.Cond // the queue is shorter, or the goroutine has stopped
	queue    []pending
	next     int
	running  bool
	fault    error // why the first in the queue could not be put in place
}

// disk is the calls that are slow, or fail now and then.
type disk struct {
	sync   func(*os.File) error
	rename func(from, to string) error
}

type pending struct {
	store.Change
	number int
}

// mostPending bounds how far the disk may fall behind.
const mostPending = 4096

// file has a checksum, by which one that was cut short is known.
func (p pending) file() string {
	if p.Remove {
		return fmt.Sprintf("pending-%012d-removal.%s", p.number, p.Name)
	}
	return fmt.Sprintf("pending-%012d-%08x.%s", p.number, crc32.ChecksumIEEE(p.Data), p.Name)
}

var pendingName = regexp.MustCompile(`^pending-(\d{12})-(removal|[0-9a-f]{8})\.(.+)$`)

// readJournal finds the changes that are pending in a folder, and writes nothing.
// It also returns the files of any that cannot be trusted, because one before them is lost.
func readJournal(f folder) (j *journal, broken []string) {
	j = &journal{folder: f, disk: disk{(*os.File).Sync, os.Rename}}
	j.progress.L = &j.mu
	names, _ := f.names() // a reader of the saves reports it
	for _, name := range names {
		parts := pendingName.FindStringSubmatch(name)
		if parts == nil {
			continue
		}
		data, err := f.read(name)
		if errors.Is(err, fs.ErrNotExist) { // its writer has just put it in place, with all before it
			j.queue = nil
			continue
		}
		p := pending{Change: store.Change{Name: parts[3], Data: data, Remove: parts[2] == "removal"}}
		p.number, _ = strconv.Atoi(parts[1]) // a number that is too large does not match the name
		if err != nil || p.file() != name || broken != nil || j.queue != nil && p.number != j.next {
			broken = append(broken, name)
			continue
		}
		j.queue, j.next = append(j.queue, p), p.number+1
	}
	return j, broken
}

// openJournal is for the one writer. It finishes what an earlier one left.
func openJournal(f folder) *journal {
	j, broken := readJournal(f)
	for _, name := range slices.Backward(broken) {
		_ = os.Remove(filepath.Join(string(f), name)) // a folder that refuses this refuses new changes too
	}
	f.sweep()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.start()
	return j
}

func (j *journal) Read(name string) ([]byte, error) {
	j.mu.Lock()
	queue := j.queue
	j.mu.Unlock()
	for _, p := range slices.Backward(queue) {
		if p.Name == name && p.Remove {
			return nil, fs.ErrNotExist
		} else if p.Name == name {
			return p.Data, nil
		}
	}
	return j.folder.read(name)
}

func (j *journal) Names() ([]string, error) {
	j.mu.Lock()
	queue := j.queue
	j.mu.Unlock()
	names, err := j.folder.names()
	files := store.Memory{}
	for _, name := range slices.DeleteFunc(names, pendingName.MatchString) {
		files[name] = nil
	}
	for _, p := range queue {
		files.Apply(p.Change)
	}
	names, _ = files.Names() // memory never fails
	return names, err
}

func (j *journal) Fault() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.fault
}

func (j *journal) Commit(changes []store.Change, done func(made int, err error)) {
	for i, c := range changes {
		if err := j.append(c); err != nil {
			done(i, err)
			return
		}
	}
	done(len(changes), nil)
}

func (j *journal) append(c store.Change) error {
	if _, err := j.folder.path(c.Name); err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	for j.start(); len(j.queue) >= mostPending; j.progress.Wait() {
		if !j.running {
			return j.fault
		}
	}
	p := pending{c, j.next}
	if err := j.write(p); err != nil {
		return replace.Cause(err)
	}
	j.queue, j.next = append(j.queue, p), j.next+1
	j.start()
	return nil
}

func (j *journal) pathOf(p pending) string { return filepath.Join(string(j.folder), p.file()) }

func (j *journal) write(p pending) error {
	err := os.WriteFile(j.pathOf(p), p.Data, 0o600)
	if err != nil {
		_ = os.Remove(j.pathOf(p)) // there may be nothing to remove
	}
	return err
}

// start needs the lock.
func (j *journal) start() {
	if !j.running && len(j.queue) > 0 {
		j.running = true
		go j.drain()
	}
}

// drain stops at a change that fails. The next commit starts it again.
func (j *journal) drain() {
	j.mu.Lock()
	defer j.mu.Unlock()
	for ; j.running; j.progress.Broadcast() {
		p := j.queue[0]
		j.mu.Unlock()
		err := replace.Retry(func() error { return j.putInPlace(p) })
		j.mu.Lock()
		j.fault = replace.Cause(err)
		if err == nil {
			j.queue = j.queue[1:]
		}
		j.running = err == nil && len(j.queue) > 0
		if len(j.queue) == 0 {
			j.queue = nil
		}
	}
}

func (j *journal) putInPlace(p pending) error {
	from, to := j.pathOf(p), filepath.Join(string(j.folder), p.Name)
	if p.Remove {
		for _, path := range []string{to, from} {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return nil
	}
	file, err := os.OpenFile(from, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) { // a cleaner or a virus scanner has taken it
		return errors.Join(err, j.write(p))
	} else if err != nil {
		return err
	}
	if err := errors.Join(j.disk.sync(file), file.Close()); err != nil {
		return err
	}
	return j.disk.rename(from, to)
}

// wait returns once every change is in place, or one cannot be.
func (j *journal) wait() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for j.start(); j.running; {
		j.progress.Wait()
	}
	return j.fault
}
