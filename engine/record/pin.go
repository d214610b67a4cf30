package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/storedpack"
	"github.com/glasswick/glasswick/engine/store"
)

// packsLimit bounds what stored packs may expand to: the most that loads, in base64, with its paths.
var packsLimit = store.Limit{Bytes: 56 << 20, Values: mostValues}

var errWrongPacks = errors.New("they do not match their hash")

// A pin is a library's packs as one JSON document, named by its hash.
type pin struct {
	hash string
	// files returns the packs as a store keeps them for good.
	files func() store.Memory

	packing sync.Once
	wanted  atomic.Bool
	plain   []byte // until it is packed
	packed  []byte // gzip
}

// pins has the pin of each library that is in use: making one takes a browser several frames.
var pins sync.Map // from weak.Pointer[content.Library] to *pin

func pinOf(lib *content.Library) *pin {
	key := weak.Make(lib)
	kept, found := pins.Load(key)
	if !found {
		packs := lib.Packs()
		p := &pin{plain: mustMarshal(&packs)}
		p.hash, p.files = checksum(p.plain), sync.OnceValue(func() store.Memory { return split(p.hash, packs) })
		kept, found = pins.LoadOrStore(key, p)
		if !found {
			runtime.AddCleanup(lib, func(key weak.Pointer[content.Library]) { pins.Delete(key) }, key)
		}
	}
	p, _ := kept.(*pin)
	return p
}

func (p *pin) pack() {
	p.packing.Do(func() {
		p.packed, p.plain = store.Compress(p.plain, func() {
			if !p.wanted.Load() {
				time.Sleep(time.Millisecond) // a browser has one thread, and frames to draw
			}
		}), nil
	})
}

// PreparePacks does the slow part of storing packs ahead of time, for all runs that are pinned
// to lib. It is meant for a goroutine of its own, and takes its time until they are wanted.
func PreparePacks(lib *content.Library) {
	p := pinOf(lib)
	p.pack()
	p.files()
}

// HashOf is the [Session.ContentHash] of a run that begins with a library.
func HashOf(lib *content.Library) string { return pinOf(lib).hash }

// ContentHash names the packs that the run is pinned to.
func (s *Session) ContentHash() string { return s.pin.hash }

// Packs returns the packs that the run is pinned to, as one compressed bundle.
// The caller must not change them.
func (s *Session) Packs() []byte {
	s.pin.wanted.Store(true)
	s.pin.pack()
	return s.pin.packed
}

// PacksName is the name of the file, beside a run's, that holds the packs with a hash.
func PacksName(hash string) string { return store.BundlePrefix + hash + ".gz" }

func packsMissing(hash string, why error) error {
	return fmt.Errorf("the packs that the run began with (%s) are missing: %w", hash, why)
}

func decodeBundle(packed []byte, hash string) (packs []content.Pack, err error) {
	plain, err := packsLimit.Unpack(packed)
	if err == nil && checksum(plain) != hash {
		err = errWrongPacks
	}
	if err == nil {
		err = json.Unmarshal(plain, &packs)
	}
	return packs, err
}

// load compiles packs that came out of a save.
func load(packs []content.Pack) (*content.Library, error) {
	for i, pack := range packs {
		packs[i] = storedpack.Migrate(pack)
	}
	return content.Load(packs...)
}

func unpack(packed []byte, hash string) (*content.Library, error) {
	packs, err := decodeBundle(packed, hash)
	if err != nil {
		return nil, fmt.Errorf("the packs that the run began with are damaged: %w", err)
	}
	lib, err := load(packs)
	if err != nil {
		return nil, err
	}
	if p := pinOf(lib); p.hash == hash {
		p.packing.Do(func() { p.packed, p.plain = packed, nil })
	}
	return lib, nil
}
