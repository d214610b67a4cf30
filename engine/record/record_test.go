package record_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// must is for steps that a test relies on and does not examine.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want it to say %q", err, want)
	}
}

// library is a game whose every fight takes three strikes. The files change it.
func library(t *testing.T, files ...string) *content.Library {
	t.Helper()
	return must(content.Load(et.Base(), et.Pack(
		et.Keeper("hp: 50, deck: [strike, strike, strike]"), et.Enemy("gnat", "hp: 12, moves: [{title: Wait}]"),
		et.Ware("prize", "rarity: common, limit: 1")), et.Pack(files...)))
}

func played(t *testing.T, lib *content.Library, commands int) *record.Session {
	t.Helper()
	s, _, err := record.Start(lib, engine.Setup{Seed: "<a & b>"})
	if err != nil {
		t.Fatal(err)
	}
	return advance(s, commands)
}

func advance(s *record.Session, commands int) *record.Session {
	for range commands {
		must(s.Apply(s.Run().Legal(nil)[0]))
	}
	return s
}

// edited changes the record inside a file, and mends its checksum.
func edited(data []byte, old, changed string) []byte {
	var file struct{ Run json.RawMessage }
	must(0, json.Unmarshal(data, &file))
	run := bytes.Replace(file.Run, []byte(old), []byte(changed), 1)
	sum := sha256.Sum256(run)
	return fmt.Appendf(nil, `{"format":1,"checksum":"%x","run":%s}`, sum[:16], run)
}

func TestContinuingAfterEveryCommandGivesTheSameFile(t *testing.T) {
	lib := library(t)
	s := played(t, lib, 0)
	for range 35 {
		s = advance(must(must(record.Parse(s.Save())).Continue(lib)), 1)
	}
	if unbroken := played(t, lib, 35).Save(); !bytes.Equal(s.Save(), unbroken) {
		t.Errorf("the files differ:\n%s\n%s", s.Save(), unbroken)
	}
}

func TestAFileHoldsTheRunAndReplays(t *testing.T) {
	lib := library(t)
	s := played(t, lib, 2)
	if _, err := s.Apply(engine.Command{Type: engine.Rest}); !errors.Is(err, engine.NotNow) {
		t.Fatalf("resting in a fight gives %v", err)
	}
	s = must(must(record.Parse(s.Save())).Continue(lib))
	must(s.Apply(engine.Command{Type: engine.Undo}))
	saved := advance(s, 22).Save()

	var indented bytes.Buffer
	must(0, json.Indent(&indented, saved, "", "  "))
	f := must(record.Parse(indented.Bytes()))
	if want := (engine.Setup{Seed: "<a & b>", Keeper: "tester"}); !reflect.DeepEqual(f.Setup(), want) || len(f.Commands()) != 25 {
		t.Errorf("the file has %+v and %d commands", f.Setup(), len(f.Commands()))
	}
	if !bytes.Contains(saved, []byte(`"offers":[{"floor":1,"room":"fight","ids":["prize"]}`)) {
		t.Errorf("the first offer is not recorded in %s", saved)
	}
	if must(f.Replay(lib)).Hash() != s.Run().Hash() {
		t.Error("the replay ends on another state")
	}
}

