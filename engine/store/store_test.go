package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/store"
)

// slow is a device that answers when it is told to, as a browser's database does.
type slow struct {
	store.Memory
	commits []commit
}

type commit struct {
	changes []store.Change
	done    func(int, error)
}

func (s *slow) Commit(changes []store.Change, done func(int, error)) {
	s.commits = append(s.commits, commit{changes, done})
}

// answer ends the oldest commit, and returns the names in it. With an error, it makes only the first change.
func (s *slow) answer(err error) (names []string) {
	c := s.commits[0]
	s.commits = s.commits[1:]
	for _, change := range c.changes {
		names = append(names, change.Name)
	}
	if err != nil {
		c.changes = c.changes[:1]
	}
	s.Memory.Commit(c.changes, func(made int, _ error) { c.done(made, err) })
	return names
}

func newSlow() (*slow, *store.Store) {
	device := &slow{Memory: store.Memory{}}
	return device, store.New(device)
}

func TestNoFileIsWrittenBeforeOneThatItDependsOn(t *testing.T) {
	device, s := newSlow()
	want := []string{
		"run.kept-1.json", "pinned-0", "pin-0.json.gz", "packs-0.gz", "replay-1.json.gz", "history-1.json.gz", store.Profile,
		"run.other-0.json", store.PreviousRun, store.Run,
	}
	s.Remove("packs-1.gz")
	for _, name := range slices.Backward(want) {
		s.Write(name, nil)
	}
	s.Flush()
	want = append(want, "packs-1.gz", "spare.run.other-0.json", "spare.history-1.json.gz", "spare.pin-0.json.gz")
	if got := device.answer(nil); !slices.Equal(got, want) {
		t.Errorf("the order is %q, want %q", got, want)
	}
}

func TestAChangeDuringACommitIsReadAtOnceAndStoredAfterIt(t *testing.T) {
	device, s := newSlow()
	for _, text := range []string{"first", "second"} {
		s.Write(store.Run, []byte(text))
		s.Flush()
	}
	for range 2 {
		if data, _ := s.Read(store.Run); string(data) != "second" || !s.Busy() || s.Stored() {
			t.Fatalf("it reads %q; busy %v, stored %v", data, s.Busy(), s.Stored())
		}
		device.answer(nil)
	}
	if got := string(device.Memory[store.Run]); got != "second" || s.Busy() || !s.Stored() {
		t.Errorf("the device has %q; busy %v, stored %v", got, s.Busy(), s.Stored())
	}
}

func TestWhatIsRefusedWaitsAndHoldsUpNoOtherKindOfSave(t *testing.T) {
	device, s := newSlow()
	device.Memory["packs-1.gz"] = nil
	full := errors.New("full")
	s.Write(store.Shelf, []byte("large"))
	s.Flush()
	device.answer(full)
	s.Write(store.Run, []byte("small"))
	s.Remove("packs-1.gz")
	if _, err := s.Read("packs-1.gz"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a removed file gives %v", err)
	}
	s.Flush()
	device.answer(nil)
	if got := device.answer(full); s.Waiting(store.Run) || !errors.Is(s.Err(), full) || !slices.Equal(got, []string{"spare." + store.Shelf}) {
		t.Errorf("the error is %v, and %q was tried again", s.Err(), got)
	}
}

func decode(data []byte) (string, error) {
	if !bytes.HasPrefix(data, []byte("good")) {
		return "", store.ErrDamaged
	}
	return string(data), nil
}

func TestLoadMendsAFileOrItsSpare(t *testing.T) {
	const name, spare, kept = store.Settings, "spare." + store.Settings, "kept-1." + store.Settings
	type files = map[string]string
	for what, c := range map[string]struct {
		before, after files
		value         string
	}{
		"a damaged file":    {files{name: "bad", spare: "good"}, files{name: "good", spare: "good", kept: "bad"}, "good"},
		"a damaged spare":   {files{name: "good", spare: "bad"}, files{name: "good", spare: "good"}, "good"},
		"a spare behind":    {files{name: "good 2", spare: "good 1"}, files{name: "good 2", spare: "good 2"}, "good 2"},
		"no spare":          {files{name: "good"}, files{name: "good", spare: "good"}, "good"},
		"both damaged":      {files{name: "bad", spare: ""}, files{name: "bad", spare: ""}, ""},
		"deleted by choice": {files{spare: "good"}, files{spare: "good"}, ""},
	} {
		device := store.Memory{}
		for name, text := range c.before {
			device[name] = []byte(text)
		}
		s := store.New(device)
		value, err := store.Load(s, name, decode)
		s.Flush()
		if value != c.value || (err == nil) != (value != "") || !maps.EqualFunc(device, c.after, func(a []byte, b string) bool { return string(a) == b }) {
			t.Errorf("%s: it loads %q (%v), and leaves %q", what, value, err, device)
		}
		if _, mended := c.after[kept]; strings.Contains(strings.Join(s.Notices(), ""), kept) != mended {
			t.Errorf("%s: the player is told, or not, wrongly", what)
		}
	}
}

func TestNothingIsPackedThatCannotBeUnpacked(t *testing.T) {
	limit := store.Limit{Bytes: 12, Values: 2}
	for text, fits := range map[string]bool{`[1,2,3]`: true, `[1,2,3,4]`: false, `["a,\",b,c"]`: true, `"elevenchars"`: false} {
		_, packing := limit.Pack([]byte(text))
		plain, unpacking := limit.Unpack(store.Compress([]byte(text), func() {}))
		if (packing == nil) != fits || (unpacking == nil) != fits || fits && string(plain) != text {
			t.Errorf("%s gives %v and %v", text, packing, unpacking)
		}
	}
}
