package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
)

// A HandoverDevice is a device whose saves another window or tab may have. What it refuses for that reason
// goes into a handover, a file of its own for the next writer to import, so that closing it loses nothing.
type HandoverDevice interface {
	// HandOver stores a file under a new name that begins with [HandoverPrefix], and then removes its last one.
	HandOver(data []byte)
}

// handoverFormat 2 may have the files of other games than Glasswick, which a reader of format 1 would drop.
const handoverFormat = 2

type handover struct {
	Format int    `json:"format"`
	Files  Memory `json:"files"`
}

// handOver follows a commit that failed.
func (s *Store) handOver(cause error) {
	bystander, ok := s.device.(HandoverDevice)
	if !ok || !errors.Is(cause, ErrElsewhere) || s.handedOver == s.changes {
		return
	}
	s.handedOver = s.changes
	files := Memory{}
	for name, w := range s.waiting {
		if !w.Remove && IsSave(name) && !IsSettings(name) {
			files[name] = w.Data
		}
	}
	if len(files) > 0 {
		data, _ := json.Marshal(handover{handoverFormat, files}) // it is plain data
		bystander.HandOver(data)
	}
}

// AsHandedOver returns the saves as the window that left a handover had them. It is for the shared store.
func (s *Store) AsHandedOver(name string) (Memory, error) {
	data, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	var h handover
	if json.Unmarshal(data, &h) != nil || h.Format < 1 || h.Format > handoverFormat {
		return nil, ErrDamaged
	}
	files := s.Snapshot()
	maps.Copy(files, h.Files)
	return files, nil
}

// CarryOver makes a waiting change to a shared file in another store too, unless that one's has changed since this was opened.
func (s *Store) CarryOver(name string, to *Store) {
	before, _ := s.device.Read(name)
	if now, _ := to.Read(name); s.Waiting(name) && bytes.Equal(before, now) {
		to.changeWithSpare(s.waiting[name].Change)
	}
}
