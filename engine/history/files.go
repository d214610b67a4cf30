package history

import (
	"encoding/json"
	"fmt"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

const suffix = ".json.gz"

// A Codec is one kind of file: gzipped JSON, with the number of its format.
type Codec[T any] struct {
	Format int
	Limit  store.Limit
}

var (
	pageFile    = Codec[[]Summary]{3, store.Limit{Bytes: 16 << 20, Values: 300_000}}
	replayFile  = Codec[record.Recording]{1, record.RecordingLimit}
	profileFile = Codec[sums]{3, store.Limit{Bytes: 16 << 20, Values: 2 * mostRuns}}
)

// envelope is the outside of every file. Gzip's own checksum finds damage.
type envelope struct {
	Format int             `json:"format"`
	Data   json.RawMessage `json:"data"`
}

// Encode fails for a value that Decode would refuse.
func (c Codec[T]) Encode(value *T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err == nil {
		data, err = json.Marshal(envelope{c.Format, data})
	}
	if err != nil {
		return nil, err
	}
	return c.Limit.Pack(data)
}

// Decode fails with [store.ErrDamaged], or an error that wraps [record.ErrNewer].
func (c Codec[T]) Decode(packed []byte) (T, error) {
	var value, none T
	var outside envelope
	plain, err := c.Limit.Unpack(packed)
	if err == nil {
		err = json.Unmarshal(plain, &outside)
	}
	if err == nil && outside.Format > c.Format {
		return none, fmt.Errorf("%w (format %d)", record.ErrNewer, outside.Format)
	}
	if err != nil || outside.Format < 1 || json.Unmarshal(outside.Data, &value) != nil {
		return none, store.ErrDamaged
	}
	return value, nil
}

// setAside keeps a damaged file that is about to be replaced, and returns the name that it is kept under.
func (h *History) setAside(name string) (kept string, err error) {
	data, err := h.files.Read(name)
	if err != nil {
		return "", err
	}
	return h.files.SetAside(name, data), nil
}
