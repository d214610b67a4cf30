package job

import (
	"encoding/json"

	"github.com/glasswick/glasswick/engine/content"
)

// A Message is what a worker answers a [Request] with, as JSON: any number with Progress, and then one with a Result or an Error.
type Message struct {
	Progress *Progress
	Result   *Result
	Error    string
}

// Packs are in the order of loading. Their JSON has all that decides how they load, of which a pack's own leaves some out.
type Packs []content.Pack

type wholePack struct {
	Pack      content.Pack
	Stored    bool
	Converted map[string][]byte
}

// MarshalJSON implements [json.Marshaler].
func (ps Packs) MarshalJSON() ([]byte, error) {
	whole := make([]wholePack, len(ps))
	for i, p := range ps {
		whole[i] = wholePack{p, p.Stored, p.Converted}
	}
	return json.Marshal(whole)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (ps *Packs) UnmarshalJSON(data []byte) error {
	var whole []wholePack
	err := json.Unmarshal(data, &whole)
	*ps = nil
	for _, w := range whole {
		w.Pack.Stored, w.Pack.Converted = w.Stored, w.Converted
		*ps = append(*ps, w.Pack)
	}
	return err
}
