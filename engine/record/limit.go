package record

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// MostFileBytes is the largest run file that [Parse] takes. A caller need read no more than one byte past it.
const MostFileBytes = 64 << 20

const (
	// mostRunBytes is of the part that is not packs, which is copied several times as it is read.
	mostRunBytes = 16 << 20
	// Commands are small once decoded, so they have an allowance of their own.
	mostValues, mostCommandValues = 300_000, 1_000_000
	// A run stops here, well short of what its file can hold.
	mostCommands, mostOffers = 200_000, 10_000
)

// RecordingLimit admits the [Recording] of any run that can be saved.
var RecordingLimit = store.Limit{Bytes: mostRunBytes, Values: mostCommandValues}

// checkSize refuses a run file that would cost too much to decode.
func checkSize(data []byte) error {
	if len(data) > MostFileBytes {
		return fmt.Errorf("it is larger than %d MB", MostFileBytes>>20)
	}
	tooMany := store.Limit{Bytes: MostFileBytes, Values: mostValues}.Check(data)
	if tooMany == nil {
		return nil
	}
	var file struct {
		Run struct {
			Commands json.RawMessage `json:"commands"`
		} `json:"run"`
	}
	_ = json.Unmarshal(data, &file) // then it has no commands to allow for
	if commands := store.Values(file.Run.Commands); commands > mostCommandValues || store.Values(data)-commands > mostValues {
		return tooMany
	}
	return nil
}

// Readable returns why [Parse] would refuse what [Session.Save] or [Session.Export] gave, or nil.
// Such a file must not replace a good one.
func Readable(data []byte) error {
	if (store.Limit{Bytes: mostRunBytes, Values: mostValues}).Check(data) == nil {
		return nil
	}
	if _, err := Parse(data); err != nil {
		return errors.New(say.Text("the run has outgrown its file: %v", err))
	}
	return nil
}

// checkRoom refuses a command that the record has no room for. A run can always be given up.
func (b *body) checkRoom(c engine.Command) error {
	if c.Type == engine.GiveUp || len(b.Commands) < mostCommands && len(b.Offers) < mostOffers {
		return nil
	}
	return errors.New(say.Text("a run has at most %d moves and %d offers, so this one can only be given up", mostCommands, mostOffers))
}
