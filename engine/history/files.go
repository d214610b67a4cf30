package history

import (
	"encoding/json"
	"fmt"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

const suffix = ".json.gz"

// A codec is one kind of the history's files.
type codec[T any] struct {
	format int
	limit  store.Limit
}

var (
	pageFile    = codec[[]Summary]{3, store.Limit{Bytes: 16 << 20, Values: 300_000}}
	replayFile  = codec[record.Recording]{1, record.RecordingLimit}
	profileFile = codec[sums]{3, store.Limit{Bytes: 16 << 20, Values: 2 * mostRuns}}
)

// envelope is the outside of every file. Gzip's own checksum finds damage.
type envelope struct {
	Format int             `json:"format"`
	Data   json.RawMessage `json:"data"`
}

// encode fails for a value that decode would refuse.
func (c codec[T]) encode(value *T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err == nil {
		data, err = json.Marshal(envelope{c.format, data})
	}
	if err != nil {
		return nil, err
	}
	return c.limit.Pack(data)
}

// decode fails with [store.ErrDamaged], or an error that wraps [record.ErrNewer].
func (c codec[T]) decode(packed []byte) (T, error) {
	var value, none T
	var outside envelope
	plain, err := c.limit.Unpack(packed)
	if err == nil {
		err = json.Unmarshal(plain, &outside)
	}
	if err == nil && outside.Format > c.format {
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
