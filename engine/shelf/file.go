package shelf

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/internal/storedpack"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

const format = 1

// The shelf's own limits come to less than this.
var fileLimit = store.Limit{Bytes: 64 << 20, Values: 600_000}

type file struct {
	Format int     `json:"format"`
	Packs  []entry `json:"packs"`
}

// read returns the stored packs. A damaged file is set aside, and then there are none.
func read(files *store.Store) ([]entry, error) {
	return store.LoadOrReset(files, store.Shelf, decode, say.Text("The packs that you added were damaged, and must be added again."))
}

func decode(packed []byte) ([]entry, error) {
	var version struct {
		Format int `json:"format"`
	}
	plain, err := fileLimit.Unpack(packed)
	if err != nil || json.Unmarshal(plain, &version) != nil {
		return nil, store.ErrDamaged
	} else if version.Format != format {
		return nil, fmt.Errorf("they have format %d, from another version of Glasswick", version.Format)
	}
	var f file
	if json.Unmarshal(plain, &f) != nil {
		return nil, store.ErrDamaged
	}
	for i, e := range f.Packs {
		f.Packs[i].Pack = storedpack.Migrate(e.Pack)
		f.Packs[i].manifest = f.Packs[i].Manifest()
	}
	return f.Packs, nil
}

func write(files *store.Store, entries []entry) error {
	data, err := json.Marshal(file{format, slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.fromCommandLine })})
	if err == nil {
		data, err = fileLimit.Pack(data)
	}
	if err != nil {
		return fmt.Errorf("storing the packs: %w", err)
	}
	files.Write(store.Shelf, data)
	files.Flush()
	return nil
}
