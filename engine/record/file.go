package record

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/store"
)

// formatVersion is the layout of a run file. The checksum of any later one must cover
// its number, which is how [WithFormatRestored] tells it from a damaged digit.
const formatVersion = 1

// ErrNewer is wrapped by the error for a file that a later version wrote.
var ErrNewer = errors.New("it was saved by a newer version of Glasswick")

var errForeign = errors.New("it is not a Glasswick run file")

// envelope is the outside of a run file. The checksum is of Run's very bytes.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Run      json.RawMessage `json:"run"`
	Packs    []byte          `json:"packs,omitempty"`
}

type head struct {
	Rules int `json:"rules"`
	engine.Setup
	Content string `json:"content"`
	Stamp   stamp  `json:"stamp,omitzero"`
	Marks   Marks  `json:"marks,omitzero"`
	Route   []Leg  `json:"route,omitempty"`
}

type body struct {
	head
	Commands    []engine.Command `json:"commands"`
	Offers      []engine.Offer   `json:"offers"`
	Checkpoints []checkpoint     `json:"checkpoints"`
	Hash        string           `json:"hash"`
	Snapshot    json.RawMessage  `json:"snapshot,omitempty"`
	// Unfinished is only in a postmortem, which has no Hash or Snapshot.
	Unfinished *engine.Command `json:"unfinished,omitempty"`
}

// A checkpoint is the state hash after that many commands.
type checkpoint struct {
	After int    `json:"after"`
	Hash  string `json:"hash"`
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func mustMarshal[T any](v *T) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // a record is plain data
	}
	return data
}

// A File is a run file that has been read and found whole.
type File struct {
	body  body
	packs []byte
}

// Parse reads a run file, checking its versions and its checksum.
func Parse(data []byte) (*File, error) {
	if err := checkSize(data); err != nil {
		return nil, err
	}
	var version struct {
		Format int `json:"format"`
	}
	err := json.Unmarshal(data, &version)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return nil, fmt.Errorf(`%w: its "format" must be a whole number`, errForeign)
	} else if ok {
		return nil, errForeign
	} else if err != nil {
		return nil, fmt.Errorf("it is not a whole run file: %w", err)
	}
	if version.Format > formatVersion {
		return nil, fmt.Errorf("%w (format %d)", ErrNewer, version.Format)
	}
	var outside envelope
	if err := json.Unmarshal(data, &outside); err != nil || outside.Format != formatVersion || outside.Run == nil {
		return nil, errForeign
	}
	if len(outside.Run) > mostRunBytes {
		return nil, fmt.Errorf("its run takes more than %d MB", mostRunBytes>>20)
	}
	// A tool may have re-indented the file or reordered its keys; that is no damage.
	if checksum(mustMarshal(&outside.Run)) != outside.Checksum && checksum(asWritten(outside.Run)) != outside.Checksum {
		return nil, errors.New("it is damaged: the checksum does not match")
	}
	var rules struct {
		Rules int `json:"rules"`
	}
	if json.Unmarshal(outside.Run, &rules) == nil && rules.Rules > engine.RulesVersion {
		return nil, fmt.Errorf("%w (rules %d)", ErrNewer, rules.Rules)
	}
	f := &File{packs: outside.Packs}
	if err := json.Unmarshal(outside.Run, &f.body); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return f, nil
}

// WithFormatRestored returns a file that claims a later format as it would be in this
// one, if its checksum shows that only the number differs. Otherwise it returns nil.
func WithFormatRestored(data []byte) []byte {
	var outside envelope
	if json.Unmarshal(data, &outside) != nil || outside.Format <= formatVersion || checksum(outside.Run) != outside.Checksum {
		return nil
	}
	return enveloped(outside.Run, outside.Packs)
}

// asWritten returns a run as Save spells it, or nil if Save could not have written it.
func asWritten(run []byte) []byte {
	var b body
	decoder := json.NewDecoder(bytes.NewReader(run))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&b)
	if err == nil {
		b.Snapshot, err = engine.CanonicalSnapshot(b.Snapshot)
	}
	if err != nil {
		return nil
	}
	return mustMarshal(&b)
}

// Library returns the content that the run is pinned to: current if that is the same, otherwise
// the packs inside the file, otherwise those kept beside it. Either of current and beside may be nil.
func (f *File) Library(current *content.Library, beside *store.Store) (*content.Library, error) {
	hash := f.body.Content
	if current != nil && pinOf(current).hash == hash {
		return current, nil
	}
	var inside error
	if f.packs != nil {
		var lib *content.Library
		lib, inside = unpack(f.packs, hash)
		if inside == nil {
			return lib, nil
		}
	}
	if beside == nil {
		return nil, cmp.Or(inside, packsMissing(hash, errors.New("they are not inside the file")))
	}
	lib, err := KeptPacks(beside, hash, current)
	if err != nil {
		return nil, cmp.Or(inside, err)
	}
	return lib, nil
}

// Repin continues the run with other content than its own, if every command plays out the same with that.
func (f *File) Repin(lib *content.Library) (*Session, error) {
	if _, err := f.Replay(lib); err != nil {
		return nil, err
	}
	repinned := *f
	repinned.body.Content = pinOf(lib).hash
	return repinned.Continue(lib)
}

// Continue picks the run up where it was saved, with the content from [File.Library].
func (f *File) Continue(lib *content.Library) (*Session, error) {
	pinned := pinOf(lib)
	if pinned.hash != f.body.Content {
		return nil, fmt.Errorf("the run began with other packs (%s) than these (%s)", f.body.Content, pinned.hash)
	}
	if f.body.Snapshot == nil {
		return nil, errors.New("it has no snapshot, so it can only be replayed")
	}
	run, err := engine.RestoreUnder(f.body.Rules, lib, f.body.Snapshot)
	if err != nil {
		return nil, err
	}
	if run.Hash() != f.body.Hash {
		return nil, errors.New("it is damaged: the snapshot does not match its hash")
	}
	// Sessions continued from one file must not append to the same lists.
	b := f.body
	b.Commands, b.Offers, b.Checkpoints = slices.Clip(b.Commands), slices.Clip(b.Offers), slices.Clip(b.Checkpoints)
	return &Session{lib: lib, run: run, body: b, pin: pinned}, nil
}
