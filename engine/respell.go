package engine

import (
	"bytes"
	"encoding/json"
)

// CanonicalSnapshot returns a snapshot byte for byte as [Run.Snapshot] wrote it,
// however a JSON tool has since laid it out or ordered its keys.
func CanonicalSnapshot(data []byte) ([]byte, error) {
	var snap snapshot
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&snap); err != nil {
		return nil, err
	}
	return json.Marshal(&snap)
}
