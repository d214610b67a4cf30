package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/store"
)

// A store keeps pinned packs in two ways. Each of their files is kept once under its own hash,
// and a list names them: that lasts for good. A run file also has them beside it in one bundle,
// so that either copy can be damaged.

const listFormat = 1

// A packList is a pin's packs, with the hash of each file in place of its contents.
type packList struct {
	Format int          `json:"format"`
	Packs  []listedPack `json:"packs"`
}

type listedPack struct {
	Name  string            `json:"name"`
	Files map[string]string `json:"files"`
}

func listName(hash string) string { return store.PackListPrefix + hash + ".json.gz" }

// split is packs as the files that keep them.
func split(hash string, packs []content.Pack) store.Memory {
	files, list := store.Memory{}, packList{Format: listFormat}
	for _, pack := range packs {
		listed := listedPack{pack.Name, make(map[string]string, len(pack.Files))}
		for path, data := range pack.Files {
			listed.Files[path] = checksum(data)
			files[store.PackFilePrefix+listed.Files[path]] = data
		}
		list.Packs = append(list.Packs, listed)
	}
	files[listName(hash)] = store.Compress(mustMarshal(&list), func() {})
	return files
}

// writeChanged writes the files that are missing or damaged.
func writeChanged(to *store.Store, files store.Memory) {
	for name, data := range files {
		if there, err := to.Read(name); err != nil || !bytes.Equal(there, data) {
			to.Write(name, data)
		}
	}
}

// KeepPacks stores the run's packs for good. Files that another run has stored already take no more room.
func (s *Session) KeepPacks(files *store.Store) { writeChanged(files, s.pin.files()) }

// KeepBundle stores the copy of the run's packs that goes beside its file.
func (s *Session) KeepBundle(files *store.Store) {
	writeChanged(files, store.Memory{PacksName(s.pin.hash): s.Packs()})
}

// PacksAreListed reports whether [Session.KeepPacks] has been called, without checking each file.
func (s *Session) PacksAreListed(files *store.Store) bool {
	_, err := files.Read(listName(s.pin.hash))
	return err == nil
}

// KeptPacks returns the content with a hash: current if that is it, otherwise what a
// store has of it. Current may be nil. Its files stand in for any that are damaged.
func KeptPacks(files *store.Store, hash string, current *content.Library) (*content.Library, error) {
	if current != nil && pinOf(current).hash == hash {
		return current, nil
	}
	lib, err := fromBundle(files, hash)
	if err == nil {
		return lib, nil
	}
	packs, listErr := join(files, hash, current)
	if errors.Is(listErr, fs.ErrNotExist) {
		return nil, err
	} else if listErr != nil {
		return nil, fmt.Errorf("the packs that the run began with are damaged: %w", listErr)
	}
	return load(packs)
}

func fromBundle(files *store.Store, hash string) (*content.Library, error) {
	packed, err := files.Read(PacksName(hash))
	if err != nil {
		return nil, packsMissing(hash, err)
	}
	return unpack(packed, hash)
}

// join undoes split. It fails with fs.ErrNotExist only if there is no list.
func join(files *store.Store, hash string, current *content.Library) ([]content.Pack, error) {
	list, err := store.Load(files, listName(hash), decodeList)
	if err != nil {
		return nil, err
	}
	var packs []content.Pack
	size := 0
	for _, listed := range list.Packs {
		pack := content.Pack{Name: listed.Name, Files: make(map[string][]byte, len(listed.Files))}
		for path, sum := range listed.Files {
			data, err := files.Read(store.PackFilePrefix + sum)
			if whole := err == nil && checksum(data) == sum; !whole {
				if current != nil {
					data, whole = pinOf(current).files()[store.PackFilePrefix+sum]
				}
				if !whole {
					return nil, fmt.Errorf("%s is damaged or missing", path)
				}
			}
			size += len(data)
			if size > packsLimit.Bytes { // a list can name one file many times
				return nil, store.ErrDamaged
			}
			pack.Files[path] = append([]byte{}, data...) // an empty file must not become null
		}
		packs = append(packs, pack)
	}
	if checksum(mustMarshal(&packs)) != hash {
		return nil, errWrongPacks
	}
	return packs, nil
}

func decodeList(packed []byte) (list packList, err error) {
	plain, err := packsLimit.Unpack(packed)
	if err != nil || json.Unmarshal(plain, &list) != nil || list.Format < listFormat {
		return list, store.ErrDamaged
	} else if list.Format > listFormat {
		return list, fmt.Errorf("%w (format %d)", ErrNewer, list.Format)
	}
	return list, nil
}

// LackedPacks returns a function that stores the packs with a hash, if to lacks them and from has them. Otherwise it returns nil.
func LackedPacks(to, from *store.Store, hash string) (keep func()) {
	if _, err := join(to, hash, nil); err == nil {
		return nil
	}
	packs, err := join(from, hash, nil)
	if err != nil {
		var packed []byte
		if packed, err = from.Read(PacksName(hash)); err == nil {
			packs, err = decodeBundle(packed, hash)
		}
	}
	if err != nil {
		return nil
	}
	return func() { writeChanged(to, split(hash, packs)) }
}

// DropBundles removes each bundle that no run file names, once its packs are kept for good.
// It searches the run files instead of parsing them, so that damaged and newer ones keep theirs too.
func DropBundles(files *store.Store) {
	bundles, _ := files.Names(store.BundlePrefix) // what cannot be listed only takes room
	names, err := files.Names(store.RunPrefix)
	var runs []byte
	for _, name := range names {
		data, unread := files.Read(name)
		runs, err = append(runs, data...), errors.Join(err, unread)
	}
	if err != nil {
		return
	}
	for _, name := range bundles {
		hash := strings.TrimSuffix(strings.TrimPrefix(name, store.BundlePrefix), ".gz")
		if name != PacksName(hash) || bytes.Contains(runs, []byte(hash)) {
			continue
		}
		if keep := LackedPacks(files, files, hash); keep != nil {
			keep()
		}
		if _, err := join(files, hash, nil); err == nil {
			files.Remove(name)
		}
	}
}