func TestSessionsFromOneFileAreIndependent(t *testing.T) {
	lib := library(t)
	f := must(record.Parse(played(t, lib, 3).Save()))
	first := advance(must(f.Continue(lib)), 1)
	before := first.Save()
	must(must(f.Continue(lib)).Apply(engine.Command{Type: engine.GiveUp}))
	if !bytes.Equal(first.Save(), before) {
		t.Error("a command in one session changed the other's record")
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	lib := library(t)
	saved := played(t, lib, 5).Save()
	for cut := range len(saved) - 1 { // the last byte is a newline
		_, err := record.Parse(saved[:cut])
		says(t, err, "not a whole run file")
	}
	_, err := record.Parse(bytes.Replace(saved, []byte(`"hp":50`), []byte(`"hp":51`), 1))
	says(t, err, "the checksum does not match")
	_, err = record.Parse([]byte(`{"name":"something else"}`))
	says(t, err, "not a Glasswick run file")
	_, err = must(record.Parse(edited(saved, `"hp":50`, `"hp":49`))).Continue(lib)
	says(t, err, "the snapshot does not match its hash")
}

func TestFilesFromANewerVersionAreRefused(t *testing.T) {
	saved := played(t, library(t), 5).Save()
	for _, newer := range [][]byte{
		[]byte(`{"format":2,"run":"in another layout","checksum":7}`),
		edited(saved, fmt.Sprint(`"rules":`, engine.RulesVersion), fmt.Sprint(`"rules":`, engine.RulesVersion+1)),
	} {
		if _, err := record.Parse(newer); !errors.Is(err, record.ErrNewer) {
			t.Errorf("the error is %v, want ErrNewer", err)
		}
	}
}

func TestADivergenceNamesTheCommand(t *testing.T) {
	for _, c := range []struct {
		commands     int
		change, want string
	}{
		// Command 1 enters a fight, and 2 to 4 win it.
		{25, et.Enemy("gnat", "hp: 13, moves: [{title: Wait}]"), "at command 5: take is refused"},
		{25, et.Ware("other", "rarity: common"), "at command 4: the offer"},
		{25, et.Keeper("hp: 51, deck: [strike, strike, strike]"), "at command 10: the state differs"},
		{3, et.Keeper("hp: 51, deck: [strike, strike, strike]"), "at command 3: the state differs"},
	} {
		_, err := must(record.Parse(played(t, library(t), c.commands).Save())).Replay(library(t, c.change))
		says(t, err, c.want)
	}
}

func TestARunOutlivesARebalance(t *testing.T) {
	old, rebalanced := library(t), library(t, et.Attack("strike", "{do: damage, amount: 1}"))
	s := played(t, old, 2)
	stored := store.New(store.Memory{record.PacksName(s.ContentHash()): s.Packs()})
	saved, exported := must(record.Parse(s.Save())), must(record.Parse(s.Export()))
	if must(saved.Library(old, nil)) != old {
		t.Error("unchanged content is loaded again")
	}
	want := played(t, old, 20).Run().Hash()
	for _, pinned := range []*content.Library{must(saved.Library(rebalanced, stored)), must(exported.Library(nil, nil))} {
		continued := advance(must(saved.Continue(pinned)), 18)
		if continued.Run().Hash() != want || must(must(record.Parse(continued.Save())).Replay(pinned)).Hash() != want {
			t.Error("the run did not go on under its own content")
		}
	}
	_, err := saved.Continue(rebalanced)
	says(t, err, "began with other packs")
}

// forbidden is a device whose bundles may not be read.
type forbidden struct{ store.Memory }

func (forbidden) Read(name string) ([]byte, error) {
	if strings.HasPrefix(name, store.BundlePrefix) {
		return nil, fs.ErrPermission
	}
	return nil, fs.ErrNotExist
}

func TestMissingOrDamagedPacksAreNamed(t *testing.T) {
	s := played(t, library(t), 0)
	bundled := func(packs []byte) *store.Store {
		return store.New(store.Memory{record.PacksName(s.ContentHash()): packs})
	}
	for want, beside := range map[string]*store.Store{
		"are missing: they are not inside the file": nil,
		"are missing: permission denied":            store.New(forbidden{}),
		"are damaged":                               bundled(s.Packs()[:99]),
		"do not match their hash":                   bundled(played(t, et.Load(t), 0).Packs()),
	} {
		_, err := must(record.Parse(s.Save())).Library(nil, beside)
		says(t, err, want)
	}
}

func TestRoomLogRecoversTheCurrentRoom(t *testing.T) {
	lib := library(t)
	var lines []string
	for _, e := range must(must(record.Parse(played(t, lib, 6).Save())).Continue(lib)).RoomLog() {
		lines = append(lines, e.String())
	}
	if !strings.HasPrefix(lines[0], "Floor 2: ") || slices.Contains(lines, "You win the fight.") {
		t.Errorf("the log is %q, want only the second floor's", lines)
	}
}

// sorted rewrites a file as jq -S does: indented, keys in order, and nothing escaped that need not be.
func sorted(data []byte) []byte {
	var tree map[string]any
	must(0, json.Unmarshal(data, &tree))
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	must(0, encoder.Encode(tree))
	return out.Bytes()
}

func TestReorderedKeysAreNoDamage(t *testing.T) {
	lib := et.Core(t)
	s := played(t, lib, 0)
	for ; !s.Run().Phase().Over(); advance(s, 1) {
		f, err := record.Parse(sorted(s.Save()))
		if err != nil {
			t.Fatalf("in phase %s: %v", s.Run().Phase(), err)
		}
		if !bytes.Equal(must(f.Continue(lib)).Save(), s.Save()) {
			t.Fatalf("in phase %s, the reordered file continues as another run", s.Run().Phase())
		}
	}
	for old, changed := range map[string]string{`"dusk": 0`: `"dusk": 1`, `"slots"`: `"extra": 1, "slots"`, `"rules"`: `"extra": 1, "rules"`} {
		_, err := record.Parse(bytes.Replace(sorted(s.Save()), []byte(old), []byte(changed), 1))
		says(t, err, "the checksum does not match")
	}
}

func TestAWronglyTypedFormatIsNamedInPlainWords(t *testing.T) {
	const foreign = "it is not a Glasswick run file"
	const wrongFormat = foreign + `: its "format" must be a whole number`
	for file, want := range map[string]string{`{"format":"1"}`: wrongFormat, `{"format":1.5}`: wrongFormat, `[1]`: foreign, `"run"`: foreign} {
		if _, err := record.Parse([]byte(file)); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %q", file, err, want)
		}
	}
}

func TestPacksAreTheSameWhetherOrNotTheyWerePrepared(t *testing.T) {
	want := played(t, library(t), 0).Packs()
	lib, prepared := library(t), make(chan struct{})
	go func() {
		record.PreparePacks(lib)
		close(prepared)
	}()
	during := played(t, lib, 0).Packs()
	<-prepared
	if after := played(t, lib, 0).Packs(); !bytes.Equal(during, want) || !bytes.Equal(after, want) {
		t.Errorf("they take %d bytes meanwhile and %d afterwards; want the same %d", len(during), len(after), len(want))
	}
}
